/* A whole run, from settings, shot lists and drawings to tables. bake.c explains the steps. */
#ifndef BAKE_BAKE_H
#define BAKE_BAKE_H

#include "bake/readers.h"
#include "bake/table.h"

typedef struct {
    path_inputs from;
    bool keep_legs, keep_settings;
} bake_job;

/* The caller frees `out`, whatever the result. */
bool bake_run(const bake_job *job, table_set *out, diag *report);

#endif
