#include "base/name_set.h"

#include "base/bytes.h"
#include "base/word.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static name_entry entry_for(const char *name, place where)
{
    uint32_t hash = HASH_START;
    for (const char *at = name; *at; at++)
        hash = hash_mix(hash, (uint8_t)to_lower(*at));
    return (name_entry){.name = name, .where = where, .hash = hash};
}

/* MinGW's tsearch does not balance its tree, so a sorted list of names would take quadratic time.
 * Ordering by hash shuffles them. */
static int compare(const void *left, const void *right)
{
    const name_entry *a = left;
    const name_entry *b = right;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    return word_compare(a->name, b->name);
}

name_entry *name_set_find(const name_set *self, const char *name)
{
    name_entry key = entry_for(name, COMMAND_LINE);
    name_entry **found = (name_entry **)tfind(&key, &self->tree, compare);
    return found ? *found : NULL;
}

name_entry *name_set_add(name_set *self, const char *name, place where)
{
    size_t size = strlen(name) + 1;
    name_entry *entry = malloc(sizeof *entry + size);
    if (!entry)
        return NULL;
    *entry = entry_for(memcpy(entry + 1, name, size), where);
    if (tsearch(entry, &self->tree, compare))
        return entry;
    free(entry);
    return NULL;
}

void name_set_free(name_set *self)
{
    while (self->tree) {
        name_entry *root = *(name_entry **)self->tree;
        tdelete(root, &self->tree, compare);
        free(root);
    }
}
