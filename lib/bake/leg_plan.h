/* What the planner of one leg is given, and what it gives back. Each kind of leg has a planner. */
#ifndef BAKE_LEG_PLAN_H
#define BAKE_LEG_PLAN_H

#include "curve/angle.h"
#include "curve/leg.h"
#include "spec/path.h"

/* What a leg's planner knows of its variant and of the legs before it. */
typedef struct {
    const path_spec *path;
    bool y_up;
    vec facing;        /* a fan's member is turned by the angle of this unit vector */
    timing time;       /* in the variant's region */
    leg_motion before; /* at 60 Hz, for a kind that carries on */
    piece *pieces;     /* where routes are laid */
} leg_site;

/* With y down and the path's start as the origin. */
typedef struct {
    leg timed;
    double duration; /* a ballistic arc's frames, before they are rounded up */
    /* As in a leg_outline. */
    vec chord, bow;
    circle construction;
} leg_plan;

/* Gives `out` its curve and its frames. The caller has set its ends, its wave and its chord. */
typedef void leg_planner(const leg_site *site, const leg_spec *spec, leg_plan *out);

/* Between the user's coordinates and the screen's, either way. */
static inline vec plan_flip(vec at, bool y_up)
{
    return (vec){at.x, y_up ? -at.y : at.y};
}

static inline vec plan_on_screen(point at, bool y_up)
{
    return plan_flip((vec){at.x, at.y}, y_up);
}

/* Where one of the user's points lies in a variant. */
static inline vec plan_place(const leg_site *site, point at)
{
    vec from = plan_on_screen(site->path->from, site->y_up);
    return angle_turn(vec_sub(plan_on_screen(at, site->y_up), from), site->facing);
}

#endif
