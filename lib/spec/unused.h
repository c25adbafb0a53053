/* A setting that a row asks for and that nothing uses, such as a wave on an arc, is an error. */
#ifndef SPEC_UNUSED_H
#define SPEC_UNUSED_H

#include "spec/decide.h"

/* Which settings of a path's first row have reached a leg that uses them. */
typedef struct {
    bool used[SETTING_COUNT];
} first_row_use;

/* Checks a later leg's own row, and notes what any leg takes from its path's first row. */
bool unused_check_leg(const levels *from, leg_context context, const leg_spec *leg_of_row,
                      first_row_use *first, diag *report);

/* Checks a path's first row, once all its legs are known. */
bool unused_check_first_row(const levels *from, const first_row_use *first,
                            const leg_spec *first_leg, diag *report);

/* Checks a row that only adds a point to a route or a spline, whose leg began at `leg_row`. */
bool unused_check_point(const levels *from, const choices *leg_row, path_kind kind, place where,
                        diag *report);

/* Whether a later row gives a setting that it would not inherit anyway. */
bool unused_is_new(const levels *from, setting_id id);

#endif
