/* Routes and splines. Consecutive legs of one kind share a curve, which the first of them lays: a
 * piece for each waypoint. */
#include "bake/kind.h"
#include "curve/angle.h"
#include "curve/round.h"
#include "curve/spline.h"

static bool starts_curve(const leg_site *site, const leg_spec *spec)
{
    return spec == site->path->legs || spec[-1].kind != spec->kind;
}

/* Returns how many pieces it laid. */
static size_t lay_straight(const leg_site *site, const leg_spec *first, vec start)
{
    const path_spec *path = site->path;
    const leg_spec *last = first;
    while (last + 1 < path->legs + path->leg_count && last[1].kind == first->kind)
        last++;
    size_t end = last->first_waypoint + last->waypoint_count;
    for (size_t i = first->first_waypoint; i < end; i++) {
        site->pieces[i] =
            (piece){PIECE_STRAIGHT, .start = start, .end = plan_place(site, path->waypoints[i])};
        start = site->pieces[i].end;
    }
    return end - first->first_waypoint;
}

static vec place_drawn(const leg_site *site, vec at)
{
    return angle_turn(vec_sub(at, site->path->drawn->start), site->facing);
}

static piece lay_drawn(const leg_site *site, piece part)
{
    part.start = place_drawn(site, part.start);
    part.end = place_drawn(site, part.end);
    switch (part.kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        part.controls[0] = place_drawn(site, part.controls[0]);
        part.controls[1] = place_drawn(site, part.controls[1]);
        break;
    case PIECE_ELLIPTIC:
        part.ellipse.center = place_drawn(site, part.ellipse.center);
        part.ellipse.across = angle_turn(part.ellipse.across, site->facing);
        part.ellipse.down = angle_turn(part.ellipse.down, site->facing);
    }
    return part;
}

static void lay_pieces(const leg_site *site, const leg_spec *spec, vec start)
{
    size_t first = spec->first_waypoint;
    if (site->path->drawn_count) {
        for (size_t i = first; i < first + spec->waypoint_count; i++)
            site->pieces[i] = lay_drawn(site, site->path->drawn[i]);
    } else if (starts_curve(site, spec)) {
        size_t count = lay_straight(site, spec, start);
        if (spec->kind == KIND_SPLINE)
            spline_smooth(site->pieces + first, count);
    }
}

/* Whether the whole path is one route that ends where it starts. Stops may have divided it. */
static bool is_loop(const path_spec *path)
{
    point end = path->legs[path->leg_count - 1].to;
    return (path->leg_count == 1 || path->drawn_count) &&
           vec_length((vec){end.x - path->from.x, end.y - path->from.y}) < TIE_TOLERANCE;
}

void plan_route(const leg_site *site, const leg_spec *spec, leg_plan *out)
{
    leg *route = &out->timed;
    lay_pieces(site, spec, route->start);
    route->shape = curve_track(site->pieces + spec->first_waypoint, spec->waypoint_count);
    leg_time(route, site->time, route->shape.length);
    /* At a given speed the last step is what is left over, and a loop would stutter on each lap. */
    if (route->gain == 0 && is_loop(site->path))
        route->step = route->last_step = route->shape.span / route->frames;
}
