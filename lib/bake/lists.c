#include "bake/lists.h"

#include "base/name_set.h"
#include "spec/variant_name.h"

#include <stdlib.h>
#include <string.h>

bool lists_name(const variant *what, table *out)
{
    const char *list = path_text(what->spec, SET_LIST);
    if (!*list)
        return true;
    char name[VARIANT_NAME_BYTES];
    out->list.name = table_copy_name(names_variant(name, list, 0, 1, what->twin));
    return out->list.name != NULL;
}

static bool check_joins(const table *first, const table *path, diag *report)
{
    if (first->pal != path->pal)
        return diag_error(report, path->where,
                          "the list %s and another list's PAL twin would both define %s_list; "
                          "rename one",
                          path->list.name, path->list.name);
    if (table_number(first) == table_number(path) && table_suffix(first) == table_suffix(path))
        return true;
    return diag_error(report, path->where,
                      "the list %s mixes layouts: %s is %s %s, and %s is %s %s; give them the same "
                      "number, axes and store, or a list each",
                      first->list.name, first->name, table_number(first)->name, table_suffix(first),
                      path->name, table_number(path)->name, table_suffix(path));
}

/* Letter case does not count, so a list keeps the spelling of its first path. */
static void append(table_set *set, table *first, table *last, table *path)
{
    memmove(path->list.name, first->list.name, strlen(first->list.name));
    path->list.index = first->list.size++;
    if (last != path)
        last->list.next = (int32_t)(path - set->items);
}

/* A list's counter in `lists` is the index of its first path. `last_of` has the index of its last
 * path so far, at that index. */
static bool link_in_order(table_set *set, name_set *lists, size_t *last_of, diag *report)
{
    for (uint32_t i = 0; i < set->count; i++) {
        table *path = &set->items[i];
        if (!path->list.name)
            continue;
        name_entry *list = name_set_find(lists, path->list.name);
        if (!list) {
            list = name_set_add(lists, path->list.name, path->where);
            if (!list)
                return diag_no_memory(report);
            last_of[i] = list->counter = i;
        }
        table *first = &set->items[list->counter];
        if (!check_joins(first, path, report))
            return false;
        append(set, first, &set->items[last_of[list->counter]], path);
        last_of[list->counter] = i;
    }
    return true;
}

static int compare_values(const table *a, const table *b)
{
    if (a->rows != b->rows)
        return a->rows < b->rows ? -1 : 1;
    for (size_t row = 0; row < a->rows; row++)
        for (unsigned column = 0; column < table_columns(a); column++)
            if (table_value(a, row, column) != table_value(b, row, column))
                return table_value(a, row, column) < table_value(b, row, column) ? -1 : 1;
    return 0;
}

static int by_values_then_place(const void *left, const void *right)
{
    const table *a = *(table *const *)left;
    const table *b = *(table *const *)right;
    int order = compare_values(a, b);
    return order ? order : (a > b) - (a < b);
}

/* Sorting puts equal tables side by side, with the earliest first. */
static void find_equal_tables(table_set *set, int32_t first, table **sorted)
{
    size_t count = 0;
    for (int32_t i = first; i != NO_TABLE; i = set->items[i].list.next)
        sorted[count++] = &set->items[i];
    qsort((void *)sorted, count, sizeof(table *), by_values_then_place);
    for (size_t i = 1, earliest = 0; i < count; i++) {
        if (compare_values(sorted[earliest], sorted[i]) == 0)
            sorted[i]->list.same_as = (int32_t)(sorted[earliest] - set->items);
        else
            earliest = i;
    }
}

bool lists_link(table_set *set, diag *report)
{
    name_set lists = {0};
    size_t *last_of = calloc(set->count, sizeof *last_of);
    table **sorted = (table **)calloc(set->count, sizeof(table *));
    if (!last_of || !sorted)
        diag_no_memory(report);
    else if (link_in_order(set, &lists, last_of, report))
        for (size_t i = 0; i < set->count; i++)
            if (set->items[i].list.size)
                find_equal_tables(set, (int32_t)i, sorted);
    name_set_free(&lists);
    free(last_of);
    free((void *)sorted);
    return !report->errors;
}
