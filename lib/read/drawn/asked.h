/* The names that --layer or --class gives. Each must turn up in some drawing. If one does not, the
 * error lists the names that did. */
#ifndef READ_DRAWN_ASKED_H
#define READ_DRAWN_ASKED_H

#include "base/diag.h"

enum { NAME_LIST_BYTES = 400 };

typedef struct {
    const char *const *names;
    size_t count;
    bool *met;                  /* for each name */
    char list[NAME_LIST_BYTES]; /* of every name in the drawings so far, for the error */
    bool list_is_full;
} asked_names;

/* The words of that error. */
typedef struct {
    const char *option, *before_list, *without_list;
} asked_wording;

/* Returns false when out of memory. */
bool asked_start(asked_names *self, const char *const *names, size_t count);

/* These take a drawing's name by its length, since an SVG has several classes in one attribute. */
bool asked_has(const asked_names *self, const char *name, size_t length);
void asked_meet(asked_names *self, const char *name, size_t length);

bool asked_check_met(const asked_names *self, asked_wording words, place where, diag *report);
void asked_free(asked_names *self);

#endif
