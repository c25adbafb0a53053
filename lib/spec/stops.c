#include "spec/stops.h"

#include "curve/nearest.h"
#include "curve/round.h"
#include "curve/track.h"

#include <stdlib.h>

/* Places on a route that are this close, in pixels, are the same. */
static const double SAME_PLACE = 1e-6;

/* Where a route comes nearest to a stop. */
typedef struct {
    drawn_stop *stop;
    double distance;
    size_t index; /* of the piece; after cut_at_visits, of the piece that starts at the stop */
    double u;
} visit;

static void try_piece(visit *best, const piece *part, size_t index)
{
    double u = nearest_u(part, best->stop->at);
    vec at = piece_point(part, u);
    double distance = vec_length(vec_sub(at, best->stop->at));
    if (distance >= best->distance - SAME_PLACE)
        return;
    *best = (visit){best->stop, distance, index, u};
    if (vec_length(vec_sub(at, part->start)) < SAME_PLACE && u < 0.5)
        best->u = 0;
    else if (vec_length(vec_sub(at, part->end)) < SAME_PLACE && u > 0.5)
        *best = (visit){best->stop, distance, index + 1, 0};
}

/* Fills a visit for each stop. Of places that are equally near, the first wins. */
static bool search(const drawn_route *route, visit *visits, size_t count, size_t *trials)
{
    for (size_t i = 0; i < count; i++)
        visits[i] = (visit){.stop = &route->stops[i], .distance = HUGE_VAL};
    for (size_t index = 0; index < route->piece_count; index++) {
        const piece *part = &route->pieces[index];
        double reach = nearest_reach(part) + route->stop_reach + SAME_PLACE;
        for (size_t i = 0; i < count; i++) {
            vec away = vec_sub(route->stops[i].at, part->start);
            if (fabs(away.x) > reach || fabs(away.y) > reach)
                continue;
            if (++*trials > MAX_STOP_TRIALS)
                return false;
            try_piece(&visits[i], part, index);
        }
    }
    return true;
}

static int compare_visits(const void *one, const void *other)
{
    const visit *a = one;
    const visit *b = other;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    if (a->u != b->u)
        return a->u < b->u ? -1 : 1;
    return (a->stop > b->stop) - (a->stop < b->stop);
}

/* Returns how many are near. They come first, in the order in which the route passes them. */
static size_t keep_near(visit *visits, size_t count, double reach)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (visits[i].distance <= reach + SAME_PLACE) {
            visits[i].stop->is_used = true;
            visits[kept++] = visits[i];
        }
    qsort(visits, kept, sizeof *visits, compare_visits);
    return kept;
}

/* Cuts the path's pieces, so that each visit lies between two. */
static bool cut_at_visits(path_spec *path, visit *visits, size_t count)
{
    piece *cut = malloc((path->drawn_count + count) * sizeof *cut);
    if (!cut)
        return false;
    size_t made = 0;
    visit *next = visits;
    for (size_t index = 0; index < path->drawn_count; index++) {
        double from = 0;
        for (; next < visits + count && next->index == index; next++) {
            if (next->u > from + TIE_TOLERANCE) {
                cut[made++] = piece_between(&path->drawn[index], from, next->u);
                from = next->u;
            }
            next->index = made;
        }
        cut[made++] = piece_between(&path->drawn[index], from, 1);
    }
    for (; next < visits + count; next++)
        next->index = made;
    free(path->drawn);
    path->drawn = cut;
    path->drawn_count = made;
    return true;
}

/* Builds a route's legs again, from its start to its end. */
typedef struct {
    path_spec *path;
    leg_spec whole; /* the route as it was, in one leg */
    double length;  /* of the whole */
    bool y_up;
    size_t pieces_done;
    double length_done, frames_done;
    diag *report;
} divider;

/* Adds a leg that travels on to the start of piece `end`, unless the route is there already. */
static bool travel_to(divider *self, size_t end)
{
    if (end == self->pieces_done)
        return true;
    leg_spec *added = path_add_leg(self->path, self->whole.where, self->report);
    if (!added)
        return false;
    const piece *pieces = self->path->drawn;
    *added = self->whole;
    added->to = path_point(pieces[end - 1].end, self->y_up);
    added->first_waypoint = self->pieces_done;
    added->waypoint_count = end - self->pieces_done;
    self->pieces_done = end;
    double frames = spec_timing(&self->whole).frames;
    if (frames == 0)
        return true;
    /* The legs share the route's frames by their lengths. */
    self->length_done += track_of(pieces + added->first_waypoint, added->waypoint_count).length;
    double due = round(frames * self->length_done / self->length);
    double share = fmax(1, due - self->frames_done);
    decided_set(&added->settings, SET_FRAMES, share, 0);
    self->frames_done += share;
    return true;
}

static bool add_wait(divider *self, uint32_t frames)
{
    path_spec *path = self->path;
    point here = path->leg_count ? path->legs[path->leg_count - 1].to : path->from;
    leg_spec *added = path_add_leg(path, self->whole.where, self->report);
    if (!added)
        return false;
    *added = (leg_spec){self->whole.where, KIND_LINE, .to = here};
    decided_set(&added->settings, SET_FRAMES, frames, 0);
    return true;
}

/* Applies stops that are all at one place. Their waits add up. */
static bool stop_at(divider *self, const visit *first, const visit *end)
{
    uint32_t wait = 0;
    for (const visit *each = first; each < end; each++)
        wait += each->stop->wait;
    if (wait && !travel_to(self, first->index))
        return false;
    mark_site site = {self->path->leg_count, first->index - self->pieces_done};
    for (const visit *each = first; each < end; each++)
        if (*each->stop->mark &&
            !path_add_mark(self->path, each->stop->mark, site, each->stop->where, self->report))
            return false;
    return !wait || add_wait(self, wait);
}

static bool divide(path_spec *path, const visit *visits, size_t count, bool y_up, diag *report)
{
    divider self = {path, path->legs[0], track_of(path->drawn, path->drawn_count).length, y_up,
                    .report = report};
    path->leg_count = 0;
    for (const visit *first = visits, *end = visits; first < visits + count; first = end) {
        while (end < visits + count && end->index == first->index)
            end++;
        if (!stop_at(&self, first, end))
            return false;
    }
    return travel_to(&self, path->drawn_count);
}

void stops_account(const drawn_route *route, size_t *trials)
{
    visit visits[MAX_STOPS];
    size_t count = route->stop_count;
    if (search(route, visits, count, trials))
        keep_near(visits, count, route->stop_reach);
    else
        for (size_t i = 0; i < count; i++)
            route->stops[i].is_used = true;
}

bool stops_apply(path_spec *path, const drawn_route *route, bool y_up, size_t *trials, diag *report)
{
    if (!route->stop_count)
        return true;
    size_t count = route->stop_count;
    visit *visits = malloc(count * sizeof *visits);
    if (!visits)
        return diag_no_memory(report);
    drawn_route baked = *route; /* it may have been smoothed */
    baked.pieces = path->drawn;
    baked.piece_count = path->drawn_count;
    path->is_over_limit = !search(&baked, visits, count, trials);
    count = keep_near(visits, count, route->stop_reach);
    bool valid = true;
    if (path->is_over_limit)
        valid =
            diag_error(report, route->where,
                       "with %s, stops lie beside pieces of routes more than %d times, which "
                       "is the limit; give each route and its stops a layer or group of their own",
                       path->name, MAX_STOP_TRIALS);
    else if (count)
        valid = cut_at_visits(path, visits, count) ? divide(path, visits, count, y_up, report)
                                                   : diag_no_memory(report);
    free(visits);
    return valid;
}
