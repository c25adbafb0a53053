/* A row for each row of each table. Columns beyond the first six appear when a table needs them. */
#include "emit/decimal.h"
#include "emit/emit.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    bool heading, live;
} extra_columns;

/* Ten places hold any fix32 exactly. */
#define DECIMAL_UNITS INT64_C(10000000000)
#define DECIMAL(value) (decimal_exact(value, 10).text)

/* The x or y column, in DECIMAL_UNITS: a position, an aim's velocity, or a lob's grid node. */
static int64_t coordinate(const table *self, size_t row, unsigned axis, int64_t unit)
{
    int64_t stored = self->pairs[row][axis];
    if (table_is_path(self))
        return self->start[axis] * (DECIMAL_UNITS / START_UNITS) + stored * unit;
    if (self->type == TABLE_AIM)
        return ((stored << self->shift) * 1000000 + 32768) / 65536 * (DECIMAL_UNITS / 1000000);
    size_t columns = table_lob_nodes(self, 0);
    return (int64_t)((axis ? row / columns : row % columns) << self->shift) * DECIMAL_UNITS;
}

static void write_live_columns(const table *self, size_t row, int64_t unit, sink *out)
{
    if (self->type == TABLE_LOB)
        sink_printf(out, ",lob,%s,%s", DECIMAL(self->pairs[row][0] * unit),
                    DECIMAL(self->pairs[row][1] * unit));
    else
        sink_printf(out, ",%s,,", table_is_path(self) ? "path" : TABLE_FORMATS[self->type].name);
}

static void write_table(const table *self, extra_columns extra, sink *out)
{
    int64_t unit = DECIMAL_UNITS / TABLE_FORMATS[self->type].scale;
    for (size_t row = 0; row < self->rows; row++) {
        sink_printf(out, "%s,%zu,%s,%s,%ld,%ld%s", self->name, row,
                    DECIMAL(coordinate(self, row, 0, unit)),
                    DECIMAL(coordinate(self, row, 1, unit)), (long)self->pairs[row][0],
                    (long)self->pairs[row][1], extra.heading ? "," : "");
        if (self->turns)
            sink_printf(out, "%u", self->turns[row]);
        if (extra.live)
            write_live_columns(self, row, unit, out);
        sink_text(out, "\n");
    }
}

/* As a ring's paths, whose twins have their number before the _pal. */
static void write_volley(const table *self, bool is_twin, extra_columns extra, sink *out)
{
    static const char TWIN[] = "_pal";
    size_t stem = strlen(self->name);
    if (is_twin && stem >= sizeof TWIN && strcmp(self->name + stem - strlen(TWIN), TWIN) == 0)
        stem -= strlen(TWIN);
    char name[2 * MAX_NAME];
    for (unsigned direction = 0; direction < self->directions; direction++) {
        (void)snprintf(name, sizeof name, "%.*s_%u%s", (int)stem, self->name, direction,
                       self->name + stem);
        table path = table_path(self, direction);
        path.name = name;
        write_table(&path, extra, out);
    }
}

void emit_csv(const table_set *set, sink *out)
{
    extra_columns extra = {false, false};
    for (size_t i = 0; i < set->count; i++) {
        extra.heading |= set->items[i].headings != 0;
        extra.live |= !table_paths(&set->items[i]);
    }
    sink_printf(out, "name,frame,x,y,raw_x,raw_y%s%s\n", extra.heading ? ",heading" : "",
                extra.live ? ",kind,time,lift" : "");
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        if (self->type == TABLE_VOLLEY)
            write_volley(self, i && self[-1].twin == (int32_t)i, extra, out);
        else
            write_table(self, extra, out);
    }
}
