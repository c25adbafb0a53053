/* The rules that keep the names in generated code from clashing. Letter case does not count. */
#ifndef BAKE_NAMES_H
#define BAKE_NAMES_H

#include "bake/table.h"
#include "base/name_set.h"
#include "spec/variant_name.h"

/* The name of a whole fan, from that of its first path: ring for ring_0, and ring_pal for the twin
 * ring_0_pal. */
void names_of_fan(char fan[VARIANT_NAME_BYTES], const char *first);

/* Fails if two fans have one name, as the twin of ring and a fan that is called ring_pal do. */
bool names_check_fans(const table_set *set, diag *report);

/* Fails if the name is taken, or would make C that clashes with SGDK's headers. */
bool names_claim(name_set *self, const char *name, place where, diag *report);

/* Fails if another mark makes the same macro. The mark door_open of the path guard and the mark
 * open of the path guard_door both make GUARD_DOOR_OPEN_FRAME. */
bool names_claim_mark(name_set *self, const char *path, const char *mark, place where,
                      diag *report);

/* Fails if a list or a path's index in it would have a name of SGDK's. */
bool names_check_lists(const table_set *set, diag *report);

/* For assemblers that ignore letter case. Fails if one path's array is named like another's start,
 * as jump_start_y is like JUMP_START_Y. */
bool names_check_starts(const table_set *set, diag *report);

/* Renames each table and list PREFIX_NAME. The prefix is an identifier, and may end in the _
 * already. */
bool names_prefix(table_set *set, const char *prefix, diag *report);

#endif
