/* Stops on a drawn route. A stop is a point near the route, with a mark, a wait or both.
 *
 * The route is cut at the place nearest to each stop. A mark then needs nothing more. A wait also
 * divides the route into legs, so that it bakes like a shot list with a row that stays in place. */
#ifndef SPEC_STOPS_H
#define SPEC_STOPS_H

#include "spec/path.h"

typedef struct {
    vec at;
    uint32_t wait;           /* in frames */
    char mark[MAX_NAME + 1]; /* empty for none */
    place where;
    bool is_used; /* some route passes near it */
} drawn_stop;

/* In screen pixels. There is at least one piece. */
typedef struct {
    const piece *pieces;
    size_t piece_count;
    drawn_stop *stops; /* those of its layer or group, near or not */
    size_t stop_count;
    double stop_reach; /* STOP_REACH as drawn, after scaling */
    place where;
} drawn_route;

/* `path` has the route as its only leg, and its pieces in `drawn`. This applies the stops that are
 * near it. `trials` counts the searches of the whole run, toward MAX_STOP_TRIALS. */
bool stops_apply(path_spec *path, const drawn_route *route, bool y_up, size_t *trials,
                 diag *report);

/* For a route that is not baked: the stops near it count as used. Past MAX_STOP_TRIALS, all do. */
void stops_account(const drawn_route *route, size_t *trials);

#endif
