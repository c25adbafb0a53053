/* One run of the command: read the inputs, make every table in memory, then write every output or
 * none. */
#ifndef ARCBAKE_RUN_H
#define ARCBAKE_RUN_H

#include "outputs.h"

typedef struct {
    request *asked;
    outputs planned;
    inputs read;
    table_set tables;
    bool refused;        /* an output would replace a file that it may not */
    bool baked, written; /* the tables were made; and then the outputs were written */
    diag report;
} run;

/* `self` is zeroed, but for its request and its inputs' listener. The request gets the config's
 * settings. */
void run_bake(run *self);

/* Prints the errors and warnings, and what was written. */
void run_print(const run *self);

int run_exit_status(const run *self);

void run_free(run *self);

#endif
