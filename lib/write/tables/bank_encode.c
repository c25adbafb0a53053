#include "write/tables/bank.h"

#include "bake/rows.h"

#include <stdlib.h>
#include <string.h>

static size_t note_bytes(const table *self)
{
    return NOTE_FRACTION_BYTES + ((strlen(self->name) + 2) & ~(size_t)1);
}

size_t bank_size(const table_set *set)
{
    size_t size = BANK_HEADER_BYTES;
    for (size_t i = 0; i < set->count; i++)
        size += RECORD_BYTES + table_data_bytes(&set->items[i]) + note_bytes(&set->items[i]);
    return size;
}

/* Each byte of a block enters the sum of sums once for every byte from it to the block's end. A
 * loop of fixed length like this is one that compilers vectorize. */
uint32_t bank_checksum(const uint8_t *bank, size_t size)
{
    enum { MODULUS = 65521, BLOCK = 1024 };
    uint32_t sum = 1;
    uint32_t sum_of_sums = 0;
    size_t at = BANK_HEADER_BYTES;
    for (; at + BLOCK <= size; at += BLOCK) {
        sum_of_sums += sum * BLOCK;
        int16_t weight = BLOCK;
        for (size_t i = 0; i < BLOCK; i++, weight--) {
            sum += bank[at + i];
            sum_of_sums += (uint32_t)(bank[at + i] * weight);
        }
        sum %= MODULUS;
        sum_of_sums %= MODULUS;
    }
    for (; at < size; at++) {
        sum += bank[at];
        sum_of_sums += sum;
    }
    return sum_of_sums % MODULUS << 16 | sum % MODULUS;
}

static void put_link(uint8_t *at, size_t from, int32_t to)
{
    if (to != NO_TABLE)
        put_big_endian(at, (uint32_t)((size_t)to - from) * RECORD_BYTES, 4);
}

/* Returns where the pairs end. */
static uint8_t *put_values(const table *self, uint8_t *at)
{
    unsigned bytes = TABLE_FORMATS[self->type].bytes;
    const table copy = *self;
    for (size_t row = 0; row < copy.rows; row++) {
        at = put_pair(at, copy.pairs[row], bytes);
        if (copy.type == TABLE_AIM)
            at = put_big_endian(at, copy.heading_at[row], 2);
    }
    return at;
}

static void put_volley(const table *self, uint8_t *record, uint8_t *at)
{
    put_big_endian(record + RECORD_AT_DIRECTIONS, self->directions, 2);
    put_big_endian(record + RECORD_AT_SPAN, (uint32_t)table_span(self), 2);
    put_big_endian(record + RECORD_AT_FOLDS, self->folds, 2);
    put_big_endian(record + RECORD_AT_BEARING, rows_bearing(self), 2);
    int32_t words[ROW_MAX_WORDS];
    for (size_t frame = 0; frame < self->rows; frame++) {
        size_t count = rows_pack(self, frame, words);
        for (size_t i = 0; i < count; i++)
            at = put_big_endian(at, (uint32_t)words[i], 2);
    }
}

static void put_table(const table *self, size_t index, uint8_t *record, uint8_t *values)
{
    record[RECORD_AT_VERSION] = BANK_VERSION;
    record[RECORD_AT_TYPE] = (uint8_t)self->type;
    record[RECORD_AT_FLAGS] = record_flags(self) | RECORD_IN_BANK;
    record[RECORD_AT_HEADINGS] = self->headings;
    put_big_endian(record + RECORD_AT_VALUES, (uint32_t)(values - record), 4);
    put_link(record + RECORD_AT_TWIN, index, self->twin);
    if (table_paths(self)) {
        put_big_endian(record + RECORD_AT_FRAMES, (uint32_t)self->rows - 1, 2);
        put_big_endian(record + RECORD_AT_START, (uint32_t)record_start(self, 0), 4);
        put_big_endian(record + RECORD_AT_START + 4, (uint32_t)record_start(self, 1), 4);
    }
    if (self->type == TABLE_VOLLEY) {
        put_volley(self, record, values);
        return;
    }
    uint8_t *turns = put_values(self, values);
    if (table_is_path(self)) {
        put_link(record + RECORD_AT_NEXT, index, self->next);
        if (self->heading_at) {
            put_big_endian(record + RECORD_AT_HEADING_BYTES, (uint32_t)(turns - record), 4);
            memcpy(turns, self->heading_at, self->rows);
        }
        return;
    }
    put_big_endian(record + RECORD_AT_SHIFT, self->shift, 2);
    if (self->type == TABLE_LOB) {
        put_big_endian(record + RECORD_AT_COLUMNS, (uint32_t)table_lob_nodes(self, 0), 2);
        put_big_endian(record + RECORD_AT_REACH, self->reach[0], 2);
        put_big_endian(record + RECORD_AT_REACH + 2, self->reach[1], 2);
    }
}

static void put_note(const table *self, uint8_t *at)
{
    for (unsigned axis = 0; axis < 2; axis++) {
        int64_t whole = (int64_t)record_start(self, axis) * START_UNITS;
        at = put_big_endian(at, (uint32_t)(self->start[axis] - whole), 4);
    }
    memcpy(at, self->name, strlen(self->name) + 1);
}

uint8_t *bank_encode(const table_set *set)
{
    size_t size = bank_size(set);
    uint8_t *bank = calloc(size, 1);
    if (!bank)
        return NULL;
    uint8_t *records = bank + BANK_HEADER_BYTES;
    uint8_t *at = records + set->count * RECORD_BYTES;
    for (size_t i = 0; i < set->count; i++) {
        const table *self = &set->items[i];
        put_table(self, i, records + i * RECORD_BYTES, at);
        at += table_data_bytes(self);
        put_note(self, at);
        at += note_bytes(self);
    }
    memcpy(bank, BANK_MAGIC, sizeof BANK_MAGIC - 1);
    put_big_endian(bank + BANK_AT_VERSION, BANK_VERSION, 2);
    put_big_endian(bank + BANK_AT_COUNT, (uint32_t)set->count, 2);
    put_big_endian(bank + BANK_AT_SIZE, (uint32_t)size, 4);
    put_big_endian(bank + BANK_AT_CHECKSUM, bank_checksum(bank, size), 4);
    return bank;
}
