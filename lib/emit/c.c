/* The c format, and a bank's header of ids. In the c format the arrays come first. The player's
 * types follow, and then a record for each table, which is what the player takes. */
#include "bake/bank.h"
#include "bake/rows.h"
#include "emit/c_arrays.h"
#include "emit/emit.h"
#include "emit/player_files.h"

#include <string.h>

#define BEGIN_C_LINKAGE "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
#define END_C_LINKAGE "\n#ifdef __cplusplus\n}\n#endif\n"

static const struct {
    const char *type, *suffix;
    unsigned bytes;
} RECORDS[TABLE_TYPES] = {
    [TABLE_PIXEL] = {"ArcPath", "path", 32}, [TABLE_FIX16] = {"ArcPath", "path", 32},
    [TABLE_FIX32] = {"ArcPath", "path", 32}, [TABLE_AIM] = {"ArcAim", "aim", 14},
    [TABLE_LOB] = {"ArcLob", "lob", 20},     [TABLE_VOLLEY] = {"ArcVolley", "volley", 32},
};

void emit_ids_header(const table_set *set, sink *out)
{
    c_open_header(set, GENERATED_MARK, c_fingerprint(set), "BANKED_H", out);
    for (size_t i = 0; i < set->count && !out->error; i++) {
        sink_printf(out, "#define %s_ID %zu\n", capitals_of(set->items[i].name).text, i);
        caption_constants(&set->items[i], c_define_constant, out);
    }
    sink_text(out, "\n#endif\n");
}

/* Leaves the include guard open. */
static void declare_arrays(const table_set *set, sink *out)
{
    c_open_header(set, GENERATED_MARK, c_fingerprint(set), "BAKED_H", out);
    c_define_fix32(set, out);
    sink_text(out, BEGIN_C_LINKAGE);
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        sink_printf(out, "\n/* %s%s%s */\n", TABLE_FORMATS[self->type].name,
                    self->y_up ? ", y up" : "", self->pal ? ", 50 Hz" : "");
        caption_constants(self, c_define_constant, out);
        c_declare_arrays(self, out);
    }
    sink_text(out, END_C_LINKAGE);
}

static void declare_records(const table_set *set, sink *out)
{
    sink_text(out, "\n/* The rest is for arcbake's optional player. */\n");
    sink_text(out, strstr(PLAYER_FORMAT_TEXT, "#ifndef"));
    if (table_set_has(set, TABLE_VOLLEY)) {
        sink_text(out, "\n");
        sink_text(out, strstr(PLAYER_VOLLEY_FORMAT_TEXT, "#ifndef"));
    }
    sink_text(out, "\n" BEGIN_C_LINKAGE "\n");
    for (const table *self = set->items; self < set->items + set->count; self++)
        sink_printf(out, "extern const %s %s_%s;\n", RECORDS[self->type].type, self->name,
                    RECORDS[self->type].suffix);
    sink_text(out, END_C_LINKAGE);
}

void emit_c_header(const table_set *set, sink *out)
{
    declare_arrays(set, out);
    declare_records(set, out);
    sink_text(out, "\n#endif\n");
}

static void put_link(const table_set *set, int32_t link, sink *out)
{
    if (link == NO_TABLE)
        sink_text(out, "0");
    else
        sink_printf(out, "&%s_%s", set->items[link].name, RECORDS[set->items[link].type].suffix);
}

static void define_record(const table_set *set, const table *self, sink *out)
{
    sink_printf(out, "const %s %s_%s = {{0x%02X%02X, %u, %u, %s_%s, ", RECORDS[self->type].type,
                self->name, RECORDS[self->type].suffix, (unsigned)BANK_VERSION,
                (unsigned)self->type, record_flags(self), self->headings, self->name,
                c_values_suffix(self));
    put_link(set, self->twin, out);
    if (self->type == TABLE_AIM) {
        sink_printf(out, "}, %u};\n", self->shift);
    } else if (self->type == TABLE_LOB) {
        sink_printf(out, "}, %u, %zu, %u, %u};\n", self->shift, table_lob_nodes(self, 0),
                    self->reach[0], self->reach[1]);
    } else if (self->type == TABLE_VOLLEY) {
        sink_printf(out, "}, %zu, %u, %zu, %u, %u, 0, %ld, %ld};\n", self->rows - 1,
                    self->directions, table_span(self), self->folds, rows_bearing(self),
                    (long)record_start(self, 0), (long)record_start(self, 1));
    } else {
        sink_printf(out, "}, %zu, 0, %s%s, ", self->rows - 1, self->turns ? self->name : "0",
                    self->turns ? "_headings" : "");
        put_link(set, self->next, out);
        sink_printf(out, ", %ld, %ld};\n", (long)record_start(self, 0),
                    (long)record_start(self, 1));
    }
}

void emit_c_source(const table_set *set, sink *out)
{
    declare_arrays(set, out);
    sink_text(out, "\n#endif\n");
    for (size_t i = 0; i < set->count && !out->error; i++) {
        sink_text(out, "\n");
        c_define_arrays(&set->items[i], "const", out);
    }
    declare_records(set, out);
    sink_text(out, "\n");
    for (size_t i = 0; i < set->count && !out->error; i++)
        define_record(set, &set->items[i], out);
}

size_t c_size(const table_set *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += table_data_bytes(&set->items[i]) + RECORDS[set->items[i].type].bytes;
    return size;
}
