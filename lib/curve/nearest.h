/* The place on a piece that is nearest to a point. */
#ifndef CURVE_NEAREST_H
#define CURVE_NEAREST_H

#include "curve/piece.h"

/* The whole piece lies within this distance of its start. */
double nearest_reach(const piece *self);

/* The u, from 0 to 1, of the place that is nearest to `at`. */
double nearest_u(const piece *self, vec at);

#endif
