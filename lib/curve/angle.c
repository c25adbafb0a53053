#include "curve/angle.h"

#include "curve/round.h"

vec angle_direction(double degrees)
{
    int64_t quarters = round_nearest(degrees / 90);
    double rest = (degrees - (double)quarters * 90) * RADIANS_PER_DEGREE;
    static const vec RIGHT_ANGLES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return angle_turn((vec){cos(rest), sin(rest)}, RIGHT_ANGLES[(uint64_t)quarters & 3]);
}

double angle_in_fan(uint32_t index, uint32_t count, double spread)
{
    if (count == 1)
        return 0;
    if (spread >= 360)
        return 360.0 * index / count;
    return spread * (2.0 * index - (count - 1)) / (2.0 * (count - 1));
}

uint8_t angle_heading(vec step, uint8_t headings)
{
    double of_circle = atan2(fabs(step.y), fabs(step.x)) / (360 * RADIANS_PER_DEGREE);
    int64_t heading = round_nearest(of_circle * headings);
    if (step.x < 0)
        heading = headings / 2 - heading;
    if (step.y < 0)
        heading = headings - heading;
    return (uint8_t)(heading % headings);
}
