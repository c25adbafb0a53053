#include "curve/leg.h"

#include "curve/angle.h"
#include "curve/round.h"

double leg_frames(double duration)
{
    return duration > 1 ? round_up(duration) : 1;
}

void leg_time(leg *self, timing time, double length)
{
    double span = self->shape.span;
    double end_speed = time.has_end_speed ? time.end_speed : time.speed;
    double duration = time.frames != 0 ? time.frames : length / ((time.speed + end_speed) / 2);
    self->frames = self->uncut_frames = leg_frames(duration);
    self->ease = time.ease;
    if (time.frames != 0 || !(duration > 0)) {
        self->step = self->last_step = span / self->frames;
        return;
    }
    double pixels_a_unit = length / span;
    self->step = time.speed / pixels_a_unit;
    self->last_step = end_speed / pixels_a_unit;
    self->gain = (self->last_step - self->step) / (2 * duration);
}

/* The frames that a leg moves for, before they are rounded up. */
static double duration_of(const leg *self)
{
    double mean_step = (self->step + self->last_step) / 2;
    bool cut_short = self->frames < self->uncut_frames;
    return cut_short || mean_step == 0 ? self->frames : self->shape.span / mean_step;
}

void leg_stretch(leg *self, double frames)
{
    double haste = duration_of(self) / frames;
    self->step *= haste;
    self->last_step *= haste;
    self->gain *= haste * haste;
    self->uncut_frames = self->uncut_frames * frames / self->frames;
    self->frames = frames;
}

static double along_at(const leg *self, double frame)
{
    if (self->ease)
        return self->shape.span * ease_progress(self->ease, frame / self->uncut_frames);
    return frame * (self->step + self->gain * frame);
}

uint32_t leg_frame_reaching(const leg *self, double along, uint32_t earliest)
{
    uint32_t frame = earliest;
    while (frame < self->frames && along_at(self, frame) < along * (1 - TIE_TOLERANCE))
        frame++;
    return frame;
}

static vec bearing_at(const leg *self, curve_cursor *cursor, double at)
{
    const curve *shape = &self->shape;
    if (shape->kind->bearing)
        return shape->kind->bearing(shape, at);
    return vec_unit_or(shape->kind->velocity(shape, cursor, at), self->ahead);
}

static vec wave_at(const leg *self, curve_cursor *cursor, double at)
{
    double sine = angle_direction(360 * self->wave.cycles * at / self->shape.span).y;
    return vec_scale(vec_left(bearing_at(self, cursor, at)), self->wave.size * sine);
}

static inline vec position_at(const leg *self, curve_cursor *cursor, double frame)
{
    double at = along_at(self, frame);
    vec on_curve = vec_add(self->start, self->shape.kind->point(&self->shape, cursor, at));
    return self->wave.size != 0 ? vec_add(on_curve, wave_at(self, cursor, at)) : on_curve;
}

/* It keeps to its curve, in equal steps. */
static bool is_steady(const leg *self)
{
    return !self->ease && self->gain == 0 && self->wave.size == 0;
}

static double first_frame_within(const leg *line, curve_cursor *cursor, double radius,
                                 uint32_t latest)
{
    if (is_steady(line))
        return leg_frames((1 - radius / line->shape.length) / line->step);
    for (uint32_t frame = 1; frame <= latest && frame < line->frames; frame++)
        if (vec_length(vec_sub(position_at(line, cursor, frame), line->end)) <=
            radius + TIE_TOLERANCE)
            return frame;
    return line->frames;
}

void leg_arrive(leg *line, double radius, uint32_t latest)
{
    if (line->shape.length == 0)
        return;
    curve_cursor cursor;
    line->shape.kind->start(&line->shape, &cursor);
    double frames = first_frame_within(line, &cursor, radius, latest);
    if (frames >= line->frames)
        return;
    line->frames = frames;
    line->end = position_at(line, &cursor, frames);
}

double leg_length(const leg *self)
{
    const curve *shape = &self->shape;
    if (self->frames < self->uncut_frames)
        return shape->length * fabs(along_at(self, self->frames) / shape->span);
    return shape->kind->measure ? shape->kind->measure(shape) : shape->length;
}

/* An ease's slope at its end. That of circ is infinite, so the last frame's step stands in. */
static double final_eased_step(const leg *self)
{
    static const double INSTANT = 1e-8;
    static const double STEEPEST = 100;
    double slope =
        (ease_progress(self->ease, 1 - INSTANT) - ease_progress(self->ease, 1 - 2 * INSTANT)) /
        INSTANT;
    if (slope > STEEPEST)
        return self->shape.span - along_at(self, self->frames - 1);
    return fabs(slope) < 1e-6 ? 0 : self->shape.span * slope / self->frames;
}

leg_motion leg_final_motion(const leg *self)
{
    const curve *shape = &self->shape;
    curve_cursor cursor;
    shape->kind->start(shape, &cursor);
    vec velocity = vec_scale(shape->kind->velocity(shape, &cursor, shape->span),
                             self->ease ? final_eased_step(self) : self->last_step);
    vec steered = bearing_at(self, &cursor, shape->span);
    double mean_step = shape->span / self->frames;
    return (leg_motion){velocity, vec_scale(shape->pull, mean_step * mean_step),
                        vec_length(velocity) > TIE_TOLERANCE ? vec_unit_or(velocity, steered)
                                                             : steered};
}

void leg_sample(const leg *self, vec *points)
{
    uint32_t frames = (uint32_t)self->frames;
    points[frames] = self->end;
    curve_cursor cursor;
    self->shape.kind->start(&self->shape, &cursor);
    for (uint32_t frame = 1; frame < frames; frame++)
        points[frame] = position_at(self, &cursor, frame);
}
