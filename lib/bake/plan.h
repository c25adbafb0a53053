/* From a path's settings to timed legs, without sampling them. */
#ifndef BAKE_PLAN_H
#define BAKE_PLAN_H

#include "bake/leg_plan.h"
#include "bake/table.h"
#include "bake/variant.h"

/* The running totals that keep rounding from piling up over a path's legs. */
typedef struct {
    bool pal;
    uint32_t frames_at_60, frames_at_50;
} retimer;

timing plan_timing(retimer *clock, const leg_spec *spec);

/* Scratch for any one path. */
typedef struct {
    leg_plan *legs;
    double *leg_frames;
    vec *points;
    piece *pieces;
} workspace;

void plan_leg(const leg_site *site, const leg_spec *spec, vec start, vec end, leg_plan *out);

static inline size_t plan_pieces(const path_spec *spec)
{
    return spec->waypoint_count + spec->drawn_count;
}

/* Fills a plan for each leg, which borrow from `pieces`, with room for plan_pieces of them. Returns
 * the path's frames, which may pass any limit. */
double plan_path(const variant *what, leg_plan *legs, piece *pieces);

#endif
