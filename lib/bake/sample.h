/* From timed legs to a path's integer table. `points` is scratch for every frame. */
#ifndef BAKE_SAMPLE_H
#define BAKE_SAMPLE_H

#include "bake/plan.h"

table_type sample_type(number_format format);

/* Reports the first value that its format cannot hold. */
bool sample_check(const variant *what, const leg_plan *legs, vec *points, diag *report);

/* Fills a table, for a path that sample_check has passed. False when memory runs out. */
bool sample_path(const variant *what, const leg_plan *legs, vec *points, table *out);

#endif
