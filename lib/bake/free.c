/* A free leg. Its curve is measured in frames at 60 Hz, so a PAL twin samples the same one.
 * Without a speed, a direction or a gravity of its own, it keeps that of the leg before. */
#include "bake/kind.h"
#include "curve/angle.h"

void plan_free(const leg_site *site, const leg_spec *spec, leg_plan *out)
{
    const decided *asked = &spec->settings;
    timing time = spec_timing(spec);
    const leg_motion *before = &site->before;
    double speed = asked->has[SET_SPEED] ? time.speed : vec_length(before->velocity);
    flight steered = {
        .frames = time.frames,
        .speed = speed,
        .end_speed = time.has_end_speed ? time.end_speed : speed,
        .turn = decided_value(asked, SET_TURN),
    };
    vec direction = angle_direction(decided_value(asked, SET_DIRECTION));
    vec facing = asked->has[SET_DIRECTION] ? angle_turn(direction, site->facing) : before->bearing;
    vec pull = asked->has[SET_GRAVITY] ? (vec){0, time.gravity} : before->acceleration;
    leg *flown = &out->timed;
    flown->shape = curve_flight(steered, facing, pull);
    leg_time(flown, (timing){.frames = site->time.frames}, flown->shape.length);
    out->chord = flown->shape.kind->point(&flown->shape, NULL, steered.frames);
    flown->end = vec_add(flown->start, out->chord);
}
