/* A volley: one shape in many directions. Each is planned as a ring's path is, and each of its legs
 * is then stretched in time to the frames that it takes in direction 0. */
#ifndef BAKE_VOLLEY_H
#define BAKE_VOLLEY_H

#include "bake/plan.h"

/* Refuses the settings that a volley cannot have. */
bool volley_check_settings(const path_spec *spec, const run_spec *run, diag *report);

/* Fills a prepared table. Direction 0 is planned in `room` before, and another one after. */
bool volley_fill(const variant *what, const workspace *room, table *out, diag *report);

#endif
