#include "spec/choices.h"

#include "base/array.h"
#include "base/word.h"
#include "curve/ease.h"
#include "spec/misspelt.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RULE_BYTES = 300, LONGEST_PAIR = 255 };

const choices NO_CHOICES = {0};

static bool refuse(origin from, const char *text, const char *rule, diag *report)
{
    if (from.column)
        return diag_invalid(report, from.where, "column %zu (%s) is \"%s\": %s", from.column,
                            from.label, diag_excerpt(text).text, rule);
    return diag_invalid(report, from.where, "%s is \"%s\": %s", from.label, diag_excerpt(text).text,
                        rule);
}

/* `part` is the value to give an example of; -1 is the whole setting. */
static void describe_number(setting_id id, int part, char rule[RULE_BYTES])
{
    const setting *about = &SETTINGS[id];
    const char *example = about->preset ? about->preset : about->example;
    bool pair = part < 0 && setting_parts(id) == 2;
    if (part == 1)
        example = strchr(example, ',') + 1;
    value_range range = about->range;
    (void)snprintf(rule, RULE_BYTES, "it must be %s %snumber%s %s %.0f %s %.0f, such as %.*s",
                   pair ? "two" : "a", about->type == VALUE_WHOLE ? "whole " : "",
                   pair                          ? "s with a comma between, each"
                   : about->type == VALUE_HALVES ? " in steps of 0.5,"
                                                 : "",
                   range.above_min ? "above" : "from", range.min,
                   range.below_max   ? "and below"
                   : range.above_min ? "and up to"
                                     : "to",
                   range.max, (int)strcspn(example, pair ? "" : ","), example);
}

static bool read_number(const setting *about, const char *text, number *parsed)
{
    if (!number_parse(text, parsed))
        return false;
    double value = parsed->value;
    value_range range = about->range;
    return (range.above_min ? value > range.min : value >= range.min) &&
           (range.below_max ? value < range.max : value <= range.max) &&
           (about->type != VALUE_WHOLE || value == floor(value)) &&
           (about->type != VALUE_HALVES || 2 * value == floor(2 * value));
}

static bool read_word(const char *const *words, size_t count, const char *text, double *index)
{
    for (size_t i = 0; i < count && words[i]; i++) {
        if (word_equals(text, words[i])) {
            *index = (double)i;
            return true;
        }
    }
    return false;
}

static bool read_flag(const char *text, double *value)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (!read_word(WORDS, sizeof WORDS / sizeof *WORDS, text, value))
        return false;
    *value = fmod(*value, 2);
    return true;
}

static bool read_ease(const char *text, double *value)
{
    ease found = EASE_NONE;
    bool valid = ease_named(text, strlen(text), &found);
    *value = found;
    return valid;
}

/* A mark follows its path's name in a macro, so unlike that name it may start with a digit. */
static bool read_name(const char *text, char name[MAX_NAME + 1])
{
    size_t length = 0;
    for (; *text && length < MAX_NAME; text++) {
        bool no_break_space = text[0] == '\xC2' && text[1] == '\xA0';
        text += no_break_space;
        name[length++] = (char)(no_break_space || *text == ' ' || *text == '-' ? '_' : *text);
    }
    name[length] = '\0';
    for (size_t i = 0; i < length; i++)
        if (!is_letter(name[i]) && !is_digit(name[i]) && name[i] != '_')
            return false;
    return length && !*text;
}

static bool read_field(choices *self, field slot, const char *text, number *parsed)
{
    const setting *about = &SETTINGS[slot.id];
    double *value = &self->values[slot.id][slot.part];
    *parsed = (number){0};
    self->given[slot.id][slot.part] = true;
    switch (about->type) {
    case VALUE_NAME:
        return read_name(text, self->names[setting_name_slot(slot.id)]) &&
               (slot.id == SET_MARK || word_is_identifier(choices_name(self, slot.id)));
    case VALUE_WORD:
        return read_word(about->words, MAX_CHOICES, text, value);
    case VALUE_EASE:
        return read_ease(text, value);
    case VALUE_FLAG:
        return read_flag(text, value);
    default: {
        bool valid = read_number(about, text, parsed);
        *value = parsed->value;
        return valid;
    }
    }
}

static bool refuse_value(setting_id id, int part, const char *text, origin from, diag *report)
{
    char rule[RULE_BYTES];
    char words[RULE_BYTES / 2];
    switch (SETTINGS[id].type) {
    case VALUE_NAME:
        (void)snprintf(
            rule, sizeof rule,
            "a name is 1 to %d ASCII letters, digits, spaces, hyphens and _, %ssuch as %s",
            MAX_NAME, id == SET_MARK ? "" : "and does not start with a digit, ",
            SETTINGS[id].example);
        break;
    case VALUE_WORD:
        setting_list_words(id, ", ", words, sizeof words);
        (void)snprintf(rule, sizeof rule, "it must be one of %s", words);
        break;
    case VALUE_EASE:
        (void)snprintf(rule, sizeof rule, "it must be %s, such as out-quad", EASE_NAMES);
        break;
    case VALUE_FLAG:
        (void)snprintf(rule, sizeof rule, "it must be true or false");
        break;
    default:
        describe_number(id, part, rule);
    }
    if (from.column && (SETTINGS[id].may_be_own || SETTINGS[id].stored_column))
        (void)snprintf(rule + strlen(rule), sizeof rule - strlen(rule), "; %s", IF_OWN_COLUMN);
    return refuse(from, text, rule, report);
}

static void note_place(choices *self, setting_id id, place where)
{
    if (id == SET_FRAMES || id == SET_SPEED)
        self->timed_at = where;
}

bool choices_set_field(choices *self, field slot, const char *text, origin from, number *parsed,
                       diag *report)
{
    note_place(self, slot.id, from.where);
    return read_field(self, slot, text, parsed) ||
           refuse_value(slot.id, (int)slot.part, text, from, report);
}

/* Only a shot list may have decimal commas. Elsewhere a comma separates a pair's values. */
static bool read_part(choices *self, field slot, const char *text)
{
    number parsed;
    return read_field(self, slot, text, &parsed) && parsed.decimal_sign != ',';
}

static bool read_pair(choices *self, setting_id id, const char *text)
{
    char copy[LONGEST_PAIR + 1];
    if (snprintf(copy, sizeof copy, "%s", text) > LONGEST_PAIR)
        return false;
    char *comma = strchr(copy, ',');
    if (!comma)
        return false;
    *comma = '\0';
    return read_part(self, (field){id, 0}, word_trim(copy)) &&
           read_part(self, (field){id, 1}, word_trim(comma + 1));
}

static bool add_target(choices *self, diag *report)
{
    point *targets = array_reserve(self->targets, &self->target_capacity, self->target_count + 1,
                                   sizeof *targets);
    if (!targets)
        return diag_no_memory(report);
    self->targets = targets;
    targets[self->target_count++] = (point){self->values[SET_TO][0], self->values[SET_TO][1]};
    return true;
}

bool choices_set(choices *self, setting_id id, const char *text, origin from, diag *report)
{
    note_place(self, id, from.where);
    if (!(setting_parts(id) == 2 ? read_pair(self, id, text)
                                 : read_part(self, (field){id, 0}, text)))
        return refuse_value(id, -1, text, from, report);
    if (id == SET_ANGLE_RANGE && self->values[id][0] > self->values[id][1])
        return refuse(from, text, "MIN must not be above MAX; swap them", report);
    if (id == SET_TO && self->target_count == MAX_FRAMES)
        return diag_invalid(report, from.where,
                            "too many legs: the limit is %d frames a path; split the path",
                            MAX_FRAMES);
    return id != SET_TO || add_target(self, report);
}

unsigned choices_count(const choices *self)
{
    unsigned count = 0;
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        count += choices_has(self, id);
    return count;
}

setting_label choices_label(const choices *self, setting_id id, place where)
{
    setting_label label;
    unsigned part = !self->given[id][0];
    (void)snprintf(label.text, sizeof label.text, "%s%s", where.file ? "" : "--",
                   where.file ? SETTINGS[id].columns[part] : SETTINGS[id].option);
    return label;
}

/* An ease of none is as if no ease were given. */
static bool in_force(const choices *self, setting_id id)
{
    return choices_has(self, id) && (id != SET_EASE || self->values[id][0] != (double)EASE_NONE);
}

bool choices_check(const choices *self, place where, diag *report)
{
    static const struct {
        setting_id one, other;
        const char *both_set;
    } RIVALS[] = {
        {SET_HEIGHT, SET_APEX, "curve of the arc"},   {SET_HEIGHT, SET_BEND, "curve of the arc"},
        {SET_APEX, SET_BEND, "curve of the arc"},     {SET_HEIGHT, SET_LAUNCH, "curve of the arc"},
        {SET_APEX, SET_LAUNCH, "curve of the arc"},   {SET_BEND, SET_LAUNCH, "curve of the arc"},
        {SET_EASE, SET_END_SPEED, "change of speed"},
    };
    const char *dashes = where.file ? "" : "--";
    for (size_t i = 0; i < sizeof RIVALS / sizeof *RIVALS; i++)
        if (in_force(self, RIVALS[i].one) && in_force(self, RIVALS[i].other))
            return diag_invalid(report, where,
                                "%s%s and %s%s are both given, and each sets the %s; keep one",
                                dashes, SETTINGS[RIVALS[i].one].option, dashes,
                                SETTINGS[RIVALS[i].other].option, RIVALS[i].both_set);
    return true;
}

void choices_free(choices *self)
{
    free(self->targets);
    *self = (choices){0};
}
