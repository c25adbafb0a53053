/* Baked integer tables: what the baker makes, a bank holds and every writer reads. */
#ifndef BAKE_TABLE_H
#define BAKE_TABLE_H

#include "base/limits.h"
#include "curve/circle.h"
#include "spec/path.h"

#include <stdint.h>

/* The numbers are part of the bank format. */
typedef enum {
    TABLE_PIXEL,
    TABLE_FIX16,
    TABLE_FIX32,
    TABLE_AIM,
    TABLE_LOB,
    TABLE_VOLLEY,
    TABLE_TYPES
} table_type;

enum {
    AIM_SLOPES = 256,     /* an aim table has a row for each slope 0/256 to 256/256 */
    LOB_UNITS = 4,        /* a lob table counts quarters of a frame and of a pixel */
    LOB_WIDEST_SHIFT = 3, /* its nodes are at most 8 pixels apart */
    AIM_WIDEST_SHIFT = 7,
    VOLLEY_BOUNDS_WORDS = 3,  /* after each row's entries */
    START_UNITS = 1000000000, /* a start is kept to a billionth of a pixel */
    NO_TABLE = -1,
};

typedef struct {
    const char *name;
    int32_t scale;   /* stored units a pixel */
    int32_t largest; /* stored magnitude */
    uint8_t bytes;   /* a value */
} table_format;

extern const table_format TABLE_FORMATS[TABLE_TYPES];

/* How a path's pairs are stored. All zeros is the plain layout, the only one that a bank and the
 * player know. */
typedef struct {
    bool bytes; /* only in a table of pixels */
    stored_axes axes;
    bool steps;
} table_layout;

/* A path's place in a list. Each link is an index in the set. */
typedef struct {
    char *name; /* null for a table that is in no list; a PAL twin's ends in _pal */
    uint32_t index;
    uint32_t size; /* in the first path of a list, how many paths the list has; else 0 */
    int32_t next;  /* or NO_TABLE */
    int32_t
        same_as; /* the list's first path with the same stored values, if earlier; or NO_TABLE */
} list_entry;

/* How a leg was constructed, with y down and the path's start as the origin. */
typedef struct {
    path_kind kind;
    uint32_t frames;
    double length;
    vec start, end;
    vec chord;           /* it runs to the target, even if the leg ends short of it */
    vec bow;             /* an arc's, from the chord's middle to the reference point */
    circle construction; /* its radius is 0 where no circle was drawn */
} leg_outline;

static inline vec outline_reference(const leg_outline *self)
{
    return vec_add(vec_scale(self->chord, 0.5), self->bow);
}

typedef struct {
    char name[MAX_NAME + 1];
    uint32_t frame;
} table_mark;

typedef struct {
    char *name;
    table_type type;
    bool y_up, pal;
    uint8_t headings; /* 0 for none */
    int64_t start[2]; /* as recorded, in START_UNITS */
    /* Whether a fractional start is rounded up to its pixel, and not down. */
    bool start_rounds_up[2];
    size_t rows;
    int32_t (*pairs)[2]; /* a path's x, y; an aim's major, minor; a lob's time, lift */
    uint8_t *heading_at; /* a heading a row; null in a lob table or with no headings */
    int32_t twin, next;  /* indexes in the set, or NO_TABLE */
    uint16_t shift, reach[2];
    /* A volley's pairs and headings are those of a pixel path for each direction, in order. */
    uint16_t directions;
    uint8_t folds;
    /* A bank holds none of the rest. */
    place where;
    table_layout layout; /* whatever it is, the pairs are whole offsets on both axes */
    list_entry list;
    uint32_t fan_size; /* in the first path of a fan, how many paths the fan has; else 0 */
    bool absolute;     /* the pairs are positions, and not offsets */
    leg_outline *legs; /* only when asked for */
    size_t leg_count;
    path_spec *asked; /* only when asked for; of its arrays it has just the legs */
    /* Only the first of a path's tables has asked->typed. This marks the others, which follow it.
     */
    bool typed_as_before;
    vec from; /* where the first leg starts, with y down */
    play_order play;
    table_mark *marks;
    size_t mark_count;
} table;

typedef struct {
    table *items;
    size_t count, capacity;
} table_set;

static inline bool table_is_path(const table *self)
{
    return self->type <= TABLE_FIX32;
}

static inline bool table_is_plain(const table *self)
{
    return !self->layout.bytes && self->layout.axes == AXES_XY && !self->layout.steps;
}

/* Axis 0 is x, and 1 is y. */
static inline bool table_has_axis(const table *self, unsigned axis)
{
    return self->layout.axes != (axis ? AXES_X : AXES_Y);
}

/* How many values a path stores in a row. */
static inline unsigned table_columns(const table *self)
{
    return table_has_axis(self, 0) && table_has_axis(self, 1) ? 2 : 1;
}

/* What a path stores for an axis: its offset, or its step. */
static inline int32_t table_axis_value(const table *self, size_t row, unsigned axis)
{
    if (!self->layout.steps)
        return self->pairs[row][axis];
    return row ? self->pairs[row][axis] - self->pairs[row - 1][axis] : 0;
}

/* The same, in the order in which a row is stored. */
static inline int32_t table_value(const table *self, size_t row, unsigned column)
{
    bool y_first = self->layout.axes == AXES_YX || self->layout.axes == AXES_Y;
    return table_axis_value(self, row, y_first ? 1 - column : column);
}

/* The format of the stored values: that of the table's type, or byte. */
const table_format *table_number(const table *self);

/* What a path's array is named for: "xy", "y_steps" and so on. */
const char *table_suffix(const table *self);

/* One for a path, one for each direction of a volley, and none for an aim or lob table. */
static inline size_t table_paths(const table *self)
{
    return table_is_path(self) ? 1 : self->directions;
}

/* One of those, which borrows the table's name and memory. */
table table_path(const table *self, size_t index);

/* The pairs in memory: a volley has those of every direction. */
static inline size_t table_pairs(const table *self)
{
    return self->rows * (self->directions ? self->directions : 1);
}

/* Whether a volley's directions and headings allow so many folds, if its shape does. */
static inline bool table_may_fold(const table *self, unsigned folds)
{
    return (folds == 1 || folds == 2 || (folds == 4 && !self->headings)) &&
           self->directions % folds == 0;
}

static inline size_t table_stored_directions(const table *self)
{
    return (size_t)(self->directions / self->folds);
}

/* The bytes of the entries in a volley's row. */
static inline size_t table_span(const table *self)
{
    return table_stored_directions(self) * (self->headings ? 6 : 4);
}

/* Nodes along one axis of a lob table: a cell's far corner is read even at the reach's edge. */
static inline size_t table_lob_nodes(const table *self, unsigned axis)
{
    return (size_t)(self->reach[axis] >> self->shift) + 2;
}

/* The bytes that one row takes on the console, with its headings if it has any. */
size_t table_row_bytes(const table *self);

/* The bytes of all rows, padded to an even number unless the values are bytes. */
size_t table_data_bytes(const table *self);

/* A name for a table or its list, which the set frees. Null when memory runs out. */
char *table_copy_name(const char *name);

/* Appends a named table that links to none. The pointer holds until the next call. */
table *table_add(table_set *set, const char *name, table_type type);

/* Allocates the rows, with headings if the table has them. */
bool table_allocate(table *self, size_t rows);

/* Moves every table of `more` to the end of `set`. If memory runs out, they are freed instead. */
bool table_set_append(table_set *set, table_set *more);

bool table_set_has(const table_set *set, table_type type);

void table_set_free(table_set *set);

#endif
