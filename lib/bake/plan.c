#include "bake/plan.h"

#include "bake/kind.h"
#include "curve/angle.h"

timing plan_timing(retimer *clock, const leg_spec *spec)
{
    timing time = spec_timing(spec);
    if (!clock->pal)
        return time;
    time.speed = time.speed * 6 / 5;
    time.end_speed = time.end_speed * 6 / 5;
    time.gravity = time.gravity * 36 / 25;
    if (time.frames == 0)
        return time;
    clock->frames_at_60 += (uint32_t)time.frames;
    uint32_t due = (uint32_t)(((uint64_t)clock->frames_at_60 * 5 + 3) / 6);
    uint32_t frames = due > clock->frames_at_50 ? due - clock->frames_at_50 : 1;
    clock->frames_at_50 += frames;
    time.frames = frames;
    return time;
}

void plan_leg(const leg_site *site, const leg_spec *spec, vec start, vec end, leg_plan *out)
{
    wave weave = {decided_value(&spec->settings, SET_WAVE),
                  decided_value(&spec->settings, SET_CYCLES)};
    *out = (leg_plan){.timed = {start, end, .wave = weave, .ahead = site->facing},
                      .chord = vec_sub(end, start)};
    KINDS[spec->kind].plan(site, spec, out);
}

static bool is_wait(const leg_spec *spec, const leg *planned)
{
    return !KINDS[spec->kind].carries_on && planned->shape.length == 0;
}

/* A leg that is timed by its speed ends with a short step. Before another leg that would be a
 * stutter, so its steps are made equal. */
static void even_out(const leg_spec *spec, leg *planned)
{
    if (spec_timing(spec).frames == 0 && spec_timing(spec).gravity == 0)
        leg_stretch(planned, planned->frames);
}

/* How a planned leg ends at 60 Hz. A wait faces the way that the path did before it. */
static leg_motion motion_after(leg_site site, const leg_spec *spec, const leg *planned)
{
    leg_plan at_60;
    site.time = spec_timing(spec);
    plan_leg(&site, spec, planned->start, planned->end, &at_60);
    if (is_wait(spec, &at_60.timed))
        return (leg_motion){.bearing = site.before.bearing};
    even_out(spec, &at_60.timed);
    return leg_final_motion(&at_60.timed);
}

/* How many legs come before the last one that carries on from them. */
static size_t legs_carried_on(const path_spec *spec)
{
    size_t count = spec->leg_count - 1;
    while (count && !KINDS[spec->legs[count].kind].carries_on)
        count--;
    return count;
}

/* A volley's angle is split into whole right angles and a rest. Directions that are 90 or 180
 * degrees apart then share that rest, so no rounding can spoil the volley's symmetry. */
static vec facing_of(const variant *what)
{
    const path_spec *spec = what->spec;
    if (spec->directions) {
        uint32_t quarters = 4 * what->member / spec->directions;
        uint32_t rest = 4 * what->member % spec->directions;
        return angle_turn(angle_direction(90.0 * rest / spec->directions),
                          angle_direction(90.0 * quarters));
    }
    double degrees = angle_in_fan(what->member, spec->count, spec->spread);
    return degrees == 0 ? UNTURNED : angle_direction(degrees);
}

double plan_path(const variant *what, leg_plan *legs, piece *pieces)
{
    const path_spec *spec = what->spec;
    leg_site site = {
        .path = spec, .y_up = what->run->y_up, .pieces = pieces, .facing = facing_of(what)};
    site.before.bearing = site.facing;
    size_t carried = legs_carried_on(spec);
    retimer clock = {.pal = what->pal};
    vec start = {0, 0};
    double frames = 0;
    for (size_t i = 0; i < spec->leg_count; i++) {
        const leg_spec *asked = &spec->legs[i];
        const leg *timed = &legs[i].timed;
        site.time = plan_timing(&clock, asked);
        plan_leg(&site, asked, start, plan_place(&site, asked->to), &legs[i]);
        /* An angle within a hair of 0 or 360 overflows; such a leg is endless, not short. */
        frames += fabs(timed->shape.length) < HUGE_VAL ? timed->frames : HUGE_VAL;
        if (i && !is_wait(asked, timed))
            even_out(asked - 1, &legs[i - 1].timed);
        if (i < carried)
            site.before = motion_after(site, asked, timed);
        start = timed->end;
    }
    return spec->play == PLAY_YOYO ? 2 * frames : frames;
}
