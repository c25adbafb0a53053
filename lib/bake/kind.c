#include "bake/kind.h"

const kind_row KINDS[] = {
    [KIND_ARC] = {.plan = plan_arc},
    [KIND_LINE] = {.plan = plan_line},
    [KIND_ROUTE] = {.plan = plan_route},
    [KIND_SPLINE] = {.plan = plan_route},
    [KIND_FREE] = {.plan = plan_free, .carries_on = true},
    [KIND_AIM] = {.live = &AIM_TABLE},
    [KIND_LOB] = {.plan = plan_arc, .live = &LOB_TABLE},
};

_Static_assert(sizeof KINDS / sizeof *KINDS == KIND_COUNT, "each kind needs a row");
