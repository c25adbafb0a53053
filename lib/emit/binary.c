/* The two binary formats: a bank, and the bare pairs. */
#include "bake/bank.h"
#include "emit/emit.h"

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

void emit_raw(const table_set *set, sink *out)
{
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        unsigned bytes = TABLE_FORMATS[self->type].bytes;
        for (size_t row = 0; row < table_pairs(self); row++) {
            uint8_t pair[2 * sizeof(int32_t)];
            put_pair(pair, self->pairs[row], bytes);
            sink_bytes(out, pair, (size_t)2 * bytes);
        }
    }
}

size_t raw_size(const table_set *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += table_pairs(&set->items[i]) * 2 * TABLE_FORMATS[set->items[i].type].bytes;
    return size;
}
