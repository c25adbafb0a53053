#include "curve/circle.h"

#include "curve/angle.h"

static double central_angle(double distance, angle_rule rule)
{
    if (distance >= rule.max_distance)
        return rule.angle_min;
    return (1 - distance / rule.max_distance) * (rule.angle_max - rule.angle_min) + rule.angle_min;
}

/* A vertical chord has no upper side, and either side gives the same lift. */
static vec upward_normal(vec chord, double distance)
{
    vec along = vec_scale(chord, 1 / distance);
    return chord.x < 0 ? (vec){-along.y, along.x} : (vec){along.y, -along.x};
}

/* Where the circle crosses the vertical through the midpoint, when its center is `rise` above that
 * point. The two crossings' distances multiply to half_chord^2, which spares flat arcs a
 * subtraction of nearly equal numbers. */
static double upper_crossing(double half_chord, double rise)
{
    double far = sqrt(half_chord * half_chord + rise * rise) + fabs(rise);
    return rise >= 0 ? far : half_chord * half_chord / far;
}

circle circle_through(vec chord, angle_rule rule)
{
    double distance = vec_length(chord);
    circle result = {.angle = central_angle(distance, rule)};
    if (distance == 0)
        return result;
    vec half_angle = angle_direction(result.angle / 2);
    result.radius = distance / (2 * half_angle.y);
    vec from_midpoint = vec_scale(upward_normal(chord, distance), result.radius * half_angle.x);
    result.center = vec_add(vec_scale(chord, 0.5), from_midpoint);
    result.lift = upper_crossing(distance / 2, -from_midpoint.y);
    return result;
}
