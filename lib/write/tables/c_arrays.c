#include "write/tables/c_arrays.h"

#include "bake/rows.h"
#include "base/bytes.h"
#include "write/tables/bank.h"
#include "write/tables/stored.h"

#include <stdlib.h>

enum { ROWS_A_LINE = 6, HEADINGS_A_LINE = 24, WORDS_A_LINE = 12 };

const char *c_value_type(const table *self)
{
    if (self->type == TABLE_AIM)
        return "unsigned short";
    return self->type == TABLE_FIX32 ? C_LONG_TYPE : self->layout.bytes ? "signed char" : "short";
}

const char *c_values_suffix(const table *self)
{
    static const char *const SUFFIXES[TABLE_TYPES] = {
        [TABLE_AIM] = "velocities", [TABLE_LOB] = "nodes", [TABLE_VOLLEY] = "spokes"};
    return table_is_path(self) ? table_suffix(self) : SUFFIXES[self->type];
}

static size_t row_width(const table *self)
{
    return table_is_path(self) ? table_columns(self) : table_row_bytes(self) / 2;
}

bool c_lists_start_far(const table_set *set)
{
    for (const table *self = set->items; self < set->items + set->count; self++)
        for (unsigned axis = 0; self->list.name && axis < 2; axis++)
            if (labs(record_start(self, axis)) > INT16_MAX)
                return true;
    return false;
}

static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_mix(hash, (uint8_t)*text);
    return hash;
}

uint32_t c_fingerprint(const table_set *set)
{
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < set->count; i++) {
        const table *self = &set->items[i];
        hash = hash_text(hash, self->name);
        const size_t shape[] = {self->type, self->rows, row_width(self), self->headings};
        for (size_t part = 0; part < sizeof shape / sizeof *shape; part++)
            hash = hash_mix(hash, (uint32_t)shape[part]);
        for (size_t mark = 0; mark < self->mark_count; mark++)
            hash = hash_mix(hash_text(hash, self->marks[mark].name), self->marks[mark].frame);
    }
    return hash;
}

uint32_t c_fingerprint_of_values(const table_set *set)
{
    uint32_t hash = c_fingerprint(set);
    for (const table *self = set->items; self < set->items + set->count; self++) {
        hash = hash_text(hash_text(hash, c_value_type(self)), c_values_suffix(self));
        hash = hash_text(hash, self->list.name ? self->list.name : "");
        for (unsigned axis = 0; axis < 2; axis++) {
            hash = hash_mix(hash, (uint32_t)record_start(self, axis));
            hash = hash_mix(hash, self->reach[axis] + ((uint32_t)self->shift << 16));
            for (size_t row = 0; row < table_pairs(self); row++)
                hash = hash_mix(hash, (uint32_t)self->pairs[row][axis]);
        }
    }
    return hash;
}

void c_open_header(const table_set *set, const char *signature, uint32_t fingerprint,
                   const char *suffix, sink *out)
{
    capitals name = capitals_of(set->items[0].name);
    sink_printf(out,
                "%s. Edits are lost when it is baked again. */\n"
                "/* If a name clashes with another header's, bake one of them with --prefix. */\n",
                signature);
    sink_printf(out, "#ifndef %s_%08lX_%s\n", name.text, (unsigned long)fingerprint, suffix);
    sink_printf(out, "#define %s_%08lX_%s\n\n", name.text, (unsigned long)fingerprint, suffix);
}

/* It is the player's ArcS32: a long on the console, as SGDK's fix32 is. */
void c_define_fix32(const table_set *set, sink *out)
{
    if (table_set_has(set, TABLE_FIX32) || c_lists_start_far(set))
        sink_text(out, "#if defined(__SIZEOF_LONG__) && __SIZEOF_LONG__ > 4\n"
                       "#define " C_LONG_TYPE " int\n"
                       "#else\n"
                       "#define " C_LONG_TYPE " long\n"
                       "#endif\n\n");
}

void c_define_static(sink *out)
{
    sink_text(out, "#ifdef __GNUC__\n"
                   "#define ARCBAKE_STATIC static __attribute__((__unused__))\n"
                   "#else\n"
                   "#define ARCBAKE_STATIC static\n"
                   "#endif\n");
}

void c_define_constant(const char *name, long value, sink *out)
{
    sink_printf(out, value < 0 ? "#define %s (%ld)\n" : "#define %s %ld\n", name, value);
}

const char *c_qualifiers(c_role role)
{
    return role == C_STATIC     ? "ARCBAKE_STATIC const"
           : role == C_DECLARED ? "extern const"
                                : "const";
}

bool c_begin_initializer(c_role role, sink *out)
{
    sink_text(out, role == C_DECLARED ? ";\n" : " = {");
    return role != C_DECLARED;
}

const char *c_gap_before(size_t index, size_t a_line)
{
    return index % a_line ? " " : "\n    ";
}

static void list_pairs(const table *self, sink *out)
{
    for (size_t row = 0; row < self->rows; row++) {
        sink_printf(out, "%s{%ld, %ld", c_gap_before(row, ROWS_A_LINE),
                    (long)table_value(self, row, 0), (long)table_value(self, row, 1));
        if (self->type == TABLE_AIM)
            sink_printf(out, ", %u", self->heading_at[row]);
        sink_text(out, "},");
    }
}

static void list_one_axis(const table *self, sink *out)
{
    for (size_t row = 0; row < self->rows; row++)
        sink_printf(out, "%s%ld,", c_gap_before(row, WORDS_A_LINE),
                    (long)table_value(self, row, 0));
}

/* A bound above 32,767 is written as the negative short with the same bits. */
static void list_volley_rows(const table *self, sink *out)
{
    int32_t words[ROW_MAX_WORDS];
    for (size_t frame = 0; frame < self->rows; frame++) {
        size_t count = rows_pack(self, frame, words);
        for (size_t i = 0; i < count; i++) {
            sink_text(out, !i ? "\n    {" : i % WORDS_A_LINE ? ", " : ",\n     ");
            sink_printf(out, "%ld", (long)(words[i] > INT16_MAX ? words[i] - 65536 : words[i]));
        }
        sink_text(out, "},");
    }
}

static void list_headings(const table *self, sink *out)
{
    for (size_t row = 0; row < self->rows; row++)
        sink_printf(out, "%s%u,", c_gap_before(row, HEADINGS_A_LINE), self->heading_at[row]);
}

static void write_values(const table *self, c_role role, sink *out)
{
    sink_printf(out, "%s %s %s_%s[%zu]", c_qualifiers(role), c_value_type(self), self->name,
                c_values_suffix(self), self->rows);
    if (row_width(self) > 1)
        sink_printf(out, "[%zu]", row_width(self));
    if (!c_begin_initializer(role, out))
        return;
    if (self->type == TABLE_VOLLEY)
        list_volley_rows(self, out);
    else if (row_width(self) > 1)
        list_pairs(self, out);
    else
        list_one_axis(self, out);
    sink_text(out, "\n};\n");
}

size_t c_arrays_size(const table_set *set)
{
    size_t size = 0;
    for (const table *self = set->items; self < set->items + set->count; self++)
        if (!table_is_path(self))
            size = stored_even(size) + table_data_bytes(self);
        else
            size = (stored_with(set, self) ? size : stored_end(self, size)) +
                   (self->heading_at ? self->rows : 0);
    return size;
}

/* What the batch loops call the way that a table is stored, or null if no rider can replay it. */
static const char *ride_of(const table *self)
{
    if (!table_is_path(self) || self->type == TABLE_FIX32 || self->layout.axes != AXES_XY)
        return NULL;
    if (table_is_plain(self))
        return self->type == TABLE_FIX16 ? "ARC_RIDE_FIX16" : "ARC_RIDE_PIXELS";
    return self->layout.bytes && self->layout.steps ? "ARC_RIDE_BYTE_STEPS" : NULL;
}

void c_write_arrays(const table_set *set, const table *self, c_role role, sink *out)
{
    const table *holder = stored_with(set, self);
    if (!holder)
        write_values(self, role, out);
    else if (role != C_DEFINED)
        sink_printf(out, "#define %s_%s %s_%s\n", self->name, table_suffix(self), holder->name,
                    table_suffix(holder));
    if (role != C_DEFINED && ride_of(self))
        sink_printf(out, "#define %s_%s_ride %s\n", self->name, table_suffix(self), ride_of(self));
    if (!table_is_path(self) || !self->heading_at)
        return;
    sink_printf(out, "%s unsigned char %s_headings[%zu]", c_qualifiers(role), self->name,
                self->rows);
    if (c_begin_initializer(role, out)) {
        list_headings(self, out);
        sink_text(out, "\n};\n");
    }
}
