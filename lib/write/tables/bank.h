/* The bank format, from tables to bytes and back. lib/write/README.md describes it byte by byte. */
#ifndef WRITE_TABLES_BANK_H
#define WRITE_TABLES_BANK_H

#include "bake/table.h"
#include "base/text.h"

#define BANK_MAGIC "ARCB"

enum {
    BANK_VERSION = 1,

    BANK_AT_VERSION = 4,
    BANK_AT_COUNT = 6,
    BANK_AT_SIZE = 8,
    BANK_AT_CHECKSUM = 12,
    BANK_HEADER_BYTES = 16,

    RECORD_AT_VERSION = 0,
    RECORD_AT_TYPE = 1,
    RECORD_AT_FLAGS = 2,
    RECORD_AT_HEADINGS = 3,
    RECORD_AT_VALUES = 4,
    RECORD_AT_TWIN = 8,
    RECORD_AT_FRAMES = 12, /* a path's or a volley's, as is the start */
    RECORD_AT_HEADING_BYTES = 16,
    RECORD_AT_NEXT = 20,
    RECORD_AT_START = 24,
    RECORD_AT_SHIFT = 12, /* an aim's or a lob's */
    RECORD_AT_COLUMNS = 14,
    RECORD_AT_REACH = 16,
    RECORD_AT_DIRECTIONS = 14, /* a volley's */
    RECORD_AT_SPAN = 16,
    RECORD_AT_FOLDS = 18,
    RECORD_AT_BEARING = 20,
    RECORD_BYTES = 32,

    RECORD_Y_UP = 0x02,
    RECORD_PAL = 0x04,
    RECORD_IN_BANK = 0x80,

    NOTE_FRACTION_BYTES = 8, /* before the name */

    /* The most that the limits on samples and names allow. */
    BANK_MAX_BYTES = MAX_SAMPLES * 9 + MAX_PATHS * (RECORD_BYTES + MAX_NAME + 32),
};

static inline uint8_t record_flags(const table *self)
{
    return (uint8_t)((self->y_up ? RECORD_Y_UP : 0) | (self->pal ? RECORD_PAL : 0));
}

/* The whole pixel from which a game follows the path. */
static inline int32_t record_start(const table *self, unsigned axis)
{
    int64_t start = self->start[axis];
    return (int32_t)(start / START_UNITS - (start % START_UNITS < 0)) + self->start_rounds_up[axis];
}

/* Stores the low `bytes` of a value, big-endian, and returns the next address. */
static inline uint8_t *put_big_endian(uint8_t *at, uint32_t value, unsigned bytes)
{
    if (bytes == 4) {
        *at++ = (uint8_t)(value >> 24);
        *at++ = (uint8_t)(value >> 16);
    }
    *at++ = (uint8_t)(value >> 8);
    *at++ = (uint8_t)value;
    return at;
}

static inline uint8_t *put_pair(uint8_t *at, const int32_t pair[2], unsigned bytes)
{
    return put_big_endian(put_big_endian(at, (uint32_t)pair[0], bytes), (uint32_t)pair[1], bytes);
}

size_t bank_size(const table_set *set);

/* Returns bank_size bytes on the heap, or null. */
uint8_t *bank_encode(const table_set *set);

/* The Adler-32 of what follows the header. */
uint32_t bank_checksum(const uint8_t *bank, size_t size);

bool bank_has_magic(const source *file);

/* The caller frees `out`, whatever the result. */
bool bank_decode(const source *file, table_set *out, diag *report);

#endif
