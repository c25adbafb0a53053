/* How each kind is baked: a row here, and a file. A kind is a leg of a path, or a live table:
 * an aim or lob table, whose target is only known in play. */
#ifndef BAKE_KIND_H
#define BAKE_KIND_H

#include "bake/leg_plan.h"
#include "bake/table.h"
#include "bake/variant.h"

typedef struct {
    table_type type;
    /* What it counts toward the run's limit. */
    size_t (*samples)(const path_spec *spec);
    /* Fills an added table. */
    bool (*bake)(const variant *what, table *out, diag *report);
} live_kind;

typedef struct {
    leg_planner *plan;
    bool carries_on;       /* it needs the motion that the leg before ends with */
    const live_kind *live; /* null for a leg */
} kind_row;

extern const kind_row KINDS[];

leg_planner plan_arc, plan_line, plan_route, plan_free;
extern const live_kind AIM_TABLE, LOB_TABLE;

#endif
