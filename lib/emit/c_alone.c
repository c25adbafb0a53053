/* The h format: one header that holds the paths themselves, and nothing of the player's. */
#include "bake/names.h"
#include "emit/c_arrays.h"
#include "emit/emit.h"
#include "spec/bytes.h"

#define QUALIFIERS "ARCBAKE_STATIC const"

enum { MEMBERS_A_LINE = 6, FAN_BYTES_A_MEMBER = 4 + 2 };

/* No linker compares static arrays, so the guard must tell apart headers whose values differ. */
static uint32_t fingerprint_with_values(const table_set *set)
{
    uint32_t hash = c_fingerprint(set);
    for (const table *path = set->items; path < set->items + set->count; path++)
        for (size_t row = 0; row < path->rows; row++)
            hash = hash_mix(hash_mix(hash, (uint32_t)path->pairs[row][0]),
                            (uint32_t)path->pairs[row][1]);
    return hash;
}

static const char *separator(uint32_t member)
{
    return member % MEMBERS_A_LINE ? " " : "\n    ";
}

/* The members of a fan follow each other in the set. Each has its own number of frames. */
static void define_fan(const table *members, sink *out)
{
    char name[VARIANT_NAME_BYTES];
    names_of_fan(name, members->name);
    unsigned long count = members->fan_size;
    sink_printf(out, "\n/* %s_fan[direction][frame] is an x, y pair. */\n", name);
    sink_printf(out, QUALIFIERS " %s (*const %s_fan[%lu])[2] = {", c_value_type(members), name,
                count);
    for (uint32_t i = 0; i < count; i++)
        sink_printf(out, "%s%s_xy,", separator(i), members[i].name);
    sink_printf(out, "\n};\n" QUALIFIERS " unsigned short %s_fan_frames[%lu] = {", name, count);
    for (uint32_t i = 0; i < count; i++)
        sink_printf(out, "%s%s_FRAMES,", separator(i), capitals_of(members[i].name).text);
    sink_text(out, "\n};\n");
}

void emit_header_alone(const table_set *set, sink *out)
{
    c_open_header(set, HEADER_ALONE_MARK, fingerprint_with_values(set), "TABLES_H", out);
    c_define_fix32(set, out);
    sink_text(out, "#ifdef __GNUC__\n"
                   "#define ARCBAKE_STATIC static __attribute__((__unused__))\n"
                   "#else\n"
                   "#define ARCBAKE_STATIC static\n"
                   "#endif\n");
    for (size_t i = 0; i < set->count && !out->error; i++) {
        sink_text(out, "\n");
        caption_comment(&set->items[i], &C_COMMENT, out);
        caption_constants(&set->items[i], c_define_constant, out);
        c_define_arrays(&set->items[i], QUALIFIERS, out);
    }
    for (size_t i = 0; i < set->count && !out->error; i++)
        if (set->items[i].fan_size)
            define_fan(&set->items[i], out);
    sink_text(out, "\n#endif\n");
}

size_t header_alone_size(const table_set *set)
{
    size_t size = assembly_size(set);
    for (size_t i = 0; i < set->count; i++)
        size += (size_t)set->items[i].fan_size * FAN_BYTES_A_MEMBER;
    return size;
}
