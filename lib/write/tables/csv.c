/* A row for each row of each table. Columns beyond the first six appear when a table needs them. */
#include "write/decimal.h"
#include "write/writers.h"

#include <stdio.h>
#include <string.h>

#define CSV_COLUMNS "name,frame,x,y,raw_x,raw_y"
#define CSV_HEADING_COLUMN ",heading"
#define CSV_LIVE_COLUMNS ",kind,time,lift"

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
        sink_printf(out, "%s,%zu,%s,%s", self->name, row, DECIMAL(coordinate(self, row, 0, unit)),
                    DECIMAL(coordinate(self, row, 1, unit)));
        for (unsigned axis = 0; axis < 2; axis++)
            if (table_has_axis(self, axis))
                sink_printf(out, ",%ld", (long)table_axis_value(self, row, axis));
            else
                sink_text(out, ",");
        sink_text(out, extra.heading ? "," : "");
        if (self->heading_at)
            sink_printf(out, "%u", self->heading_at[row]);
        if (extra.live)
            write_live_columns(self, row, unit, out);
        sink_text(out, "\n");
    }
}

/* Writes each direction as a path, named as in a fan: ring_0, or ring_0_pal for a twin. */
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
    sink_printf(out, CSV_COLUMNS "%s%s\n", extra.heading ? CSV_HEADING_COLUMN : "",
                extra.live ? CSV_LIVE_COLUMNS : "");
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        if (self->type == TABLE_VOLLEY)
            write_volley(self, i && self[-1].twin == (int32_t)i, extra, out);
        else
            write_table(self, extra, out);
    }
}

/* The whole header must match: a sheet with one more column holds someone's work. */
static bool recognize_csv(const source *opening)
{
    return recognize_pattern(opening, CSV_COLUMNS "\n") ||
           recognize_pattern(opening, CSV_COLUMNS CSV_HEADING_COLUMN "\n") ||
           recognize_pattern(opening, CSV_COLUMNS CSV_LIVE_COLUMNS "\n") ||
           recognize_pattern(opening, CSV_COLUMNS CSV_HEADING_COLUMN CSV_LIVE_COLUMNS "\n");
}

const output_format CSV_FORMAT = {
    .name = "csv",
    .extension = ".csv",
    .description = "CSV",
    .write = emit_csv,
    .recognize = recognize_csv,
    .from_bank = true,
};
