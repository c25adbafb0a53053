/* The parabola as a curve: by its u, or by its length. */
#include "curve/angle.h"
#include "curve/curve.h"

static vec turned(const curve *self, vec offset)
{
    return self->facing.x == 1 && self->facing.y == 0 ? offset : angle_turn(offset, self->facing);
}

static void start(const curve *self, curve_cursor *cursor)
{
    (void)self;
    cursor->parabola = (parabola_place){0, 0};
}

static vec point_by_u(const curve *self, curve_cursor *cursor, double at)
{
    (void)cursor;
    return turned(self, parabola_point(self->parabola, at));
}

static vec velocity_by_u(const curve *self, curve_cursor *cursor, double at)
{
    (void)cursor;
    return turned(self, parabola_velocity(self->parabola, at));
}

/* The u at a length, or at the nearer end. */
static double seek(const curve *self, curve_cursor *cursor, double at)
{
    if (at <= 0 || at >= self->span)
        return at > 0;
    parabola_place from = at < cursor->parabola.length ? (parabola_place){0, 0} : cursor->parabola;
    cursor->parabola = (parabola_place){parabola_at_length(self->parabola, at, from), at};
    return cursor->parabola.u;
}

static vec velocity_by_length(const curve *self, curve_cursor *cursor, double at)
{
    return vec_unit_or(velocity_by_u(self, cursor, seek(self, cursor, at)), (vec){0, 0});
}

static vec point_by_length(const curve *self, curve_cursor *cursor, double at)
{
    vec on_curve = point_by_u(self, cursor, seek(self, cursor, at));
    if (at >= 0 && at <= self->span)
        return on_curve;
    double beyond = at < 0 ? at : at - self->span;
    return vec_add(on_curve, vec_scale(velocity_by_length(self, cursor, at), beyond));
}

static const curve_kind BY_U = {start, .point = point_by_u, .velocity = velocity_by_u};
static const curve_kind BY_LENGTH = {start, .point = point_by_length,
                                     .velocity = velocity_by_length};

curve curve_straight(vec chord)
{
    return (curve){&BY_U, .span = 1, .length = vec_length(chord), .facing = UNTURNED,
                   .parabola = {chord, 0}};
}

curve curve_ballistic(parabola shape, vec facing)
{
    curve arc = {&BY_U, .span = 1, .length = parabola_length(shape, 1), .facing = facing,
                 .parabola = shape};
    arc.pull = vec_scale(turned(&arc, (vec){0, -shape.lift}), -8);
    return arc;
}

curve curve_even(parabola shape, vec facing)
{
    curve even = curve_ballistic(shape, facing);
    even.kind = &BY_LENGTH;
    even.span = even.length;
    even.pull = (vec){0, 0};
    return even;
}
