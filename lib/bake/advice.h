/* Messages about arcs that are probably not what the user meant. Advice is given for a row's first
 * table only, and not again for the rest of its fan or for its twin. */
#ifndef BAKE_ADVICE_H
#define BAKE_ADVICE_H

#include "bake/plan.h"

/* Refuses an arc that gravity would cross in one frame, for want of a lift. */
bool check_arc_has_lift(const variant *what, const leg_spec *asked, const leg_plan *plan,
                        diag *report);

void advise_on_arc(const variant *what, const leg_spec *asked, const leg_plan *plan, diag *report);
void advise_on_lob(const variant *what, diag *report);

/* Fails if an arc has a launch angle, and no throw at that angle comes down on its target. */
bool check_launch_reaches(const variant *what, const leg_spec *asked, const leg_plan *plan,
                          diag *report);

#endif
