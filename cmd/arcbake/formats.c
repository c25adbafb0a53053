#include "formats.h"

#include "bake/bank.h"
#include "bake/names.h"
#include "spec/word.h"

static bool has_only_paths(const table_set *set, diag *report)
{
    for (const table *self = set->items; self < set->items + set->count; self++)
        if (self->type == TABLE_VOLLEY)
            diag_error(report, COMMAND_LINE,
                       "%s is a volley, and the h and asm formats hold only paths; write a .c file "
                       "for the player, or give --count in place of --directions",
                       self->name);
        else if (!table_is_path(self))
            diag_error(report, COMMAND_LINE,
                       "%s is a table of kind %s, and the h and asm formats hold only paths; write "
                       "a .c file for the player",
                       self->name, TABLE_FORMATS[self->type].name);
    return !report->errors;
}

static bool fits_a_header(const table_set *set, diag *report)
{
    return has_only_paths(set, report) && names_check_fans(set, report);
}

/* Where two rows have one name, -f means the first. */
static const format FORMATS[] = {
    {"csv", ".csv", emit_csv, .description = "CSV", .from_bank = true},
    {"h", ".h", emit_header_alone, .rom_bytes = header_alone_size, .mark = GENERATED_MARK,
     .accepts = fits_a_header, .needs_legs = true},
    {"asm", ".s", emit_gnu_assembly, .rom_bytes = assembly_size, .mark = GENERATED_MARK,
     .accepts = has_only_paths, .needs_legs = true, .yields_to_option = true},
    {"asm", ".asm", emit_motorola_assembly, .rom_bytes = assembly_size, .mark = MOTOROLA_MARK,
     .accepts = has_only_paths, .needs_legs = true, .yields_to_option = true},
    {"c", ".c", emit_c_source, .rom_bytes = c_size, .mark = GENERATED_MARK, .header_suffix = ".h",
     .write_header = emit_c_header},
    {"bin", ".bin", emit_bank, .rom_bytes = bank_size, .header_suffix = "_ids.h",
     .write_header = emit_ids_header},
    {"raw", ".raw", emit_raw, .rom_bytes = raw_size},
    {"svg", ".svg", .paint = emit_svg_over, .description = "an SVG picture", .needs_legs = true,
     .from_bank = true},
    {"html", ".html", .paint = emit_preview, .needs_legs = true, .shows_settings = true,
     .description = "a web page", .from_bank = true, .yields_to_option = true},
    {"info", ".info", emit_info, .description = "CSV, a row for each leg", .needs_legs = true},
};

enum { FORMAT_COUNT = sizeof FORMATS / sizeof *FORMATS };

const format *const DEFAULT_FORMAT = &FORMATS[0];

const format *format_named(const char *name)
{
    for (const format *row = FORMATS; row < FORMATS + FORMAT_COUNT; row++)
        if (word_equals(name, row->name))
            return row;
    return NULL;
}

const format *format_of_file(const char *extension, const format *option)
{
    for (const format *row = FORMATS; extension && row < FORMATS + FORMAT_COUNT; row++)
        if (word_equals(extension, row->extension)) {
            bool yields = row->yields_to_option && option && !word_equals(option->name, row->name);
            return yields ? option : row;
        }
    return option;
}
