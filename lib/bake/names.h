/* The names that a run has used, letter case aside. */
#ifndef BAKE_NAMES_H
#define BAKE_NAMES_H

#include "bake/table.h"
#include "spec/diag.h"

typedef struct name_entry name_entry;

typedef struct {
    uint32_t *buckets; /* a link is an entry's index plus 1, or 0 for none */
    name_entry *entries;
    size_t count, capacity;
    char *text;
    size_t text_size, text_capacity;
} name_set;

enum { VARIANT_NAME_BYTES = MAX_NAME + sizeof "_4294967295_pal" };

/* The name of a fan's member or of a PAL twin, in `room`, or else `name` itself. */
const char *names_variant(char room[VARIANT_NAME_BYTES], const char *name, uint32_t member,
                          uint32_t members, bool twin);

/* The name of a whole fan, from that of its first path: ring for ring_0, and ring_pal for the twin
 * ring_0_pal. */
void names_of_fan(char fan[VARIANT_NAME_BYTES], const char *first);

/* Fails if two fans have one name, as the twin of ring and a fan that is called ring_pal do. */
bool names_check_fans(const table_set *set, diag *report);

/* Fails if the name is taken, or would make C that clashes with SGDK's headers. */
bool names_claim(name_set *self, const char *name, place where, diag *report);

/* Fails if another mark makes the same macro, as door_open of guard and open of guard_door do. */
bool names_claim_mark(name_set *self, const char *path, const char *mark, place where,
                      diag *report);

/* Whether names_claim would succeed. */
bool names_is_free(const name_set *self, const char *name);

/* Adds the name if it is new, and gives a number kept with it, at first 0, which moves when
 * another name is added. Null without memory. */
uint32_t *names_counter(name_set *self, const char *name);

/* Renames each table PREFIX_NAME. The prefix is an identifier, and may end in the _ already. */
bool names_prefix(table_set *set, const char *prefix, diag *report);

void names_free(name_set *self);

#endif
