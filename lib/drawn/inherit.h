/* From settings as typed to checked values. A shape has one level of precedence in the resolver, so
 * the levels above it in the drawing are folded into that one, by the same rules. */
#ifndef DRAWN_INHERIT_H
#define DRAWN_INHERIT_H

#include "drawn/drawing.h"
#include "spec/layer.h"
#include "spec/stops.h"

/* The nearest giver of a setting so far. Rank 0 is none, and a higher rank is nearer. */
typedef struct {
    typed_setting giver;
    uint16_t rank;
} pick;

/* What a group hands down. The outermost starts from zeros. */
typedef struct {
    pick of[SETTING_COUNT];
} heritage;

/* Lays a group's settings over those of the group around it. */
void inherit_from_group(heritage *self, drawn_group group, const typed_list *settings,
                        diag *report);

/* Adds to `own` what a shape has and inherits. `run_gives_frames` says whether the options or the
 * config time it by frames, if the drawing does not time it. Returns false after a wrong value. */
bool inherit_for_shape(heritage from, const drawn_shape *shape, bool run_gives_frames, layer *own,
                       diag *report);

/* Fills in a stop's mark and wait, which it never takes from a group. */
bool inherit_for_stop(const typed_list *settings, drawn_stop *stop, diag *report);

#endif
