/* The settings of one shape, stop or group, as they were typed. */
#ifndef READ_DRAWN_TYPED_H
#define READ_DRAWN_TYPED_H

#include "base/diag.h"
#include "spec/settings.h"

#define WAIT_KEY "wait"

/* `key` is the end of `label`: "speed" where that is "arc_speed". */
typedef struct {
    const char *label, *key, *value;
    const char *wrong_type; /* such as "bool", if the property's type can hold no setting */
    place where;
    uint16_t distance; /* 0 if set on the shape itself; more if on its template or original */
    bool is_lenient;   /* a remark about it is a note, which --strict lets pass */
    bool is_loose;     /* it lacks the prefix that is reserved for settings, as arcSpeed does */
    bool is_member;    /* of a property whose type is a class */
    bool is_unset;     /* it is a class-typed property with no member set */
} typed_setting;

/* Gives a property its key if its label names a setting, and returns whether it does. Any label
 * that starts with `reserved` does. A label such as arcSpeed or "arc speed" may be the game's own,
 * so it counts only if it names a setting of a route or a stop, or is a slip for one. */
bool typed_find_key(typed_setting *self, const char *reserved);

/* The same for a label such as "speed", where its place says that it is meant for arcbake. */
bool typed_find_bare_key(typed_setting *self);

/* A setting goes by its option's name, or by its column's. */
bool typed_find_setting(const char *key, setting_id *id);

/* Whether it is a setting or a wait at all, and the error if it is not. */
bool typed_is_known(const typed_setting *self);
bool typed_refuse_unknown(const typed_setting *self, diag *report);

typedef struct {
    size_t count;
    typed_setting items[MAX_DRAWN_SETTINGS];
} typed_list;

/* Adds a setting, unless a nearer one has its key; so the nearest are added first. Returns false
 * after reporting that the list is full. */
bool typed_add(typed_list *self, typed_setting added, diag *report);

bool typed_is_empty(const typed_setting *self);

/* An empty value asks for nothing, and neither does 0, which a Tiled class gives by default. */
bool typed_asks_nothing(const typed_setting *self);

/* Whether a mark or a wait is given, which makes a point a stop. */
bool typed_is_for_stop(const typed_setting *self);
bool typed_makes_stop(const typed_list *self);

/* Reports "LABEL cannot be used, since CAUSE" as an error, and returns false. */
bool typed_refuse(const typed_setting *self, const char *cause, diag *report);

/* For a thing that is visible, but neither a path nor a stop. Returns false after refusing a mark
 * or a wait, which some route would lack. */
bool typed_check_no_stop(const typed_setting *self, diag *report);

/* Reports "LABEL is ignored, since CAUSE". */
void typed_ignore(const typed_setting *self, const char *cause, diag *report);

/* Says the same in a note for each setting that has a value. */
void typed_ignore_all(const typed_list *self, const char *cause, diag *report);

/* Takes back what was reported since `since` if all of it had been reported before, word for word.
 * That is how a fault which many shapes inherit is reported once. */
void forget_repeats(diag *report, diag_checkpoint since);

#endif
