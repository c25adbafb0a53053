/* What a leg follows. A curve starts on 0,0, and is measured from 0 to its span in a unit of its
 * own, in which equal steps give its pace. Each kind is a row of functions in a curve_*.c. */
#ifndef CURVE_CURVE_H
#define CURVE_CURVE_H

#include "curve/flight.h"
#include "curve/parabola.h"
#include "curve/track.h"

#include <stdint.h>

typedef struct curve curve;

/* Carries a search along a curve from one call to the next. */
typedef union {
    parabola_place parabola;
    track_cursor track;
} curve_cursor;

typedef struct {
    void (*start)(const curve *self, curve_cursor *cursor);
    vec (*point)(const curve *self, curve_cursor *cursor, double at);
    /* In pixels for each of the curve's units. */
    vec (*velocity)(const curve *self, curve_cursor *cursor, double at);
    /* The unit vector that it is steered along, or null where that is the velocity's. */
    vec (*bearing)(const curve *self, double at);
    /* For a length that takes work and that timing does not need; else null. */
    double (*measure)(const curve *self);
} curve_kind;

struct curve {
    const curve_kind *kind;
    double span, length;
    vec facing; /* a parabola or a flight is turned by the angle of this unit vector */
    vec pull;   /* the constant acceleration that it falls by, in its own unit */
    union {
        parabola parabola;
        flight flight;
        track track;
    };
};

#define UNTURNED ((vec){1, 0})

/* Measured in u. */
curve curve_straight(vec chord);
curve curve_ballistic(parabola shape, vec facing);

/* Measured in pixels. A track's pieces are borrowed. */
curve curve_even(parabola shape, vec facing);
curve curve_track(const piece *pieces, size_t count);

/* Measured in frames. `pull` is its gravity, which `facing` does not turn. */
curve curve_flight(flight steered, vec facing, vec pull);

#endif
