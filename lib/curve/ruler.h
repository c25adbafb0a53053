/* Length along one piece. It has no closed form, so the piece is halved until quadrature is
 * accurate between each two ticks. */
#ifndef CURVE_RULER_H
#define CURVE_RULER_H

#include "curve/piece.h"

#include <stddef.h>

/* A usual piece takes about ten, and one of a million pixels with two cusps about a hundred. */
enum { MAX_RULER_TICKS = 256 };

typedef struct {
    double u, speed;
    double distance; /* from the piece's start */
} ruler_tick;

typedef struct {
    const piece *measured;
    size_t count;
    ruler_tick ticks[MAX_RULER_TICKS];
} ruler;

/* Lays the ruler along a piece, which must outlive its use. */
void ruler_lay(ruler *self, const piece *measured);

static inline double ruler_length(const ruler *self)
{
    return self->ticks[self->count - 1].distance;
}

/* The u at a distance from the piece's start: 0 before it, and 1 past its end. */
double ruler_u_at(const ruler *self, double distance);

#endif
