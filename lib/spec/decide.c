#include "spec/decide.h"

#include <stdio.h>

static void take_scope(const levels *from, setting_scope scope, path_kind kind, decided *out)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].scope == scope && setting_applies(id, kind) && level_of(from, id) < LEVELS)
            decided_set(out, id, part_of(from, id, 0), part_of(from, id, 1));
}

/* The level that gave a leg a setting, or LEVELS if the leg does not have it. */
static unsigned level_for(const levels *from, const leg_spec *spec, setting_id id)
{
    return spec->settings.has[id] ? level_of(from, id) : LEVELS;
}

/* Of `count` rivals, keeps the one from the highest level, and in a tie the earliest. */
static void keep_one(const levels *from, leg_spec *spec, const setting_id *rivals, size_t count)
{
    setting_id winner = rivals[0];
    for (size_t i = 1; i < count; i++)
        if (level_for(from, spec, rivals[i]) < level_for(from, spec, winner))
            winner = rivals[i];
    for (size_t i = 0; i < count; i++)
        if (rivals[i] != winner)
            decided_drop(&spec->settings, rivals[i]);
}

/* A fault in an option is reported for the command line, and not for the row. */
static place blame(const levels *from, const leg_spec *spec, setting_id id)
{
    return level_of(from, id) == LEVEL_OPTIONS ? COMMAND_LINE : spec->where;
}

static bool decide_timing(const levels *from, leg_spec *spec, diag *report)
{
    decided *settings = &spec->settings;
    keep_one(from, spec, (setting_id[]){SET_FRAMES, SET_GRAVITY, SET_SPEED}, 3);
    if (!settings->has[SET_SPEED])
        decided_drop(settings, SET_END_SPEED);
    if (spec_timing(spec).ease != EASE_NONE)
        keep_one(from, spec, (setting_id[]){SET_EASE, SET_END_SPEED}, 2);
    timing time = spec_timing(spec);
    if (settings->has[SET_GRAVITY] && time.gravity <= 0)
        return diag_invalid(report, blame(from, spec, SET_GRAVITY),
                            "gravity is %g: for kind %s it must be above 0, such as 0.25",
                            time.gravity, kind_name(spec->kind));
    if (settings->has[SET_SPEED] && time.speed + time.end_speed == 0)
        return diag_invalid(report, blame(from, spec, SET_SPEED),
                            "speed is 0, so kind %s would never arrive; give a speed above 0, such "
                            "as 3",
                            kind_name(spec->kind));
    return true;
}

static bool decide_lift(const levels *from, leg_spec *spec, diag *report)
{
    angle_rule angles = spec_angles(spec);
    if (angles.angle_min > angles.angle_max)
        return diag_invalid(report, spec->where,
                            "angle_min %g is above angle_max %g; give both, the smaller first",
                            angles.angle_min, angles.angle_max);
    decided *settings = &spec->settings;
    keep_one(from, spec,
             (setting_id[]){SET_HEIGHT, SET_APEX, SET_BEND, SET_LAUNCH, SET_MAX_DISTANCE,
                            SET_ANGLE_RANGE},
             6);
    if (spec->kind == KIND_LOB && settings->has[SET_LAUNCH])
        return diag_invalid(report, spec->where,
                            "a lob table cannot keep launch %g, as it lifts a throw upward as much "
                            "as one downward; give it a height, an apex or an angle range instead",
                            decided_value(settings, SET_LAUNCH));
    /* The angle rule is two settings, and either wins for both. */
    if (settings->has[SET_MAX_DISTANCE] || settings->has[SET_ANGLE_RANGE]) {
        decided_set(settings, SET_MAX_DISTANCE, angles.max_distance, 0);
        decided_set(settings, SET_ANGLE_RANGE, angles.angle_min, angles.angle_max);
    }
    return true;
}

static void drop_inherited(const levels *from, decided *settings, const setting_id *ids,
                           size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (level_of(from, ids[i]) != LEVEL_OWN)
            decided_drop(settings, ids[i]);
}

/* A wait stands still, unless its own row gives it a lift or a wave. */
static void decide_wait(const levels *from, leg_spec *spec)
{
    drop_inherited(from, &spec->settings,
                   (setting_id[]){SET_HEIGHT, SET_APEX, SET_BEND, SET_LAUNCH, SET_WAVE}, 5);
    decided_drop(&spec->settings, SET_ARRIVE);
}

/* A later free leg goes on with the speed and direction that the leg before ended with. */
static bool decide_free(const levels *from, bool later, leg_spec *spec, diag *report)
{
    if (later)
        drop_inherited(from, &spec->settings, (setting_id[]){SET_SPEED, SET_DIRECTION}, 2);
    return spec->settings.has[SET_FRAMES] ||
           diag_invalid(report, spec->where, "a free leg has no target to end it; give it %s",
                        later              ? "frames in its own row"
                        : spec->where.file ? "frames"
                                           : "--frames N");
}

static bool decide_targeted(const levels *from, bool in_place, leg_spec *spec, diag *report)
{
    if (!decide_timing(from, spec, report))
        return false;
    if (in_place && spec->settings.has[SET_FRAMES])
        decide_wait(from, spec);
    return !spec_has_angles(spec) || decide_lift(from, spec, report);
}

bool decide_leg(const levels *from, leg_context context, leg_spec *spec, diag *report)
{
    levels heeded = *from;
    bool is_free = spec->kind == KIND_FREE;
    if (is_free && context.later)
        heeded.at[LEVEL_FIRST] = heeded.at[LEVEL_OPTIONS] = heeded.at[LEVEL_CONFIG] = &NO_CHOICES;
    take_scope(&heeded, SCOPE_LEG, spec->kind, &spec->settings);
    decided_drop(&spec->settings, SET_KIND);
    decided_drop(&spec->settings, SET_TO);
    bool valid = is_free ? decide_free(&heeded, context.later, spec, report)
                         : decide_targeted(&heeded, context.in_place, spec, report);
    if (decided_value(&spec->settings, SET_WAVE) == 0)
        decided_drop(&spec->settings, SET_CYCLES);
    return valid;
}

/* A volley has one layout and is in no list, so like an aim or lob table it inherits neither. What
 * its own row asks for is kept, for the baker to refuse. */
static void decide_volley(const levels *from, decided *settings)
{
    if (decided_value(settings, SET_NUMBER) != (double)NUMBER_BYTE)
        decided_drop(settings, SET_NUMBER);
    drop_inherited(from, settings, (setting_id[]){SET_NUMBER, SET_AXES, SET_STORE, SET_LIST}, 4);
}

void decide_path(const levels *from, path_spec *path)
{
    decided *settings = &path->settings;
    *settings = (decided){0};
    take_scope(from, SCOPE_PATH, path->legs[0].kind, settings);
    take_scope(from, SCOPE_RUN, path->legs[0].kind, settings);
    decided_drop(settings, SET_NAME);
    decided_drop(settings, SET_FROM);
    if (settings->has[SET_DIRECTIONS])
        decide_volley(from, settings);
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].type == VALUE_NAME)
            (void)snprintf(path->names[setting_name_slot(id)], sizeof *path->names, "%s",
                           settings->has[id] ? given_name(from, id) : "");
    path->count = (uint32_t)value_of(from, SET_COUNT);
    path->spread = value_of(from, SET_SPREAD);
    path->directions = (uint16_t)decided_value(settings, SET_DIRECTIONS);
    path->number = (number_format)value_of(from, SET_NUMBER);
    path->play = (play_order)value_of(from, SET_PLAY);
    path->reach_x = (uint16_t)part_of(from, SET_REACH, 0);
    path->reach_y = (uint16_t)part_of(from, SET_REACH, 1);
    if (path->count == 1) {
        decided_drop(settings, SET_COUNT);
        decided_drop(settings, SET_SPREAD);
    }
}
