/* The bin format: a bank, and beside it a header that numbers its tables. */
#include "write/tables/bank.h"
#include "write/tables/c_arrays.h"
#include "write/writers.h"

#include <errno.h>
#include <stdlib.h>

void emit_bank(const table_set *set, sink *out)
{
    uint8_t *bank = bank_encode(set);
    if (bank)
        sink_bytes(out, bank, bank_size(set));
    else
        out->error = ENOMEM;
    free(bank);
}

void emit_ids_header(const table_set *set, sink *out)
{
    c_open_header(set, GENERATED_SIGNATURE, c_fingerprint(set), "BANKED_H", out);
    for (size_t i = 0; i < set->count && !out->error; i++) {
        sink_printf(out, "#define %s_ID %zu\n", capitals_of(set->items[i].name).text, i);
        caption_constants(&set->items[i], c_define_constant, out);
    }
    sink_text(out, "\n#endif\n");
}

static bool holds_only_plain_paths(const table_set *set, diag *report)
{
    for (const table *self = set->items; self < set->items + set->count; self++)
        if (!table_is_plain(self))
            return diag_error(report, self->where,
                              "%s is laid out as %s %s, which a bank cannot hold; write h, c, asm "
                              "or raw, or give it axes xy, store offsets and a number other than "
                              "byte",
                              self->name, table_number(self)->name, table_suffix(self));
    return true;
}

const output_format BANK_FORMAT = {
    .name = "bin",
    .extension = ".bin",
    .description = "a bank for the player, with a header of ids",
    .write = emit_bank,
    .rom_bytes = bank_size,
    .recognize = bank_has_magic,
    .header_suffix = "_ids.h",
    .write_header = emit_ids_header,
    .accepts = holds_only_plain_paths,
};
