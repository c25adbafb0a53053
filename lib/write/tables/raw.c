/* The raw format: the values alone, big-endian. */
#include "write/tables/bank.h"
#include "write/tables/stored.h"
#include "write/writers.h"

void emit_raw(const table_set *set, sink *out)
{
    size_t address = 0;
    for (size_t i = 0; i < set->count && !out->error; i++) {
        const table *self = &set->items[i];
        sink_bytes(out, "", stored_start(self, address) - address);
        address = stored_end(self, address);
        unsigned bytes = table_number(self)->bytes;
        for (size_t row = 0; row < table_pairs(self); row++)
            for (unsigned column = 0; column < table_columns(self); column++) {
                uint8_t value[sizeof(int32_t)];
                put_big_endian(value, (uint32_t)table_value(self, row, column), sizeof value);
                sink_bytes(out, value + sizeof value - bytes, bytes);
            }
    }
}

static size_t raw_size(const table_set *set)
{
    size_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size = stored_end(&set->items[i], size);
    return size;
}

const output_format RAW_FORMAT = {
    .name = "raw",
    .extension = ".raw",
    .description = "the values alone, big-endian",
    .write = emit_raw,
    .rom_bytes = raw_size,
};
