#include "bake/describe.h"

static void give_number(describer to, setting_id id, double value)
{
    to.take(to.context, SETTINGS[id].columns[0], NULL, value);
}

static void give_pair(describer to, setting_id id, double first, double second)
{
    give_number(to, id, first);
    to.take(to.context, SETTINGS[id].columns[1], NULL, second);
}

static void give_choice(describer to, setting_id id, unsigned choice)
{
    to.take(to.context, SETTINGS[id].columns[0], SETTINGS[id].choices[choice], 0);
}

void describe_path(const path_spec *spec, describer to)
{
    path_kind kind = spec->legs[0].kind;
    if (setting_applies(SET_REACH, kind))
        give_pair(to, SET_REACH, spec->reach_x, spec->reach_y);
    if (!kind_is_leg(kind))
        return;
    give_pair(to, SET_FROM, spec->from.x, spec->from.y);
    if (spec->count > 1) {
        give_number(to, SET_COUNT, spec->count);
        give_number(to, SET_SPREAD, spec->spread);
    }
    if (spec->directions)
        give_number(to, SET_DIRECTIONS, spec->directions);
    if (spec->play != PLAY_FORWARD)
        give_choice(to, SET_PLAY, spec->play);
}

static void describe_timing(const leg_spec *spec, describer to)
{
    const timing *time = &spec->time;
    if (time->frames != 0)
        give_number(to, SET_FRAMES, time->frames);
    if (spec->kind == KIND_FREE ? !spec->free.keeps_speed : time->frames == 0 && time->gravity == 0)
        give_number(to, SET_SPEED, time->speed);
    if (time->has_end_speed)
        give_number(to, SET_END_SPEED, time->end_speed);
    if (time->gravity != 0)
        give_number(to, SET_GRAVITY, time->gravity);
    if (time->ease)
        to.take(to.context, SETTINGS[SET_EASE].columns[0], ease_name(time->ease).text, 0);
}

static void describe_lift(const leg_spec *spec, describer to)
{
    if (spec->lift_rule == LIFT_BY_ANGLE) {
        give_number(to, SET_MAX_DISTANCE, spec->angles.max_distance);
        give_pair(to, SET_ANGLE_RANGE, spec->angles.angle_min, spec->angles.angle_max);
    } else {
        give_number(to, lift_setting(spec->lift_rule), spec->lift);
    }
    if (spec->pace != PACE_BALLISTIC)
        give_choice(to, SET_PACE, spec->pace);
}

void describe_leg(const leg_spec *spec, describer to)
{
    if (setting_applies(SET_TO, spec->kind))
        give_pair(to, SET_TO, spec->to.x, spec->to.y);
    give_choice(to, SET_KIND, spec->kind);
    if (setting_applies(SET_HEIGHT, spec->kind))
        describe_lift(spec, to);
    describe_timing(spec, to);
    if (spec->kind == KIND_FREE && !spec->free.keeps_direction)
        give_number(to, SET_DIRECTION, spec->free.direction);
    if (spec->free.turn != 0)
        give_number(to, SET_TURN, spec->free.turn);
    if (spec->metric != METRIC_EUCLID)
        give_choice(to, SET_METRIC, spec->metric);
    if (spec->has_arrive)
        give_number(to, SET_ARRIVE, spec->arrive);
    if (spec->wave.size != 0) {
        give_number(to, SET_WAVE, spec->wave.size);
        give_number(to, SET_CYCLES, spec->wave.cycles);
    }
}
