#include "spec/decide.h"

static const layer NO_SETTINGS;

/* As level_of, for a setting that may not apply to the leg. */
static unsigned level_for(const levels *from, const leg_spec *spec, setting_id id)
{
    return setting_applies(id, spec->kind) ? level_of(from, id) : LEVELS;
}

/* An option's fault is the command line's. */
static place blame(const leg_spec *spec, unsigned level)
{
    return level == LEVEL_OPTIONS ? COMMAND_LINE : spec->where;
}

static void warn_of_unused(const layer *own, const leg_spec *spec, diag *report)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (layer_has(own, id) && !setting_applies(id, spec->kind))
            diag_warning(report, spec->where,
                         "%s does not apply to kind %s, and is ignored; remove it",
                         layer_label(own, id, spec->where).text, kind_name(spec->kind));
}

static bool decide_timing(const levels *from, leg_spec *spec, diag *report)
{
    unsigned frames = level_for(from, spec, SET_FRAMES);
    unsigned gravity = level_for(from, spec, SET_GRAVITY);
    unsigned speed = level_of(from, SET_SPEED);
    if (frames <= gravity && frames <= speed) {
        spec->time.frames = value_of(from, SET_FRAMES);
    } else if (gravity <= speed) {
        spec->time.gravity = value_of(from, SET_GRAVITY);
        if (spec->time.gravity <= 0)
            return diag_invalid(report, blame(spec, gravity),
                                "gravity is %g: for kind %s it must be above 0, such as 0.25",
                                spec->time.gravity, kind_name(spec->kind));
    } else {
        spec->time.speed = value_of(from, SET_SPEED);
    }
    return true;
}

static bool decide_easing(const levels *from, leg_spec *spec, diag *report)
{
    bool by_speed = spec->time.frames == 0 && spec->time.gravity == 0;
    unsigned end_speed = level_for(from, spec, SET_END_SPEED);
    if (!by_speed && end_speed == LEVEL_OWN)
        diag_warning(report, spec->where,
                     "%s is ignored, as no speed sets this leg's timing; give a speed, or an ease "
                     "in its place",
                     layer_label(from->at[LEVEL_OWN], SET_END_SPEED, spec->where).text);
    unsigned eased = level_for(from, spec, SET_EASE);
    if (eased < LEVELS)
        spec->time.ease = (ease)value_of(from, SET_EASE);
    if (by_speed && end_speed < LEVELS && (!spec->time.ease || end_speed < eased)) {
        spec->time.ease = EASE_NONE;
        spec->time.has_end_speed = true;
        spec->time.end_speed = value_of(from, SET_END_SPEED);
    }
    if (by_speed && spec->time.speed + spec->time.end_speed == 0)
        return diag_invalid(report, blame(spec, level_of(from, SET_SPEED)),
                            "speed is 0, so kind %s would never arrive; give a speed above 0, such "
                            "as 3",
                            kind_name(spec->kind));
    return true;
}

static bool decide_lift(const levels *from, bool wait, leg_spec *spec, diag *report)
{
    unsigned distance = level_of(from, SET_MAX_DISTANCE);
    unsigned angles = level_of(from, SET_ANGLE_RANGE);
    unsigned to_beat = 1 + (wait ? LEVEL_OWN : distance < angles ? distance : angles);
    for (lift_rule rule = LIFT_HEIGHT; rule <= LIFT_BEND; rule++) {
        unsigned level = level_for(from, spec, lift_setting(rule));
        if (level < to_beat) {
            to_beat = level;
            spec->lift_rule = rule;
            spec->lift = value_of(from, lift_setting(rule));
        }
    }
    spec->angles = (angle_rule){value_of(from, SET_MAX_DISTANCE), part_of(from, SET_ANGLE_RANGE, 0),
                                part_of(from, SET_ANGLE_RANGE, 1)};
    if (spec->angles.angle_min > spec->angles.angle_max)
        return diag_invalid(report, spec->where,
                            "angle_min %g is above angle_max %g; give both, the smaller first",
                            spec->angles.angle_min, spec->angles.angle_max);
    spec->pace = (pace)value_of(from, SET_PACE);
    return true;
}

static void decide_wave(const levels *from, bool wait, leg_spec *spec)
{
    unsigned level = level_for(from, spec, SET_WAVE);
    if (level == LEVEL_OWN || (level < LEVELS && !wait))
        spec->wave = (wave){value_of(from, SET_WAVE), value_of(from, SET_CYCLES)};
}

static bool decide_free(levels from, bool later, leg_spec *spec, diag *report)
{
    if (later)
        from.at[LEVEL_FIRST] = from.at[LEVEL_OPTIONS] = from.at[LEVEL_CONFIG] = &NO_SETTINGS;
    if (level_of(&from, SET_FRAMES) == LEVELS)
        return diag_invalid(report, spec->where, "a free leg has no target to end it; give it %s",
                            later              ? "frames in its own row"
                            : spec->where.file ? "frames"
                                               : "--frames N");
    spec->time = (timing){
        .frames = value_of(&from, SET_FRAMES),
        .speed = value_of(&from, SET_SPEED),
        .gravity = value_of(&from, SET_GRAVITY),
        .has_end_speed = level_of(&from, SET_END_SPEED) < LEVELS,
        .end_speed = value_of(&from, SET_END_SPEED),
    };
    const layer *own = from.at[LEVEL_OWN];
    spec->free = (free_spec){
        .direction = value_of(&from, SET_DIRECTION),
        .turn = value_of(&from, SET_TURN),
        .keeps_direction = later && !layer_has(own, SET_DIRECTION),
        .keeps_speed = later && !layer_has(own, SET_SPEED),
        .keeps_gravity = later && !layer_has(own, SET_GRAVITY),
    };
    decide_wave(&from, false, spec);
    return true;
}

bool decide_leg(const levels *from, leg_context context, leg_spec *spec, diag *report)
{
    warn_of_unused(from->at[LEVEL_OWN], spec, report);
    if (spec->kind == KIND_FREE)
        return decide_free(*from, context.later, spec, report);
    if (!decide_timing(from, spec, report) || !decide_easing(from, spec, report))
        return false;
    bool wait = context.in_place && spec->time.frames != 0;
    decide_wave(from, wait, spec);
    if (setting_applies(SET_METRIC, spec->kind))
        spec->metric = (metric)value_of(from, SET_METRIC);
    spec->has_arrive = !wait && level_for(from, spec, SET_ARRIVE) < LEVELS;
    if (spec->has_arrive)
        spec->arrive = value_of(from, SET_ARRIVE);
    return !setting_applies(SET_HEIGHT, spec->kind) || decide_lift(from, wait, spec, report);
}
