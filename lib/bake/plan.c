#include "bake/plan.h"

#include "bake/kind.h"
#include "curve/angle.h"

timing plan_timing(retimer *clock, const leg_spec *spec)
{
    timing time = spec->time;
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

vec plan_place(const leg_site *site, point at)
{
    vec from = plan_on_screen(site->path->from, site->y_up);
    return angle_turn(vec_sub(plan_on_screen(at, site->y_up), from), site->turn);
}

void plan_leg(const leg_site *site, const leg_spec *spec, vec start, vec end, leg_plan *out)
{
    *out = (leg_plan){.timed = {start, end, .wave = spec->wave, .ahead = site->turn},
                      .chord = vec_sub(end, start)};
    KINDS[spec->kind].plan(site, spec, out);
}

/* How a planned leg ends at 60 Hz. A wait faces the way that the path did before it. */
static leg_motion motion_after(leg_site site, const leg_spec *spec, const leg *planned)
{
    leg_plan at_60;
    site.time = spec->time;
    plan_leg(&site, spec, planned->start, planned->end, &at_60);
    if (!KINDS[spec->kind].carries_on && leg_length(&at_60.timed) == 0)
        return (leg_motion){.bearing = site.before.bearing};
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

/* A volley's whole quarters are split off, so that directions a quarter or a half apart differ by
 * an exact turn, and no rounding can spoil a shape's symmetry. */
static vec turn_of(const variant *what)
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
        .path = spec, .y_up = what->run->y_up, .pieces = pieces, .turn = turn_of(what)};
    site.before.bearing = site.turn;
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
        if (i < carried)
            site.before = motion_after(site, asked, timed);
        start = timed->end;
    }
    return spec->play == PLAY_YOYO ? 2 * frames : frames;
}
