/* The names that a run has used, letter case aside. */
#ifndef BAKE_NAMES_H
#define BAKE_NAMES_H

#include "spec/diag.h"

typedef struct name_entry name_entry;

typedef struct {
    name_entry **buckets;
} name_set;

/* Fails if the name is taken, or would make C that clashes with SGDK's headers. */
bool names_claim(name_set *self, const char *name, place where, diag *report);

void names_free(name_set *self);

#endif
