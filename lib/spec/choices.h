/* The settings that were chosen in one place: a row, the options, a config or the defaults. Text
 * becomes a checked value here, wherever it was typed. */
#ifndef SPEC_CHOICES_H
#define SPEC_CHOICES_H

#include "base/diag.h"
#include "base/number.h"
#include "spec/settings.h"

typedef struct {
    double x, y;
} point;

typedef struct {
    bool given[SETTING_COUNT][2];
    double values[SETTING_COUNT][2];
    char names[NAME_SLOTS][MAX_NAME + 1];
    place timed_at; /* where frames or a speed was last given */
    point *targets; /* every `to` of options or a config, in order */
    size_t target_count, target_capacity;
} choices;

extern const choices NO_CHOICES;

/* Where a value was typed: `label` is "--speed" or "speed", and a cell has its column's number. */
typedef struct {
    place where;
    const char *label;
    size_t column;
} origin;

/* Whether either value of a setting is given. */
static inline bool choices_has(const choices *self, setting_id id)
{
    return self->given[id][0] || self->given[id][1];
}

/* The text of a given setting that is a name, in a buffer of MAX_NAME + 1 bytes. */
static inline const char *choices_name(const choices *self, setting_id id)
{
    return self->names[setting_name_slot(id)];
}

/* How many settings are given. */
unsigned choices_count(const choices *self);

/* Sets one value. `parsed` receives how a number was written. */
bool choices_set_field(choices *self, field slot, const char *text, origin from, number *parsed,
                       diag *report);

/* Sets a whole setting, from "3" or "40,180". */
bool choices_set(choices *self, setting_id id, const char *text, origin from, diag *report);

typedef struct {
    char text[32];
} setting_label;

/* What a message calls a given setting: "--end-speed" on the command line, else "end_speed". */
setting_label choices_label(const choices *self, setting_id id, place where);

/* Refuses settings that exclude each other in a leg of any kind. */
bool choices_check(const choices *self, place where, diag *report);

void choices_free(choices *self);

#endif
