/* The arrays of generated C from which a game chooses a path by number: fans and lists. */
#ifndef WRITE_TABLES_C_GROUPS_H
#define WRITE_TABLES_C_GROUPS_H

#include "write/tables/c_arrays.h"

void c_write_groups(const table_set *set, c_role role, sink *out);

/* Their bytes of ROM, without the paths that they point to. */
size_t c_groups_size(const table_set *set);

#endif
