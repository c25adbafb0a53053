#include "drawn/inherit.h"

#include "curve/ease.h"
#include "spec/word.h"

#include <stdio.h>
#include <string.h>

/* A group's rank is its depth and one. A shape's own settings have the highest, and those of a
 * template or a copy rank just below. */
enum { OWN_RANK = UINT16_MAX, LONGEST_VALUE = 255, CAUSE_BYTES = 160 };

typedef char value_copy[LONGEST_VALUE + 1];

static const char *trimmed_value(const typed_setting *typed, value_copy copy)
{
    bool fits = snprintf(copy, sizeof(value_copy), "%s", typed->value) <= LONGEST_VALUE;
    return fits ? word_trim(copy) : typed->value;
}

/* A setting goes by its option's name, or by its column's. */
static bool find_setting(const char *key, setting_id *id)
{
    field column;
    if (setting_find_option(key, id))
        return true;
    if (!setting_find_column(key, &column) || setting_parts(column.id) != 1)
        return false;
    *id = column.id;
    return true;
}

static void ignore_unknown(const typed_setting *typed, diag *report)
{
    char cause[CAUSE_BYTES] = "there is no such setting; arcbake --help lists them";
    const char *meant =
        word_slips(typed->key, WAIT_KEY) ? WAIT_KEY : setting_suggest_option(typed->key);
    if (meant)
        (void)snprintf(cause, sizeof cause, "there is no such setting; did you mean %s?", meant);
    typed_ignore(typed, cause, report);
}

static void ignore_for_run(const typed_setting *typed, const char *option, diag *report)
{
    char cause[CAUSE_BYTES];
    (void)snprintf(cause, sizeof cause, "it is for a whole run; give --%s", option);
    typed_ignore(typed, cause, report);
}

/* Finds the setting that is meant, or says why a route has no use for it. */
static bool is_for_route(const typed_setting *typed, setting_id *id, diag *report)
{
    if (typed->obstacle)
        typed_ignore(typed, typed->obstacle, report);
    else if (word_matches(typed->key, WAIT_KEY))
        typed_ignore(typed, "only a stop waits; put it on a Tiled point or an SVG circle", report);
    else if (word_matches(typed->key, "scale"))
        ignore_for_run(typed, "scale", report);
    else if (!find_setting(typed->key, id))
        ignore_unknown(typed, report);
    else if (SETTINGS[*id].scope == SCOPE_RUN)
        ignore_for_run(typed, SETTINGS[*id].option, report);
    else if (*id == SET_NAME || *id == SET_FROM || *id == SET_TO)
        typed_ignore(typed, "a shape has its own name and points; remove it", report);
    else
        return true;
    return false;
}

static void note_ignored(typed_setting typed, const char *cause, diag *report)
{
    typed.is_lenient = true;
    typed_ignore(&typed, cause, report);
}

/* An empty value is none, as an empty cell is. Of two at one level, the later counts. */
static void offer(pick *held, const typed_setting *typed, uint16_t rank, diag *report)
{
    value_copy copy;
    if (rank < held->rank || !*trimmed_value(typed, copy))
        return;
    if (held->rank && rank == held->rank && strcmp(held->giver.value, typed->value) != 0)
        note_ignored(held->giver, "it is given again beside it; keep one", report);
    *held = (pick){*typed, rank};
}

/* The resolver warns of a shape's own setting that has no effect. Other ones get a note here. */
static bool is_own(const typed_setting *typed, uint16_t rank)
{
    return rank == OWN_RANK && !typed->is_lenient;
}

static void lay_over(heritage *self, const typed_list *settings, uint16_t nearest, diag *report)
{
    for (size_t i = 0; i < settings->count; i++) {
        const typed_setting *typed = &settings->items[i];
        uint16_t rank = (uint16_t)(nearest - typed->distance);
        setting_id id;
        if (!is_for_route(typed, &id, report))
            continue;
        if (setting_applies(id, KIND_ROUTE) || is_own(typed, rank))
            offer(&self->of[id], typed, rank, report);
        else if (!typed_is_empty(typed))
            note_ignored(*typed, "it does not apply to a drawn route; remove it", report);
    }
}

void inherit_from_group(heritage *self, drawn_group group, const typed_list *settings, diag *report)
{
    lay_over(self, settings, (uint16_t)(group.depth + 1), report);
}

/* Of two settings that count as one, the nearer wins. Both stay if they are at one level, and that
 * is an error later. */
static void keep_nearer(pick *one, pick *other)
{
    if (one->rank != other->rank)
        (one->rank < other->rank ? one : other)->rank = 0;
}

static bool is_eased(const pick *eased)
{
    if (!eased->rank)
        return false;
    value_copy copy;
    const char *name = trimmed_value(&eased->giver, copy);
    ease found = EASE_NONE;
    return !ease_named(name, strlen(name), &found) || found != EASE_NONE;
}

static void settle_rivals(heritage *self, bool run_gives_frames, diag *report)
{
    pick *frames = &self->of[SET_FRAMES];
    pick *speed = &self->of[SET_SPEED];
    pick *eased = &self->of[SET_EASE];
    pick *end_speed = &self->of[SET_END_SPEED];
    keep_nearer(frames, speed);
    bool by_frames = frames->rank || (run_gives_frames && !speed->rank);
    bool has_ease = is_eased(eased);
    if (by_frames && end_speed->rank > (has_ease ? eased->rank : 0) &&
        (has_ease || !is_own(&end_speed->giver, end_speed->rank))) {
        note_ignored(end_speed->giver, "frames and no speed set a route's timing", report);
        end_speed->rank = 0;
    }
    if (has_ease)
        keep_nearer(eased, end_speed);
}

static bool set_value(layer *own, setting_id id, const typed_setting *typed, diag *report)
{
    diag_mark before = diag_here(report);
    value_copy copy;
    excerpt label = diag_excerpt(typed->label);
    bool valid = layer_set(own, id, trimmed_value(typed, copy),
                           (origin){typed->where, label.text, 0}, report);
    forget_repeats(report, before);
    return valid;
}

static void check_kind(const typed_setting *typed, path_kind kind, const drawn_shape *shape,
                       diag *report)
{
    bool has_curves = false;
    for (size_t i = 0; i < shape->piece_count; i++)
        has_curves |= shape->pieces[i].kind != PIECE_STRAIGHT;
    if (!kind_joins_rows(kind))
        note_ignored(*typed, "a drawn shape is a route or a spline; remove it", report);
    else if (kind == KIND_SPLINE && has_curves)
        note_ignored(*typed, "a shape that has curves is not smoothed", report);
}

bool inherit_for_shape(heritage from, const drawn_shape *shape, bool run_gives_frames, layer *own,
                       diag *report)
{
    lay_over(&from, shape->settings, OWN_RANK, report);
    settle_rivals(&from, run_gives_frames, report);
    bool valid = true;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (from.of[id].rank)
            valid = set_value(own, id, &from.of[id].giver, report) && valid;
    if (!valid)
        return false;
    if (from.of[SET_KIND].rank)
        check_kind(&from.of[SET_KIND].giver, (path_kind)own->values[SET_KIND][0], shape, report);
    const pick *rival = &from.of[SET_END_SPEED];
    diag_mark before = diag_here(report);
    valid = layer_check(own, rival->rank ? rival->giver.where : shape->where, report);
    forget_repeats(report, before);
    return valid;
}

static bool set_wait(drawn_stop *stop, const typed_setting *typed, diag *report)
{
    value_copy copy;
    number frames;
    if (number_parse(trimmed_value(typed, copy), &frames) && frames.decimal_sign != ',' &&
        frames.value >= 0 && frames.value <= (double)MAX_FRAMES &&
        frames.value == floor(frames.value)) {
        stop->wait = (uint32_t)frames.value;
        return true;
    }
    diag_mark before = diag_here(report);
    diag_error(report, typed->where,
               "%s is \"%s\": it must be a whole number of frames from 0 to %d, such as 60",
               diag_excerpt(typed->label).text, diag_excerpt(typed->value).text, MAX_FRAMES);
    forget_repeats(report, before);
    return false;
}

bool inherit_for_stop(const typed_list *settings, drawn_stop *stop, diag *report)
{
    pick mark = {0};
    pick wait = {0};
    for (size_t i = 0; i < settings->count; i++) {
        const typed_setting *typed = &settings->items[i];
        setting_id id;
        if (typed_is_for_stop(typed))
            offer(word_matches(typed->key, WAIT_KEY) ? &wait : &mark, typed,
                  (uint16_t)(OWN_RANK - typed->distance), report);
        else if (!typed_is_empty(typed) && is_for_route(typed, &id, report))
            typed_ignore(typed, "a stop has only a mark and a wait; put it on the route", report);
    }
    layer named = {0};
    bool valid = !mark.rank || set_value(&named, SET_MARK, &mark.giver, report);
    memcpy(stop->mark, named.mark, sizeof stop->mark);
    return (!wait.rank || set_wait(stop, &wait.giver, report)) && valid;
}
