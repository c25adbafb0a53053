/* A set of names, in which "Ring" and "ring" are the same. A zeroed set is empty. */
#ifndef BASE_NAME_SET_H
#define BASE_NAME_SET_H

#include "base/diag.h"

typedef struct {
    const char *name; /* as it was first written */
    place where;
    uint32_t counter; /* for the caller; it starts at 0 */
    uint32_t hash;
} name_entry;

typedef struct {
    void *tree;
} name_set;

name_entry *name_set_find(const name_set *self, const char *name);

/* Adds a name that the set does not have yet. Returns null when out of memory. */
name_entry *name_set_add(name_set *self, const char *name, place where);

void name_set_free(name_set *self);

#endif
