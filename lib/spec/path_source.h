/* Where a run's paths come from. The readers give one of these, and the baker takes it. */
#ifndef SPEC_PATH_SOURCE_H
#define SPEC_PATH_SOURCE_H

#include "spec/path.h"

typedef struct {
    /* Passes every path to `sink`. */
    void (*read)(const void *context, path_sink sink, diag *report);
    const void *context;
    size_t input_count; /* each path's `input` is below this, or is 0 if there are no files */
} path_source;

#endif
