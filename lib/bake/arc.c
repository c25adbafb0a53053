/* An arc: its lift, then its frames. */
#include "bake/kind.h"

static double lift_of(const leg_spec *spec, leg_plan *out)
{
    const decided *settings = &spec->settings;
    if (spec_has_angles(spec)) {
        out->construction = circle_through(out->chord, spec_angles(spec));
        return out->construction.lift;
    }
    if (settings->has[SET_APEX])
        return parabola_lift_for_apex(out->chord, decided_value(settings, SET_APEX));
    if (settings->has[SET_LAUNCH])
        return parabola_lift_for_launch(out->chord, decided_value(settings, SET_LAUNCH));
    return decided_value(settings, settings->has[SET_BEND] ? SET_BEND : SET_HEIGHT);
}

void plan_arc(const leg_site *site, const leg_spec *spec, leg_plan *out)
{
    leg *arc = &out->timed;
    parabola shape = {out->chord, lift_of(spec, out)};
    vec facing = UNTURNED;
    if (spec->settings.has[SET_BEND]) { /* a level throw, turned onto the chord */
        facing = vec_unit_or(out->chord, arc->ahead);
        shape.chord = (vec){vec_length(out->chord), 0};
    }
    out->bow = vec_scale(vec_left(facing), shape.lift);
    timing time = site->time;
    bool even = (pace)decided_value(&spec->settings, SET_PACE) == PACE_EVEN || time.has_end_speed;
    arc->shape = even ? curve_even(shape, facing) : curve_ballistic(shape, facing);
    if (time.gravity != 0)
        time.frames = sqrt(8 * fabs(shape.lift) / time.gravity);
    else if (time.frames == 0 && !even)
        time.frames = arc->shape.length / time.speed;
    out->duration = time.frames;
    if (time.gravity != 0 || !even)
        time.frames = leg_frames(time.frames);
    leg_time(arc, time, arc->shape.length);
}
