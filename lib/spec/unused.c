#include "spec/unused.h"

#include <string.h>

/* Whether a row gives a setting another value than it would inherit. A spreadsheet that is filled
 * down, or filled with zeros, changes nothing. */
static bool changes(const choices *row, const levels *inherited, setting_id id)
{
    if (!choices_has(row, id))
        return false;
    if (id == SET_MARK || (id == SET_END_SPEED && level_of(inherited, id) == LEVELS))
        return true;
    if (SETTINGS[id].type == VALUE_NAME && id != SET_NAME)
        return strcmp(choices_name(row, id), given_name(inherited, id)) != 0;
    for (unsigned part = 0; part < setting_parts(id); part++)
        if (row->given[id][part] && row->values[id][part] != part_of(inherited, id, part))
            return true;
    return false;
}

static bool changes_from(const levels *from, const choices *row_above, setting_id id)
{
    levels inherited = *from;
    inherited.at[LEVEL_OWN] = row_above;
    return changes(from->at[LEVEL_OWN], &inherited, id);
}

bool unused_is_new(const levels *from, setting_id id)
{
    return changes_from(from, &NO_CHOICES, id);
}

static bool changes_default(const levels *from, const choices *row, setting_id id)
{
    levels defaults = *from;
    for (unsigned level = 0; level < LEVEL_DEFAULTS; level++)
        defaults.at[level] = &NO_CHOICES;
    return changes(row, &defaults, id);
}

static bool uses(const leg_spec *spec, setting_id id)
{
    return setting_applies(id, spec->kind) && (id != SET_END_SPEED || spec->settings.has[id]);
}

static bool report_unused(const choices *row, setting_id id, const leg_spec *spec, diag *report)
{
    setting_label label = choices_label(row, id, spec->where);
    if (setting_applies(id, spec->kind))
        return diag_invalid(report, spec->where,
                            "%s needs a leg that is timed by its speed; give a speed, or an ease "
                            "in its place",
                            label.text);
    if (!SETTINGS[id].is_detail)
        return diag_invalid(report, spec->where,
                            "%s does not apply to kind %s; remove it, or give another kind",
                            label.text, kind_name(spec->kind));
    diag_warning(report, spec->where, "%s does not apply to kind %s, and is ignored; remove it",
                 label.text, kind_name(spec->kind));
    return true;
}

bool unused_check_leg(const levels *from, leg_context context, const leg_spec *leg_of_row,
                      first_row_use *first, diag *report)
{
    const choices *own = from->at[LEVEL_OWN];
    bool is_wait = context.in_place && leg_of_row->settings.has[SET_FRAMES];
    bool inherits = leg_of_row->kind != KIND_FREE && !is_wait;
    bool valid = true;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        bool is_new = context.later && choices_has(own, id) && unused_is_new(from, id);
        if (uses(leg_of_row, id))
            first->used[id] |= !is_new && (inherits || choices_has(own, id));
        else if (is_new && changes_default(from, own, id))
            valid &= report_unused(own, id, leg_of_row, report);
    }
    return valid;
}

bool unused_check_first_row(const levels *from, const first_row_use *first,
                            const leg_spec *first_leg, diag *report)
{
    const choices *row = from->at[LEVEL_FIRST];
    bool valid = true;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (!first->used[id] && changes_default(from, row, id))
            valid &= report_unused(row, id, first_leg, report);
    return valid;
}

bool unused_check_point(const levels *from, const choices *leg_row, path_kind kind, place where,
                        diag *report)
{
    const choices *own = from->at[LEVEL_OWN];
    bool valid = true;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (id == SET_TO || id == SET_KIND || !changes_from(from, leg_row, id))
            continue;
        if (!setting_applies(id, kind))
            valid &= !changes_default(from, own, id) ||
                     report_unused(own, id, &(leg_spec){.where = where, .kind = kind}, report);
        else if (SETTINGS[id].scope == SCOPE_LEG)
            valid = diag_invalid(report, where,
                                 "%s cannot change here, as this row only adds a point to the %s; "
                                 "remove it, or start a leg here with frames or a speed",
                                 choices_label(own, id, where).text, kind_name(kind));
    }
    return valid;
}
