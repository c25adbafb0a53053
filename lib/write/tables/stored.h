/* Where a path's values lie in ROM, which is the same in raw, assembly and C. */
#ifndef WRITE_TABLES_STORED_H
#define WRITE_TABLES_STORED_H

#include "bake/table.h"

/* The 68000 reads words and longs only at even addresses. */
static inline size_t stored_even(size_t address)
{
    return address + address % 2;
}

/* Where a table's values begin, if what comes before them ends at `address`. */
static inline size_t stored_start(const table *self, size_t address)
{
    return table_number(self)->bytes > 1 ? stored_even(address) : address;
}

/* Where they end. */
static inline size_t stored_end(const table *self, size_t address)
{
    return stored_start(self, address) +
           table_pairs(self) * table_columns(self) * table_number(self)->bytes;
}

/* The earlier path of its list whose array a path uses, or null if it has its own. */
static inline const table *stored_with(const table_set *set, const table *self)
{
    return self->list.same_as == NO_TABLE ? NULL : &set->items[self->list.same_as];
}

/* Null after the last path of a list. */
static inline const table *stored_next_in_list(const table_set *set, const table *self)
{
    return self->list.next == NO_TABLE ? NULL : &set->items[self->list.next];
}

#endif
