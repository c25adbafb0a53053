/* Marks: the frame on which a path reaches each of its named places. */
#ifndef BAKE_MARKS_H
#define BAKE_MARKS_H

#include "bake/plan.h"

/* Gives a table its marks, from the legs that are planned in `room`. False without memory. */
bool marks_fill(const path_spec *spec, const workspace *room, table *out);

#endif
