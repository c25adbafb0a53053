#include "fuzz.h"

#include "write/tables/bank.h"

#include <stdlib.h>

static void read_bank(const source *file)
{
    table_set tables = {0};
    if (bank_decode(file, &tables, fuzz_report()))
        fuzz_write(&tables);
    table_set_free(&tables);
}

/* The second reading has its size and checksum made right, or no input would get past them. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    source file = fuzz_source(data, size);
    read_bank(&file);
    if (size >= BANK_HEADER_BYTES) {
        uint8_t *bank = (uint8_t *)file.bytes;
        put_big_endian(bank + BANK_AT_SIZE, (uint32_t)size, 4);
        put_big_endian(bank + BANK_AT_CHECKSUM, bank_checksum(bank, size), 4);
        read_bank(&file);
    }
    free(file.bytes);
    return 0;
}
