/* From timed legs to a path's integer table. */
#ifndef BAKE_SAMPLE_H
#define BAKE_SAMPLE_H

#include "bake/plan.h"

table_type sample_type(const path_spec *spec);

/* Fails if the path's layout cannot go with the run's options. */
bool sample_check_settings(const path_spec *spec, const run_spec *run, diag *report);

/* Gives a table its flags, and room for its frames. False when memory runs out. */
bool sample_prepare(const variant *what, const leg_plan *legs, table *out);

/* Fills that room from the legs that are planned in `room`. Reports the first value that the
 * table's layout cannot hold. */
bool sample_fill(const variant *what, const workspace *room, table *out, diag *report);

#endif
