/* One of the tables that a path stands for: a member of its fan, in a region. The directions of a
 * volley are members too. */
#ifndef BAKE_VARIANT_H
#define BAKE_VARIANT_H

#include "spec/path.h"

typedef struct {
    const path_spec *spec;
    const run_spec *run;
    const char *name;
    uint32_t member;
    bool pal;
    bool twin; /* its name ends in _pal */
} variant;

#endif
