/* From a path's settings to timed legs, without sampling them. */
#ifndef BAKE_PLAN_H
#define BAKE_PLAN_H

#include "bake/table.h"
#include "curve/leg.h"
#include "spec/path.h"

/* One of the tables that a spec expands to: a member of its fan, in a region. A volley's directions
 * are members too. */
typedef struct {
    const path_spec *spec;
    const run_spec *run;
    const char *name;
    uint32_t member;
    bool pal;
    bool twin; /* its name ends in _pal */
} variant;

/* The running totals that keep rounding from piling up over a path's legs. */
typedef struct {
    bool pal;
    uint32_t frames_at_60, frames_at_50;
} retimer;

timing plan_timing(retimer *clock, const leg_spec *spec);

/* What a leg's planner knows of its variant and of the legs before it. */
typedef struct {
    const path_spec *path;
    bool y_up;
    vec turn;          /* the fan's, as a unit vector */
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

/* Scratch for any one path. */
typedef struct {
    leg_plan *legs;
    double *leg_frames;
    vec *points;
    piece *pieces;
} workspace;

/* Gives `timed` its curve and its frames. It comes with its ends, its wave and its chord. */
typedef void leg_planner(const leg_site *site, const leg_spec *spec, leg_plan *out);

/* Where one of the user's points lies in a variant. */
vec plan_place(const leg_site *site, point at);

void plan_leg(const leg_site *site, const leg_spec *spec, vec start, vec end, leg_plan *out);

static inline size_t plan_pieces(const path_spec *spec)
{
    return spec->waypoint_count + spec->drawn_count;
}

/* Fills a plan for each leg, which borrow from `pieces`, with room for plan_pieces of them. Returns
 * the path's frames, which may pass any limit. */
double plan_path(const variant *what, leg_plan *legs, piece *pieces);

/* Between the user's coordinates and the screen's, either way. */
static inline vec plan_flip(vec at, bool y_up)
{
    return (vec){at.x, y_up ? -at.y : at.y};
}

static inline vec plan_on_screen(point at, bool y_up)
{
    return plan_flip((vec){at.x, at.y}, y_up);
}

#endif
