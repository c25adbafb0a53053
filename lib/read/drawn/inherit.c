#include "read/drawn/inherit.h"

#include "base/word.h"
#include "curve/ease.h"

#include <stdio.h>
#include <string.h>

/* The setting with the highest rank wins. A group's rank is its depth plus 1. A shape's own
 * settings rank highest, and those of its template, or of what it copies, rank just below. */
enum { OWN_RANK = UINT16_MAX, LONGEST_VALUE = 255, CAUSE_BYTES = 160 };

typedef char value_copy[LONGEST_VALUE + 1];

static const char *trimmed_value(const typed_setting *typed, value_copy copy)
{
    bool fits = snprintf(copy, sizeof(value_copy), "%s", typed->value) <= LONGEST_VALUE;
    return fits ? word_trim(copy) : typed->value;
}

/* What a route does with a setting. One that would have changed the table is never ignored. */
typedef struct {
    enum { USED, IGNORED, REFUSED, UNKNOWN } fate;
    setting_id id;
    char cause[CAUSE_BYTES];
} verdict;

static verdict unusable(bool is_harmless, const char *cause)
{
    verdict result = {.fate = is_harmless ? IGNORED : REFUSED};
    (void)snprintf(result.cause, sizeof result.cause, "%s", cause);
    return result;
}

static verdict for_run(bool is_harmless, const char *option)
{
    char cause[CAUSE_BYTES];
    (void)snprintf(cause, sizeof cause, "it is for a whole run; remove it, and give --%s", option);
    return unusable(is_harmless, cause);
}

static verdict judge(const typed_setting *typed, run_settings run)
{
    bool is_idle = typed_asks_nothing(typed);
    setting_id id;
    if (typed->is_unset)
        return unusable(true, "none of its members is set, and a class's defaults are not read");
    if (word_matches(typed->key, WAIT_KEY))
        return unusable(is_idle, "only a stop waits; put it on a Tiled point or an SVG circle");
    if (word_matches(typed->key, "scale"))
        return for_run(is_idle || run.has_scale, "scale");
    if (!typed_find_setting(typed->key, &id))
        return (verdict){.fate = UNKNOWN};
    const setting *about = &SETTINGS[id];
    if (about->scope == SCOPE_RUN)
        return for_run(is_idle || choices_has(run.options, id) || choices_has(run.config, id) ||
                           word_equals(typed->value, about->preset ? about->preset : "false"),
                       about->option);
    if (id == SET_NAME || id == SET_FROM || id == SET_TO)
        return unusable(id == SET_NAME, "a shape has its own name and points; remove it");
    /* A setting that has a default only tunes another kind of path, as pace does an arc. */
    if (!setting_applies(id, KIND_ROUTE))
        return unusable(is_idle || about->preset, "it does not apply to a drawn route; remove it");
    return (verdict){.fate = USED, .id = id};
}

static bool refuse(const typed_setting *typed, run_settings run, diag *report)
{
    verdict found = judge(typed, run);
    return found.fate == UNKNOWN ? typed_refuse_unknown(typed, report)
                                 : typed_refuse(typed, found.cause, report);
}

static void note_ignored(typed_setting typed, const char *cause, diag *report)
{
    typed.is_lenient = true;
    typed_ignore(&typed, cause, report);
}

/* At one level, arc_speed beats arcSpeed, and then a property beats a member of a class. */
static int strength_of(const typed_setting *typed)
{
    return 2 * !typed->is_loose + !typed->is_member;
}

/* An empty value is none, as an empty cell is. */
static void offer(pick *held, const typed_setting *typed, uint16_t rank, diag *report)
{
    value_copy copy;
    if (rank < held->rank || !*trimmed_value(typed, copy))
        return;
    if (!held->rank || rank > held->rank) {
        *held = (pick){*typed, rank, false};
        return;
    }
    int lead = strength_of(typed) - strength_of(&held->giver);
    bool differs = strcmp(held->giver.value, typed->value) != 0;
    if (differs && lead)
        note_ignored(lead > 0 ? held->giver : *typed, "it is given again beside it; keep one",
                     report);
    if (lead > 0)
        *held = (pick){*typed, rank, false};
    held->is_disputed |= differs && !lead;
}

/* If a shape's own setting has no effect, the resolver warns. Any other gets a note here. */
static bool is_own(const typed_setting *typed, uint16_t rank)
{
    return rank == OWN_RANK && !typed->is_lenient;
}

/* Returns false after refusing a setting of the shape itself. */
static bool lay_over(heritage *self, const typed_list *settings, uint16_t nearest, run_settings run,
                     diag *report)
{
    bool valid = true;
    for (size_t i = 0; i < settings->count; i++) {
        const typed_setting *typed = &settings->items[i];
        if (typed_is_empty(typed))
            continue;
        verdict found = judge(typed, run);
        if (found.fate == USED)
            offer(&self->of[found.id], typed, (uint16_t)(nearest - typed->distance), report);
        else if (found.fate == IGNORED)
            typed_ignore(typed, found.cause, report);
        else if (nearest == OWN_RANK)
            valid = refuse(typed, run, report);
        else
            self->refused = *typed;
    }
    return valid;
}

void inherit_from_group(heritage *self, drawn_group group, const typed_list *settings,
                        run_settings run, diag *report)
{
    lay_over(self, settings, (uint16_t)(group.depth + 1), run, report);
}

/* Of two rivals, such as frames and speed, the one nearer to the shape wins. If they are equally
 * near, both stay, and a later check reports the clash. */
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

static bool gives_frames(run_settings run)
{
    return choices_has(run.options, SET_FRAMES) ||
           (!choices_has(run.options, SET_SPEED) && choices_has(run.config, SET_FRAMES));
}

static bool settle_rivals(heritage *self, run_settings run, diag *report)
{
    pick *frames = &self->of[SET_FRAMES];
    pick *speed = &self->of[SET_SPEED];
    pick *eased = &self->of[SET_EASE];
    pick *end_speed = &self->of[SET_END_SPEED];
    keep_nearer(frames, speed);
    bool by_frames = frames->rank || (gives_frames(run) && !speed->rank);
    bool has_ease = is_eased(eased);
    if (by_frames && end_speed->rank > (has_ease ? eased->rank : 0) &&
        (has_ease || !is_own(&end_speed->giver, end_speed->rank))) {
        static const char CAUSE[] = "frames and no speed set a route's timing; give a speed";
        /* Frames that are set nearer to the shape, or for the whole run, override end_speed. */
        if (frames->rank && frames->rank <= end_speed->rank && !has_ease &&
            !typed_asks_nothing(&end_speed->giver))
            return typed_refuse(&end_speed->giver, CAUSE, report);
        note_ignored(end_speed->giver, CAUSE, report);
        end_speed->rank = 0;
    }
    if (has_ease)
        keep_nearer(eased, end_speed);
    return true;
}

static bool check_pick(const pick *chosen, diag *report)
{
    if (chosen->is_disputed)
        return typed_refuse(&chosen->giver, "it is given twice, with different values; keep one",
                            report);
    if (!chosen->giver.wrong_type)
        return true;
    char cause[CAUSE_BYTES];
    (void)snprintf(cause, sizeof cause, "its type is %s; make it a string, an int or a float",
                   diag_excerpt(chosen->giver.wrong_type).text);
    return typed_refuse(&chosen->giver, cause, report);
}

static bool set_value(choices *own, setting_id id, const pick *chosen, diag *report)
{
    if (!check_pick(chosen, report))
        return false;
    const typed_setting *typed = &chosen->giver;
    diag_checkpoint before = diag_here(report);
    value_copy copy;
    excerpt label = diag_excerpt(typed->label);
    bool valid = choices_set(own, id, trimmed_value(typed, copy),
                             (origin){typed->where, label.text, 0}, report);
    forget_repeats(report, before);
    return valid;
}

static bool check_kind(const typed_setting *typed, path_kind kind, const drawn_shape *shape,
                       diag *report)
{
    bool has_curves = false;
    for (size_t i = 0; i < shape->piece_count; i++)
        has_curves |= shape->pieces[i].kind != PIECE_STRAIGHT;
    static const char ONLY_ROUTES[] = "a drawn shape is a route or a spline; remove it";
    /* Kind line, or kind arc on a curved shape, only describes what was drawn. */
    if (kind == KIND_LINE || (kind == KIND_ARC && has_curves))
        note_ignored(*typed, ONLY_ROUTES, report);
    else if (!kind_joins_rows(kind))
        return typed_refuse(typed, ONLY_ROUTES, report);
    else if (kind == KIND_SPLINE && has_curves)
        note_ignored(*typed, "a shape that has curves is not smoothed", report);
    return true;
}

bool inherit_for_shape(heritage from, const drawn_shape *shape, run_settings run, choices *own,
                       diag *report)
{
    bool valid = !from.refused.label || refuse(&from.refused, run, report);
    valid = lay_over(&from, shape->settings, OWN_RANK, run, report) && valid;
    valid = settle_rivals(&from, run, report) && valid;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        if (from.of[id].rank)
            valid = set_value(own, id, &from.of[id], report) && valid;
    const pick *kind = &from.of[SET_KIND];
    if (!valid || (kind->rank &&
                   !check_kind(&kind->giver, (path_kind)own->values[SET_KIND][0], shape, report)))
        return false;
    const pick *rival = &from.of[SET_END_SPEED];
    diag_checkpoint before = diag_here(report);
    valid = choices_check(own, rival->rank ? rival->giver.where : shape->where, report);
    forget_repeats(report, before);
    return valid;
}

static bool set_wait(drawn_stop *stop, const pick *chosen, diag *report)
{
    if (!check_pick(chosen, report))
        return false;
    const typed_setting *typed = &chosen->giver;
    value_copy copy;
    number frames;
    if (number_parse(trimmed_value(typed, copy), &frames) && frames.decimal_sign != ',' &&
        frames.value >= 0 && frames.value <= (double)MAX_FRAMES &&
        frames.value == floor(frames.value)) {
        stop->wait = (uint32_t)frames.value;
        return true;
    }
    diag_checkpoint before = diag_here(report);
    diag_error(report, typed->where,
               "%s is \"%s\": it must be a whole number of frames from 0 to %d, such as 60",
               diag_excerpt(typed->label).text, diag_excerpt(typed->value).text, MAX_FRAMES);
    forget_repeats(report, before);
    return false;
}

/* Refuses a route's setting on a stop. A member of a Tiled class is only ignored, since one class
 * may serve both routes and stops. */
static bool check_misplaced(const typed_setting *typed, diag *report)
{
    static const char CAUSE[] = "a stop has only a mark and a wait; put it on the route";
    if (!typed->is_unset && !typed_is_known(typed))
        return typed_refuse_unknown(typed, report);
    if (!typed->is_lenient && !typed_asks_nothing(typed))
        return typed_refuse(typed, CAUSE, report);
    typed_ignore(typed, CAUSE, report);
    return true;
}

bool inherit_for_stop(const typed_list *settings, drawn_stop *stop, diag *report)
{
    pick mark = {0};
    pick wait = {0};
    bool valid = true;
    for (size_t i = 0; i < settings->count; i++) {
        const typed_setting *typed = &settings->items[i];
        if (typed_is_for_stop(typed))
            offer(word_matches(typed->key, WAIT_KEY) ? &wait : &mark, typed,
                  (uint16_t)(OWN_RANK - typed->distance), report);
        else if (!typed_is_empty(typed))
            valid = check_misplaced(typed, report) && valid;
    }
    choices named = {0};
    valid = (!mark.rank || set_value(&named, SET_MARK, &mark, report)) && valid;
    (void)snprintf(stop->mark, sizeof stop->mark, "%s", choices_name(&named, SET_MARK));
    return (!wait.rank || set_wait(stop, &wait, report)) && valid;
}
