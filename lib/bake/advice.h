/* Remarks on arcs that the angle rule can make, but that are probably not what the user meant. Each
 * is made for a row's first table only, and not again for the rest of its fan or for its twin. */
#ifndef BAKE_ADVICE_H
#define BAKE_ADVICE_H

#include "bake/plan.h"

void advise_on_arc(const variant *what, const leg_spec *asked, const leg_plan *plan, diag *report);
void advise_on_lob(const variant *what, diag *report);

#endif
