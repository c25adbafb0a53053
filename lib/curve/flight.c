#include "curve/flight.h"

#include "curve/angle.h"

static double speed_at(flight self, double time)
{
    return self.speed + (self.end_speed - self.speed) * (time / self.frames);
}

vec flight_direction(flight self, double time)
{
    return angle_direction(self.direction + self.turn * (time / self.frames));
}

vec flight_velocity(flight self, double time)
{
    vec steered = vec_scale(flight_direction(self, time), speed_at(self, time));
    return vec_add(steered, (vec){0, self.gravity * time});
}

/* For a turn of `degrees` = a on each side of straight ahead, the means of cos(a s) and of
 * s sin(a s) over s from -1 to 1. Near 0 the closed forms cancel, and their series serve. */
static vec turning_means(double degrees)
{
    double a = degrees * RADIANS_PER_DEGREE;
    double square = a * a;
    if (fabs(a) < 0.01)
        return (vec){1 - square / 6 * (1 - square / 20),
                     a / 3 * (1 - square / 10 * (1 - square / 28))};
    vec turned = angle_direction(degrees);
    return (vec){turned.y / a, (turned.y - a * turned.x) / square};
}

/* Measured along the direction at half the time, the mean speed moves the flight ahead, and the
 * change in speed moves it sideways. */
vec flight_point(flight self, double time)
{
    vec means = turning_means(self.turn * (time / self.frames) / 2);
    double speed = speed_at(self, time / 2);
    vec mean_velocity = {speed * means.x, (speed - self.speed) * means.y};
    vec steered = angle_turn(vec_scale(mean_velocity, time), flight_direction(self, time / 2));
    return vec_add(steered, (vec){0, self.gravity * time * time / 2});
}
