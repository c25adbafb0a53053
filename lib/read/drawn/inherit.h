/* A shape inherits settings from its groups and its template, and the nearest one wins. This picks
 * the winners and checks them, so that the resolver gets one set of choices for each shape. */
#ifndef READ_DRAWN_INHERIT_H
#define READ_DRAWN_INHERIT_H

#include "read/drawn/drawing.h"
#include "spec/choices.h"
#include "spec/stops.h"

/* The nearest giver of a setting so far. Rank 0 is none, and a higher rank is nearer. */
typedef struct {
    typed_setting giver;
    uint16_t rank;
    bool is_disputed; /* it is given twice there, with different values */
} pick;

/* What the options and the config say, as far as it bears on a drawing's settings. */
typedef struct {
    const choices *options, *config;
    bool has_scale;
} run_settings;

/* What a group hands down. The outermost starts from zeros. */
typedef struct {
    pick of[SETTING_COUNT];
    /* A setting that cannot be used, if this has a label. It is an error only once a shape inherits
     * it, so that a layer which is not baked cannot fail the run. */
    typed_setting refused;
} heritage;

/* Lays a group's settings over those of the group around it. */
void inherit_from_group(heritage *self, drawn_group group, const typed_list *settings,
                        run_settings run, diag *report);

/* Adds to `own` what a shape has and inherits. Returns false after a wrong setting. */
bool inherit_for_shape(heritage from, const drawn_shape *shape, run_settings run, choices *own,
                       diag *report);

/* Fills in a stop's mark and wait, which it never takes from a group. */
bool inherit_for_stop(const typed_list *settings, drawn_stop *stop, diag *report);

#endif
