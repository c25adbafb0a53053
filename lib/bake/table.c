#include "bake/table.h"

#include "base/array.h"

#include <string.h>

/* No 16-bit offset is -32768, so that each can be negated. */
const table_format TABLE_FORMATS[TABLE_TYPES] = {
    [TABLE_PIXEL] = {"pixel", 1, INT16_MAX, 2},
    [TABLE_FIX16] = {"fix16", 64, INT16_MAX, 2},
    [TABLE_FIX32] = {"fix32", 1024, 2097151 * 1024, 4},
    [TABLE_AIM] = {"aim", 65536, UINT16_MAX, 2},
    [TABLE_LOB] = {"lob", LOB_UNITS, 4095 * LOB_UNITS, 2},
    [TABLE_VOLLEY] = {"volley", 1, 16383, 2}, /* three times as much fits a row's bounds */
};

const table_format *table_number(const table *self)
{
    static const table_format BYTE = {"byte", 1, INT8_MAX, 1};
    return self->layout.bytes ? &BYTE : &TABLE_FORMATS[self->type];
}

const char *table_suffix(const table *self)
{
    static const char *const STEPS[] = {
        [AXES_XY] = "xy_steps", [AXES_YX] = "yx_steps", [AXES_X] = "x_steps", [AXES_Y] = "y_steps"};
    return (self->layout.steps ? STEPS : SETTINGS[SET_AXES].words)[self->layout.axes];
}

static bool has_headings(const table *self)
{
    return self->headings && self->type != TABLE_LOB;
}

table table_path(const table *self, size_t index)
{
    table path = *self;
    if (self->type == TABLE_VOLLEY) {
        path.type = TABLE_PIXEL;
        path.directions = 0;
        path.pairs += index * self->rows;
        path.heading_at = self->heading_at ? self->heading_at + index * self->rows : NULL;
    }
    return path;
}

size_t table_row_bytes(const table *self)
{
    if (self->type == TABLE_VOLLEY)
        return table_span(self) + VOLLEY_BOUNDS_WORDS * sizeof(uint16_t);
    size_t heading_bytes = self->type == TABLE_AIM ? 2 : has_headings(self);
    return (size_t)table_columns(self) * table_number(self)->bytes + heading_bytes;
}

size_t table_data_bytes(const table *self)
{
    size_t bytes = self->rows * table_row_bytes(self);
    return self->layout.bytes ? bytes : bytes + bytes % 2;
}

char *table_copy_name(const char *name)
{
    size_t size = strlen(name) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, name, size) : NULL;
}

table *table_add(table_set *set, const char *name, table_type type)
{
    table *items = array_reserve(set->items, &set->capacity, set->count + 1, sizeof *items);
    if (!items)
        return NULL;
    set->items = items;
    char *copy = table_copy_name(name);
    if (!copy)
        return NULL;
    items[set->count] = (table){.name = copy,
                                .type = type,
                                .twin = NO_TABLE,
                                .next = NO_TABLE,
                                .list = {.next = NO_TABLE, .same_as = NO_TABLE}};
    return &items[set->count++];
}

bool table_allocate(table *self, size_t rows)
{
    free(self->pairs);
    self->rows = rows;
    size_t pairs = table_pairs(self);
    self->pairs = malloc(pairs * (sizeof *self->pairs + has_headings(self)));
    self->heading_at = self->pairs && has_headings(self) ? (uint8_t *)(self->pairs + pairs) : NULL;
    return self->pairs != NULL;
}

bool table_set_append(table_set *set, table_set *more)
{
    table *items =
        array_reserve(set->items, &set->capacity, set->count + more->count, sizeof *items);
    if (items) {
        int32_t shift = (int32_t)set->count;
        for (size_t i = 0; i < more->count; i++) {
            table *moved = &more->items[i];
            moved->twin += moved->twin == NO_TABLE ? 0 : shift;
            moved->next += moved->next == NO_TABLE ? 0 : shift;
            items[set->count++] = *moved;
        }
        set->items = items;
        more->count = 0;
    }
    table_set_free(more);
    return items != NULL;
}

bool table_set_has(const table_set *set, table_type type)
{
    for (size_t i = 0; i < set->count; i++)
        if (set->items[i].type == type)
            return true;
    return false;
}

void table_set_free(table_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->items[i].name);
        free(set->items[i].list.name);
        free(set->items[i].pairs);
        free(set->items[i].legs);
        free(set->items[i].marks);
        if (set->items[i].asked)
            path_free(set->items[i].asked);
        free(set->items[i].asked);
    }
    free(set->items);
    *set = (table_set){0};
}
