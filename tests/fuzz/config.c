#include "fuzz.h"

#include "spec/config.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diag *report = fuzz_report();
    source file = fuzz_source(data, size);
    run_layers layers = {0};
    if (text_decode(&file, report) && config_read(&file, &layers.config, report))
        fuzz_bake(&layers, NULL, report);
    layer_free(&layers.config);
    free(file.bytes);
    return 0;
}
