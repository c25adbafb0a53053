/* The Lagrange parabola from 0,0 (u = 0) through a reference point (u = 1/2) to the chord's end
 * (u = 1). With no lift it is the chord. */
#ifndef CURVE_PARABOLA_H
#define CURVE_PARABOLA_H

#include "curve/vec.h"

#include <stdbool.h>

typedef struct {
    vec chord;
    double lift;
} parabola;

/* A u, and the length along the curve as far as it. */
typedef struct {
    double u, length;
} parabola_place;

/* y = a x^2 + b x + c */
typedef struct {
    double a, b, c;
} quadratic;

static inline vec parabola_reference(parabola self)
{
    return (vec){self.chord.x / 2, self.chord.y / 2 - self.lift};
}

static inline vec parabola_point(parabola self, double u)
{
    return vec_add(vec_scale(parabola_reference(self), 4 * u * (1 - u)),
                   vec_scale(self.chord, u * (2 * u - 1)));
}

static inline vec parabola_velocity(parabola self, double u)
{
    return (vec){self.chord.x, self.chord.y + self.lift * (8 * u - 4)};
}

/* The lift that puts the top `apex` above the chord's higher end. */
double parabola_lift_for_apex(vec chord, double apex);

/* The lift with which the curve sets out `degrees` above the horizontal. It is above 0 only if the
 * chord's end lies below that line. */
double parabola_lift_for_launch(vec chord, double degrees);

/* The length along the curve from 0 to u. */
double parabola_length(parabola self, double u);

/* The u at which that length is `length`, searching upward from a known place. */
double parabola_at_length(parabola self, double length, parabola_place from);

/* The curve as a function of x, when it starts on `start`. False for a vertical one. */
bool parabola_quadratic(parabola self, vec start, quadratic *result);

#endif
