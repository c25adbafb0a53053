#include "spec/describe.h"

static void describe_value(const path_spec *path, field slot, double value, describer to)
{
    const setting *about = &SETTINGS[slot.id];
    const char *column = about->columns[slot.part];
    switch (about->type) {
    case VALUE_NAME:
        to.take(to.context, column, path_text(path, slot.id), 0);
        break;
    case VALUE_WORD:
        to.take(to.context, column, about->words[(size_t)value], 0);
        break;
    case VALUE_EASE:
        to.take(to.context, column, ease_name((ease)value).text, 0);
        break;
    case VALUE_FLAG:
        to.take(to.context, column, value != 0 ? "true" : "false", 0);
        break;
    case VALUE_REAL:
    case VALUE_WHOLE:
    case VALUE_HALVES:
        to.take(to.context, column, NULL, value);
    }
}

static void describe(const path_spec *path, const decided *settings, describer to)
{
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (!settings->has[id] || (SETTINGS[id].hides_zero && decided_value(settings, id) == 0))
            continue;
        for (unsigned part = 0; part < setting_parts(id); part++)
            describe_value(path, (field){id, part}, settings->values[id][part], to);
    }
}

void describe_path(const path_spec *path, describer to)
{
    decided shown = path->settings;
    if (setting_applies(SET_FROM, path->legs[0].kind))
        decided_set(&shown, SET_FROM, path->from.x, path->from.y);
    describe(path, &shown, to);
}

void describe_leg(const path_spec *path, size_t index, describer to)
{
    const leg_spec *spec = &path->legs[index];
    decided shown = spec->settings;
    decided_set(&shown, SET_KIND, spec->kind, 0);
    if (setting_applies(SET_TO, spec->kind))
        decided_set(&shown, SET_TO, spec->to.x, spec->to.y);
    describe(path, &shown, to);
}
