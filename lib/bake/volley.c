#include "bake/volley.h"

#include "bake/names.h"
#include "bake/rows.h"
#include "bake/sample.h"

#include <string.h>

static bool check_layout(const path_spec *spec, diag *report)
{
    static const setting_id LAYOUT[] = {SET_NUMBER, SET_AXES, SET_STORE};
    for (size_t i = 0; i < sizeof LAYOUT / sizeof *LAYOUT; i++) {
        const setting *about = &SETTINGS[LAYOUT[i]];
        size_t word = (size_t)decided_value(&spec->settings, LAYOUT[i]);
        if (word)
            return diag_invalid(report, spec->legs[0].where,
                                "volley %s has a layout of its own, and cannot take %s %s; remove "
                                "that, or give a count in place of directions",
                                spec->name, about->option, about->words[word]);
    }
    return !spec->settings.has[SET_LIST] ||
           diag_invalid(report, spec->legs[0].where,
                        "volley %s cannot be in the list %s; take it out, or give a count in place "
                        "of directions",
                        spec->name, path_text(spec, SET_LIST));
}

bool volley_check_settings(const path_spec *spec, const run_spec *run, diag *report)
{
    place where = spec->legs[0].where;
    if (spec->count > 1)
        return diag_invalid(report, where,
                            "volley %s has both %u directions and a count of %lu; drop the count, "
                            "as a volley gets its count when it is fired",
                            spec->name, spec->directions, (unsigned long)spec->count);
    if (spec->play == PLAY_REVERSE)
        return diag_invalid(
            report, where,
            "volley %s starts where it is fired, so it cannot play in reverse; give "
            "a count in place of directions, or play it forward",
            spec->name);
    if (run->absolute)
        return diag_invalid(report, where,
                            "volley %s holds offsets from where it is fired; drop --absolute, or "
                            "bake it in a run of its own",
                            spec->name);
    return check_layout(spec, report);
}

static void note_frames(const path_spec *spec, const workspace *room)
{
    for (size_t i = 0; i < spec->leg_count; i++)
        room->leg_frames[i] = room->legs[i].timed.frames;
}

/* False for a direction that is endless. */
static bool plan_direction(const variant *direction, const workspace *room)
{
    if (!(plan_path(direction, room->legs, room->pieces) < HUGE_VAL))
        return false;
    for (size_t i = 0; i < direction->spec->leg_count; i++)
        if (room->legs[i].timed.frames != room->leg_frames[i])
            leg_stretch(&room->legs[i].timed, room->leg_frames[i]);
    return true;
}

bool volley_fill(const variant *what, const workspace *room, table *out, diag *report)
{
    const path_spec *spec = what->spec;
    char name[VARIANT_NAME_BYTES];
    note_frames(spec, room);
    for (variant turned = *what; turned.member < spec->directions; turned.member++) {
        turned.name = names_variant(name, spec->name, turned.member, spec->directions, what->twin);
        if (!plan_direction(&turned, room))
            return diag_error(report, spec->legs[0].where, "path %s is endless; lower its arc",
                              turned.name);
        table path = table_path(out, turned.member);
        if (!sample_fill(&turned, room, &path, report))
            return false;
        memcpy(out->start, path.start, sizeof out->start);
        if (turned.member == 0)
            memcpy(out->start_rounds_up, path.start_rounds_up, sizeof out->start_rounds_up);
    }
    out->folds = rows_find_folds(out);
    return true;
}
