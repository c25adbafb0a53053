#include "emit/c_arrays.h"

#include "bake/rows.h"
#include "spec/bytes.h"

#define FIX32_TYPE "ARCBAKE_FIX32"

enum { ROWS_A_LINE = 6, TURNS_A_LINE = 24, WORDS_A_LINE = 12 };

static const struct {
    const char *type, *suffix;
    unsigned row_width;
} ARRAYS[TABLE_TYPES] = {
    [TABLE_PIXEL] = {"short", "xy", 2},    [TABLE_FIX16] = {"short", "xy", 2},
    [TABLE_FIX32] = {FIX32_TYPE, "xy", 2}, [TABLE_AIM] = {"unsigned short", "velocities", 3},
    [TABLE_LOB] = {"short", "nodes", 2},   [TABLE_VOLLEY] = {"short", "spokes", 0},
};

const char *c_value_type(const table *self)
{
    return ARRAYS[self->type].type;
}

const char *c_values_suffix(const table *self)
{
    return ARRAYS[self->type].suffix;
}

static size_t row_width(const table *self)
{
    return self->type == TABLE_VOLLEY ? table_row_bytes(self) / 2 : ARRAYS[self->type].row_width;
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

/* The macro without a fingerprint is for programs to test. */
void c_open_header(const table_set *set, const char *mark, uint32_t fingerprint, const char *suffix,
                   sink *out)
{
    capitals name = capitals_of(set->items[0].name);
    sink_printf(out,
                "%s. Edits are lost when it is baked again. */\n"
                "/* If a name clashes with another header's, bake one of them with --prefix. */\n",
                mark);
    sink_printf(out, "#ifndef %s_%08lX_%s\n", name.text, (unsigned long)fingerprint, suffix);
    sink_printf(out, "#define %s_%08lX_%s\n", name.text, (unsigned long)fingerprint, suffix);
    sink_printf(out, "#define %s_%s\n\n", name.text, suffix);
}

/* It is the player's ArcS32: a long on the console, as SGDK's fix32 is. */
void c_define_fix32(const table_set *set, sink *out)
{
    if (table_set_has(set, TABLE_FIX32))
        sink_text(out, "#if defined(__SIZEOF_LONG__) && __SIZEOF_LONG__ > 4\n"
                       "#define " FIX32_TYPE " int\n"
                       "#else\n"
                       "#define " FIX32_TYPE " long\n"
                       "#endif\n\n");
}

void c_define_constant(const char *name, size_t value, sink *out)
{
    sink_printf(out, "#define %s %zu\n", name, value);
}

static bool has_headings_array(const table *self)
{
    return table_is_path(self) && self->turns;
}

static void name_values(const table *self, const char *qualifiers, sink *out)
{
    sink_printf(out, "%s %s %s_%s[%zu][%zu]", qualifiers, c_value_type(self), self->name,
                c_values_suffix(self), self->rows, row_width(self));
}

static void name_headings(const table *self, const char *qualifiers, sink *out)
{
    sink_printf(out, "%s unsigned char %s_headings[%zu]", qualifiers, self->name, self->rows);
}

void c_declare_arrays(const table *self, sink *out)
{
    name_values(self, "extern const", out);
    sink_text(out, ";\n");
    if (has_headings_array(self)) {
        name_headings(self, "extern const", out);
        sink_text(out, ";\n");
    }
}

/* What stands before an element of an initializer. */
static const char *gap_before(size_t index, size_t a_line)
{
    return index % a_line ? " " : "\n    ";
}

static void list_pairs(const table *self, sink *out)
{
    for (size_t row = 0; row < self->rows; row++) {
        sink_printf(out, "%s{%ld, %ld", gap_before(row, ROWS_A_LINE), (long)self->pairs[row][0],
                    (long)self->pairs[row][1]);
        if (self->type == TABLE_AIM)
            sink_printf(out, ", %u", self->turns[row]);
        sink_text(out, "},");
    }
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
        sink_printf(out, "%s%u,", gap_before(row, TURNS_A_LINE), self->turns[row]);
}

void c_define_arrays(const table *self, const char *qualifiers, sink *out)
{
    name_values(self, qualifiers, out);
    sink_text(out, " = {");
    if (self->type == TABLE_VOLLEY)
        list_volley_rows(self, out);
    else
        list_pairs(self, out);
    sink_text(out, "\n};\n");
    if (has_headings_array(self)) {
        name_headings(self, qualifiers, out);
        sink_text(out, " = {");
        list_headings(self, out);
        sink_text(out, "\n};\n");
    }
}
