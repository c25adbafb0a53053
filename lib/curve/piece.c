#include "curve/piece.h"

#include "curve/angle.h"

static vec map_offset(affine map, vec offset)
{
    return vec_add(vec_scale(map.across, offset.x), vec_scale(map.down, offset.y));
}

static vec map_point(affine map, vec point)
{
    return vec_add(map.origin, map_offset(map, point));
}

/* An ellipse is the unit circle under this map. */
static affine ellipse_map(const piece *self)
{
    return (affine){self->ellipse.across, self->ellipse.down, self->ellipse.center};
}

static vec on_unit_circle(const piece *self, double u)
{
    return angle_direction((self->ellipse.from + self->ellipse.sweep * u) / RADIANS_PER_DEGREE);
}

static vec blend(vec a, double of_a, vec b, double of_b, vec c, double of_c)
{
    return vec_add(vec_add(vec_scale(a, of_a), vec_scale(b, of_b)), vec_scale(c, of_c));
}

vec piece_point(const piece *self, double u)
{
    vec start = self->start;
    double v = 1 - u;
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        return vec_add(start, blend(vec_sub(self->controls[0], start), 3 * v * v * u,
                                    vec_sub(self->controls[1], start), 3 * v * u * u,
                                    vec_sub(self->end, start), u * u * u));
    case PIECE_ELLIPTIC:
        return map_point(ellipse_map(self), on_unit_circle(self, u));
    }
    return vec_add(start, vec_scale(vec_sub(self->end, start), u));
}

vec piece_velocity(const piece *self, double u)
{
    double v = 1 - u;
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        return blend(vec_sub(self->controls[0], self->start), 3 * v * v,
                     vec_sub(self->controls[1], self->controls[0]), 6 * v * u,
                     vec_sub(self->end, self->controls[1]), 3 * u * u);
    case PIECE_ELLIPTIC:
        return map_offset(ellipse_map(self),
                          angle_turn(on_unit_circle(self, u), (vec){0, self->ellipse.sweep}));
    }
    return vec_sub(self->end, self->start);
}

/* A piece stands still on a cusp, or on an end that is also a control. Just inside, it moves. */
vec piece_tangent(const piece *self, double u)
{
    static const double STILL = 1e-9;
    static const double INSIDE = 1e-9;
    vec velocity = piece_velocity(self, u);
    if (vec_length(velocity) < STILL)
        velocity = piece_velocity(self, u < 0.5 ? u + INSIDE : u - INSIDE);
    double speed = vec_length(velocity);
    return speed > 0 ? (vec){velocity.x / speed, velocity.y / speed} : (vec){0, 0};
}

piece piece_between(const piece *self, double from, double to)
{
    piece part = *self;
    if (from > 0)
        part.start = piece_point(self, from);
    if (to < 1)
        part.end = piece_point(self, to);
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        part.controls[0] =
            vec_add(part.start, vec_scale(piece_velocity(self, from), (to - from) / 3));
        part.controls[1] = vec_sub(part.end, vec_scale(piece_velocity(self, to), (to - from) / 3));
        break;
    case PIECE_ELLIPTIC:
        part.ellipse.from += self->ellipse.sweep * from;
        part.ellipse.sweep *= to - from;
        break;
    }
    return part;
}

piece piece_mapped(const piece *self, affine map)
{
    piece result = *self;
    result.start = map_point(map, self->start);
    result.end = map_point(map, self->end);
    switch (self->kind) {
    case PIECE_STRAIGHT:
        break;
    case PIECE_CUBIC:
        result.controls[0] = map_point(map, self->controls[0]);
        result.controls[1] = map_point(map, self->controls[1]);
        break;
    case PIECE_ELLIPTIC:
        result.ellipse.center = map_point(map, self->ellipse.center);
        result.ellipse.across = map_offset(map, self->ellipse.across);
        result.ellipse.down = map_offset(map, self->ellipse.down);
        break;
    }
    return result;
}
