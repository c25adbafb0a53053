/* The h and c formats, which hold the same things. An `h` defines them as static, and a `c` defines
 * them in one file and declares them in its header. The arrays come first, and the player's types
 * and records after them. */
#include "bake/names.h"
#include "write/player_files.h"
#include "write/tables/c_groups.h"
#include "write/tables/c_records.h"
#include "write/tables/stored.h"
#include "write/writers.h"

#include <string.h>

#define BEGIN_C_LINKAGE "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
#define END_C_LINKAGE "\n#ifdef __cplusplus\n}\n#endif\n"

static void write_arrays(const table_set *set, c_role role, sink *out)
{
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        sink_text(out, "\n");
        if (role != C_DEFINED) {
            caption_comment(self, &C_COMMENT, out);
            caption_all_constants(self, c_define_constant, out);
        }
        c_write_arrays(set, self, role, out);
    }
    c_write_groups(set, role, out);
}

/* Leaves the include guard open. */
static void declare_arrays(const table_set *set, sink *out)
{
    c_open_header(set, GENERATED_SIGNATURE, c_fingerprint_of_values(set), "BAKED_H", out);
    c_define_fix32(set, out);
    sink_text(out, BEGIN_C_LINKAGE);
    write_arrays(set, C_DECLARED, out);
    sink_text(out, END_C_LINKAGE);
}

static void write_record_types(sink *out)
{
    sink_text(out, "\n/* A record describes a table to arcbake's own code. */\n");
    sink_text(out, strstr(PLAYER_FORMAT_TEXT, "#ifndef"));
    sink_text(out, "\n");
}

static void declare_records(const table_set *set, sink *out)
{
    if (!c_records_size(set, C_DECLARED))
        return;
    write_record_types(out);
    sink_text(out, BEGIN_C_LINKAGE "\n");
    c_write_records(set, C_DECLARED, out);
    sink_text(out, END_C_LINKAGE);
}

static void close_header(const table_set *set, sink *out)
{
    if (table_set_has(set, TABLE_LOB) || table_set_has(set, TABLE_AIM)) {
        sink_text(out, "\n");
        sink_text(out, PLAYER_SHOT_TEXT);
    }
    sink_text(out, "\n#endif\n");
}

static void write_header_alone(const table_set *set, sink *out)
{
    c_open_header(set, HEADER_ALONE_SIGNATURE, c_fingerprint_of_values(set), "TABLES_H", out);
    c_define_fix32(set, out);
    c_define_static(out);
    write_arrays(set, C_STATIC, out);
    if (c_records_size(set, C_STATIC)) {
        write_record_types(out);
        c_write_records(set, C_STATIC, out);
    }
    close_header(set, out);
}

static void write_header(const table_set *set, sink *out)
{
    declare_arrays(set, out);
    declare_records(set, out);
    close_header(set, out);
}

/* It repeats its header's declarations, so that it need not know that file's name. */
void emit_c_source(const table_set *set, sink *out)
{
    declare_arrays(set, out);
    sink_text(out, "\n#endif\n");
    write_arrays(set, C_DEFINED, out);
    declare_records(set, out);
    sink_text(out, "\n");
    c_write_records(set, C_DEFINED, out);
}

static size_t size_in(const table_set *set, c_role role)
{
    size_t arrays = c_arrays_size(set);
    size_t rest = c_groups_size(set) + c_records_size(set, role);
    return rest ? stored_even(arrays) + rest : arrays;
}

static size_t header_alone_size(const table_set *set)
{
    return size_in(set, C_STATIC);
}

static size_t c_size(const table_set *set)
{
    return size_in(set, C_DEFINED);
}

const output_format HEADER_ALONE_FORMAT = {
    .name = "h",
    .extension = ".h",
    .description = "a C header that needs no other file",
    .write = write_header_alone,
    .rom_bytes = header_alone_size,
    .recognize = recognize_source,
    .accepts = names_check_fans,
    .needs_legs = true,
};

const output_format C_FORMAT = {
    .name = "c",
    .extension = ".c",
    .description = "C for the player, with its header",
    .write = emit_c_source,
    .rom_bytes = c_size,
    .recognize = recognize_source,
    .header_suffix = ".h",
    .write_header = write_header,
    .accepts = names_check_fans,
    .needs_legs = true,
};
