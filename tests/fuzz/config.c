#include "fuzz.h"

#include "read/lists/config.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diag *report = fuzz_report();
    source file = fuzz_source(data, size);
    run_choices chosen = {0};
    if (text_decode(&file, report) && config_read(&file, &chosen.config, report))
        fuzz_bake(&chosen, NULL, report);
    choices_free(&chosen.config);
    free(file.bytes);
    return 0;
}
