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

/* y = a x^2 + b x + c */
typedef struct {
    double a, b, c;
} quadratic;

static inline vec parabola_reference(parabola curve)
{
    return (vec){curve.chord.x / 2, curve.chord.y / 2 - curve.lift};
}

static inline vec parabola_point(parabola curve, double u)
{
    return vec_add(vec_scale(parabola_reference(curve), 4 * u * (1 - u)),
                   vec_scale(curve.chord, u * (2 * u - 1)));
}

/* The length along the curve from 0 to u. */
double parabola_length(parabola curve, double u);

/* The u at which that length is `length`, searching upward from u = `from`. */
double parabola_at_length(parabola curve, double length, double from);

/* The curve as a function of x, when it starts on `start`. False for a vertical one. */
bool parabola_quadratic(parabola curve, vec start, quadratic *result);

#endif
