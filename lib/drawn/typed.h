/* The settings of one shape, stop or group, as they were typed. */
#ifndef DRAWN_TYPED_H
#define DRAWN_TYPED_H

#include "spec/diag.h"

#define WAIT_KEY "wait"

/* `key` is "speed" where `label` is "arc_speed". */
typedef struct {
    const char *label, *key, *value;
    const char *obstacle; /* why it cannot be used, or null */
    place where;
    uint16_t distance; /* 0 on the thing itself; more on its template, or on what it copies */
    bool is_lenient;   /* a remark about it is a note, which --strict lets pass */
} typed_setting;

typedef struct {
    size_t count;
    typed_setting items[MAX_DRAWN_SETTINGS];
} typed_list;

/* Adds a setting, unless a nearer one has its key; so the nearest are added first. Returns false
 * after reporting that the list is full. */
bool typed_add(typed_list *self, typed_setting added, diag *report);

bool typed_is_empty(const typed_setting *self);

/* Whether a mark or a wait is given, which makes a point a stop. */
bool typed_is_for_stop(const typed_setting *self);
bool typed_makes_stop(const typed_list *self);

/* Reports "LABEL is ignored, since CAUSE". */
void typed_ignore(const typed_setting *self, const char *cause, diag *report);

/* Says the same in a note for each setting that has a value. */
void typed_ignore_all(const typed_list *self, const char *cause, diag *report);

/* Takes back what was reported since `since` if all of it had been reported before, word for word.
 * That is how a fault which many shapes inherit is reported once. */
void forget_repeats(diag *report, diag_mark since);

#endif
