/* A whole run, from paths to tables. bake.c explains the steps. */
#ifndef BAKE_BAKE_H
#define BAKE_BAKE_H

#include "bake/table.h"
#include "spec/path_source.h"

typedef struct {
    run_spec run;
    bool keep_legs, keep_settings; /* in each table, for the writers that show them */
} bake_job;

/* The caller frees `out`, whatever the result. */
bool bake_run(const bake_job *job, path_source paths, table_set *out, diag *report);

#endif
