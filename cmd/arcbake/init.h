/* --init: the run that gives an SGDK project what it lacks. It is an ordinary bake of shots.csv,
 * less every output that exists already. */
#ifndef ARCBAKE_INIT_H
#define ARCBAKE_INIT_H

#include "outputs.h"

/* Stands in for outputs_plan and inputs_read, and completes the request. The plan may be empty. */
bool init_plan(request *asked, outputs *planned, inputs *read, diag *report);

/* After the files are written. */
void init_print_next_steps(FILE *out, const request *asked, const outputs *written);

#endif
