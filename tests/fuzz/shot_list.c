#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const run_choices NO_SETTINGS;
    diag *report = fuzz_report();
    source file = fuzz_source(data, size);
    if (text_decode(&file, report))
        fuzz_bake(&NO_SETTINGS, &file, report);
    free(file.bytes);
    return 0;
}
