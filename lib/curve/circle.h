/* The arc rule: from a throw's distance to a circle, and from the circle to the arc's lift. */
#ifndef CURVE_CIRCLE_H
#define CURVE_CIRCLE_H

#include "curve/vec.h"

#include <stdbool.h>

typedef struct {
    double max_distance, angle_min, angle_max;
} angle_rule;

typedef struct {
    double angle; /* central, in degrees */
    double radius;
    vec center;  /* from the chord's start */
    double lift; /* of the reference point above the chord's midpoint */
} circle;

/* The circle that the rule draws through 0,0 and `chord`. */
circle circle_through(vec chord, angle_rule rule);

/* Whether the arc rises more than a half circle on its chord would. */
static inline bool circle_is_steep(const circle *self)
{
    return self->radius > 0 && self->angle < 180;
}

#endif
