/* A layer is one level of precedence: a row, the options, a config or the defaults. Text becomes a
 * checked value here, wherever it was typed. */
#ifndef SPEC_LAYER_H
#define SPEC_LAYER_H

#include "spec/diag.h"
#include "spec/number.h"
#include "spec/settings.h"

typedef struct {
    double x, y;
} point;

typedef struct {
    bool given[SETTING_COUNT][2];
    double values[SETTING_COUNT][2];
    char name[MAX_NAME + 1], mark[MAX_NAME + 1];
    place timed_at; /* where frames or a speed was last given */
    point *targets; /* every `to` of options or a config, in order */
    size_t target_count, target_capacity;
} layer;

/* Where a value was typed: `label` is "--speed" or "speed", and a cell has its column's number. */
typedef struct {
    place where;
    const char *label;
    size_t column;
} origin;

/* Whether either value of a setting is given. */
static inline bool layer_has(const layer *self, setting_id id)
{
    return self->given[id][0] || self->given[id][1];
}

/* How many settings are given. */
unsigned layer_count(const layer *self);

/* Sets one value. `parsed` receives how a number was written. */
bool layer_set_field(layer *self, field slot, const char *text, origin from, number *parsed,
                     diag *report);

/* Sets a whole setting, from "3" or "40,180". */
bool layer_set(layer *self, setting_id id, const char *text, origin from, diag *report);

typedef struct {
    char text[32];
} setting_label;

/* A given setting as a message names it: an option on the command line, and else a column. */
setting_label layer_label(const layer *self, setting_id id, place where);

/* Refuses settings that exclude each other in a leg of any kind. */
bool layer_check(const layer *self, place where, diag *report);

void layer_free(layer *self);

#endif
