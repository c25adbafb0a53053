#include "write/tables/c_records.h"

#include "bake/rows.h"
#include "write/tables/bank.h"

static const struct {
    const char *type, *suffix;
    unsigned bytes;
} RECORDS[TABLE_TYPES] = {
    [TABLE_PIXEL] = {"ArcPath", "path", 32}, [TABLE_FIX16] = {"ArcPath", "path", 32},
    [TABLE_FIX32] = {"ArcPath", "path", 32}, [TABLE_AIM] = {"ArcAim", "aim", 14},
    [TABLE_LOB] = {"ArcLob", "lob", 20},     [TABLE_VOLLEY] = {"ArcVolley", "volley", 32},
};

/* Only the player takes a path's record, and an `h` is for use without it. The player reads
 * only the plain layout. */
static bool has_record(const table *self, c_role role)
{
    return !table_is_path(self) || (role != C_STATIC && table_is_plain(self));
}

static void put_link(const table_set *set, int32_t link, sink *out)
{
    if (link == NO_TABLE)
        sink_text(out, "0");
    else
        sink_printf(out, "&%s_%s", set->items[link].name, RECORDS[set->items[link].type].suffix);
}

static void put_fields(const table_set *set, const table *self, sink *out)
{
    sink_printf(out, "{0x%02X%02X, %u, %u, %s_%s, ", (unsigned)BANK_VERSION, (unsigned)self->type,
                record_flags(self), self->headings, self->name, c_values_suffix(self));
    put_link(set, self->twin, out);
    if (self->type == TABLE_AIM) {
        sink_printf(out, "}, %u", self->shift);
    } else if (self->type == TABLE_LOB) {
        sink_printf(out, "}, %u, %zu, %u, %u", self->shift, table_lob_nodes(self, 0),
                    self->reach[0], self->reach[1]);
    } else if (self->type == TABLE_VOLLEY) {
        sink_printf(out, "}, %zu, %u, %zu, %u, %u, 0", self->rows - 1, self->directions,
                    table_span(self), self->folds, rows_bearing(self));
    } else {
        sink_printf(out, "}, %zu, 0, %s%s, ", self->rows - 1, self->heading_at ? self->name : "0",
                    self->heading_at ? "_headings" : "");
        put_link(set, self->next, out);
    }
    if (table_paths(self))
        sink_printf(out, ", %ld, %ld", (long)record_start(self, 0), (long)record_start(self, 1));
}

/* A record links only to later ones, and C++ cannot declare a static object ahead of its
 * definition. So static records are written from the last to the first. */
void c_write_records(const table_set *set, c_role role, sink *out)
{
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[role == C_STATIC ? set->count - 1 - i : i];
        if (!has_record(self, role))
            continue;
        sink_printf(out, "%s %s %s_%s", c_qualifiers(role), RECORDS[self->type].type, self->name,
                    RECORDS[self->type].suffix);
        if (c_begin_initializer(role, out)) {
            put_fields(set, self, out);
            sink_text(out, "};\n");
        }
    }
}

size_t c_records_size(const table_set *set, c_role role)
{
    size_t size = 0;
    for (const table *self = set->items; self < set->items + set->count; self++)
        size += has_record(self, role) ? RECORDS[self->type].bytes : 0;
    return size;
}
