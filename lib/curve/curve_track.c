/* A run of pieces as a curve. */
#include "curve/curve.h"

static void start(const curve *self, curve_cursor *cursor)
{
    track_start(&cursor->track, self->track);
}

static vec point(const curve *self, curve_cursor *cursor, double at)
{
    return vec_sub(track_point(&cursor->track, at), self->track.pieces->start);
}

static vec velocity(const curve *self, curve_cursor *cursor, double at)
{
    (void)self;
    return track_tangent(&cursor->track, at);
}

static const curve_kind TRACK = {start, .point = point, .velocity = velocity};

curve curve_track(const piece *pieces, size_t count)
{
    track along = track_of(pieces, count);
    return (curve){&TRACK, .span = along.length, .length = along.length, .track = along};
}
