/* Free flight as a curve. */
#include "curve/angle.h"
#include "curve/curve.h"

enum { LENGTH_STEPS_A_FRAME = 16 };

static void start(const curve *self, curve_cursor *cursor)
{
    (void)self;
    (void)cursor;
}

static vec point(const curve *self, curve_cursor *cursor, double at)
{
    (void)cursor;
    return vec_add(angle_turn(flight_point(self->flight, at), self->facing),
                   vec_scale(self->pull, at * at / 2));
}

static vec velocity(const curve *self, curve_cursor *cursor, double at)
{
    (void)cursor;
    return vec_add(angle_turn(flight_velocity(self->flight, at), self->facing),
                   vec_scale(self->pull, at));
}

static vec bearing(const curve *self, double at)
{
    return angle_turn(flight_direction(self->flight, at), self->facing);
}

/* Simpson's rule over the speed, where gravity changes it. */
static double measure(const curve *self)
{
    if (self->pull.x == 0 && self->pull.y == 0)
        return self->length;
    uint32_t steps = (uint32_t)self->span * LENGTH_STEPS_A_FRAME;
    double sum = 0;
    for (uint32_t i = 0; i <= steps; i++) {
        double weight = i == 0 || i == steps ? 1 : i % 2 ? 4 : 2;
        sum += weight * vec_length(velocity(self, NULL, i / (double)LENGTH_STEPS_A_FRAME));
    }
    return sum / (3 * LENGTH_STEPS_A_FRAME);
}

static const curve_kind FLIGHT = {start, point, velocity, bearing, .measure = measure};

curve curve_flight(flight steered, vec facing, vec pull)
{
    double flown = (steered.speed + steered.end_speed) / 2 * steered.frames;
    return (curve){&FLIGHT,          .span = steered.frames, .length = flown,
                   .facing = facing, .pull = pull,           .flight = steered};
}
