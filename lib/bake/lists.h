/* Lists: the paths that a game chooses among by a number. */
#ifndef BAKE_LISTS_H
#define BAKE_LISTS_H

#include "bake/table.h"
#include "bake/variant.h"

/* Gives a table the name of its list, if it is in one. False when memory runs out. */
bool lists_name(const variant *what, table *out);

/* Fills in the rest of each table's list_entry, once the set is in the order of the input. Fails if
 * the paths of a list differ in layout. */
bool lists_link(table_set *set, diag *report);

#endif
