/* Picks a leg's or a path's settings out of the levels. It takes every setting that applies, and
 * then drops those that lose: a speed loses to frames, for example, and a wait inherits no wave. */
#ifndef SPEC_DECIDE_H
#define SPEC_DECIDE_H

#include "spec/levels.h"
#include "spec/path.h"

typedef struct {
    bool later;    /* not its path's first leg */
    bool in_place; /* its target is its start */
} leg_context;

/* Fills in a leg that has its place, kind and target, and no settings yet. */
bool decide_leg(const levels *from, leg_context context, leg_spec *spec, diag *report);

/* Fills in the settings of a path that has all its legs. */
void decide_path(const levels *from, path_spec *path);

#endif
