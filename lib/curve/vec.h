/* Points and offsets in pixels. Throughout lib/curve, y grows downward, as on the screen. */
#ifndef CURVE_VEC_H
#define CURVE_VEC_H

#include <math.h>

typedef struct {
    double x, y;
} vec;

static inline vec vec_add(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y};
}

static inline vec vec_sub(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y};
}

static inline vec vec_scale(vec a, double factor)
{
    return (vec){a.x * factor, a.y * factor};
}

/* Not hypot(): sqrt is correctly rounded on every system, and hypot is not. */
static inline double vec_length(vec a)
{
    return sqrt(a.x * a.x + a.y * a.y);
}

#endif
