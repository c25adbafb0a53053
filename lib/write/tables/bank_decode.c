/* Reading trusts no offset: it takes the parts in their fixed order, within bounds. It then encodes
 * what it read, and requires the same bytes, which proves every offset, link and padding byte. */
#include "write/tables/bank.h"

#include "bake/rows.h"
#include "base/bytes.h"
#include "base/word.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *at, *end;
    size_t count;
    bool out_of_memory;
} reader;

static int32_t get_signed(const uint8_t *at, unsigned bytes)
{
    int64_t sign = INT64_C(1) << (8 * bytes - 1);
    return (int32_t)((big_endian(at, bytes) ^ sign) - sign);
}

static bool get_link(const reader *self, const uint8_t *at, size_t index, int32_t *link)
{
    size_t ahead = big_endian(at, 4) / RECORD_BYTES;
    if (ahead >= self->count - index)
        return false;
    *link = ahead ? (int32_t)(index + ahead) : NO_TABLE;
    return true;
}

static bool get_frames_and_start(const uint8_t *record, table *out)
{
    out->rows = big_endian(record + RECORD_AT_FRAMES, 2) + 1;
    for (size_t axis = 0; axis < 2; axis++)
        out->start[axis] = get_signed(record + RECORD_AT_START + 4 * axis, 4);
    return out->rows > 1 && out->rows <= MAX_FRAMES + 1 && llabs(out->start[0]) <= MAX_COORDINATE &&
           llabs(out->start[1]) <= MAX_COORDINATE;
}

static bool get_directions(const uint8_t *record, table *out)
{
    out->directions = (uint16_t)big_endian(record + RECORD_AT_DIRECTIONS, 2);
    out->folds = (uint8_t)big_endian(record + RECORD_AT_FOLDS, 2);
    return out->directions >= MIN_DIRECTIONS && out->directions <= MAX_DIRECTIONS &&
           table_may_fold(out, out->folds);
}

static bool get_shape(const reader *self, const uint8_t *record, size_t index, table *out)
{
    out->y_up = (record[RECORD_AT_FLAGS] & RECORD_Y_UP) != 0;
    out->pal = (record[RECORD_AT_FLAGS] & RECORD_PAL) != 0;
    out->headings = record[RECORD_AT_HEADINGS];
    bool headed = out->headings == 8 || out->headings == 16 || out->headings == 32;
    if (!get_link(self, record + RECORD_AT_TWIN, index, &out->twin))
        return false;
    if (out->headings && !headed)
        return false;
    if (table_is_path(out))
        return get_frames_and_start(record, out) &&
               get_link(self, record + RECORD_AT_NEXT, index, &out->next);
    if (out->type == TABLE_VOLLEY)
        return get_frames_and_start(record, out) && get_directions(record, out);
    out->shift = (uint16_t)big_endian(record + RECORD_AT_SHIFT, 2);
    if (out->type == TABLE_AIM) {
        out->rows = AIM_SLOPES + 1;
        return headed && out->shift <= AIM_WIDEST_SHIFT;
    }
    for (size_t axis = 0; axis < 2; axis++)
        out->reach[axis] = (uint16_t)big_endian(record + RECORD_AT_REACH + 2 * axis, 2);
    if (out->shift > LOB_WIDEST_SHIFT || out->reach[0] > MAX_REACH || out->reach[1] > MAX_REACH)
        return false;
    out->rows = table_lob_nodes(out, 0) * table_lob_nodes(out, 1);
    return headed;
}

static bool get_rows(const uint8_t *at, table *out)
{
    int32_t words[ROW_MAX_WORDS];
    size_t count = table_row_bytes(out) / 2;
    for (size_t frame = 0; frame < out->rows; frame++) {
        for (size_t i = 0; i < count; i++, at += 2)
            words[i] = get_signed(at, 2);
        if (!rows_unpack(out, frame, words))
            return false;
    }
    return rows_find_folds(out) == out->folds;
}

static bool get_values(const uint8_t *at, table *out)
{
    const table_format *format = &TABLE_FORMATS[out->type];
    bool aim = out->type == TABLE_AIM;
    for (size_t row = 0; row < out->rows; row++) {
        for (unsigned i = 0; i < 2; i++, at += format->bytes) {
            out->pairs[row][i] = aim ? (int32_t)big_endian(at, 2) : get_signed(at, format->bytes);
            if (llabs(out->pairs[row][i]) > format->largest)
                return false;
        }
        if (aim) {
            out->heading_at[row] = at[1];
            at += 2;
        }
    }
    if (out->heading_at && !aim)
        memcpy(out->heading_at, at, out->rows);
    for (size_t row = 0; out->heading_at && row < out->rows; row++)
        if (out->heading_at[row] >= out->headings)
            return false;
    return true;
}

static bool get_table(reader *self, const uint8_t *record, table_set *set)
{
    if (record[RECORD_AT_TYPE] >= TABLE_TYPES)
        return false;
    table shape = {.type = record[RECORD_AT_TYPE], .next = NO_TABLE};
    if (!get_shape(self, record, set->count, &shape) ||
        table_data_bytes(&shape) + NOTE_FRACTION_BYTES >= (size_t)(self->end - self->at))
        return false;
    const uint8_t *values = self->at;
    const uint8_t *note = values + table_data_bytes(&shape);
    const char *name = (const char *)note + NOTE_FRACTION_BYTES;
    const char *name_end = memchr(name, '\0', (size_t)((const char *)self->end - name));
    if (!name_end || !word_is_identifier(name) || name_end - name > MAX_NAME + 16)
        return false;
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t fraction = get_signed(note + 4 * axis, 4) % START_UNITS;
        shape.start[axis] = shape.start[axis] * START_UNITS + fraction;
        shape.start_rounds_up[axis] = fraction < 0;
    }
    self->at = (const uint8_t *)name + ((size_t)(name_end - name + 2) & ~(size_t)1);

    table *out = table_add(set, name, shape.type);
    if (out) {
        shape.name = out->name;
        *out = shape;
    }
    self->out_of_memory = !out || !table_allocate(out, shape.rows);
    return !self->out_of_memory &&
           (out->type == TABLE_VOLLEY ? get_rows(values, out) : get_values(values, out));
}

bool bank_has_magic(const source *file)
{
    /* The version's high byte is zero, which tells a bank from a text that starts with ARCB. */
    return file->size >= sizeof BANK_MAGIC &&
           memcmp(file->bytes, BANK_MAGIC, sizeof BANK_MAGIC) == 0;
}

static bool check_header(const source *file, diag *report)
{
    const uint8_t *bank = (const uint8_t *)file->bytes;
    place where = {file->name, 0};
    if (file->size < BANK_HEADER_BYTES || memcmp(bank, BANK_MAGIC, sizeof BANK_MAGIC - 1) != 0)
        return diag_error(report, where,
                          "this is not a bank, which starts with a 16-byte header and the letters "
                          "ARCB; give a file written by arcbake -o FILE.bin");
    unsigned long version = big_endian(bank + BANK_AT_VERSION, 2);
    if (version != BANK_VERSION)
        return diag_error(report, where,
                          "the bank has format version %lu, and this arcbake reads version %d; "
                          "use a newer arcbake, or bake it again",
                          version, BANK_VERSION);
    unsigned long size = big_endian(bank + BANK_AT_SIZE, 4);
    if (size != file->size)
        return diag_error(report, where,
                          "the bank is cut or damaged: it has %zu bytes and should have %lu; bake "
                          "it again",
                          file->size, size);
    if (big_endian(bank + BANK_AT_CHECKSUM, 4) != bank_checksum(bank, size))
        return diag_error(report, where,
                          "the bank is damaged: its checksum is wrong; bake it again");
    return true;
}

bool bank_decode(const source *file, table_set *out, diag *report)
{
    if (!check_header(file, report))
        return false;
    const uint8_t *bank = (const uint8_t *)file->bytes;
    reader self = {.end = bank + file->size, .count = big_endian(bank + BANK_AT_COUNT, 2)};
    size_t records_end = BANK_HEADER_BYTES + self.count * RECORD_BYTES;
    bool valid = self.count && records_end <= file->size && file->size % 2 == 0;
    self.at = valid ? bank + records_end : self.end;
    for (size_t i = 0; valid && i < self.count; i++)
        valid = get_table(&self, bank + BANK_HEADER_BYTES + i * RECORD_BYTES, out);
    if (valid && self.at == self.end) {
        uint8_t *again = bank_encode(out);
        self.out_of_memory = !again;
        valid = again && memcmp(again, bank, file->size) == 0;
        free(again);
        if (valid)
            return true;
    }
    if (self.out_of_memory)
        return diag_no_memory(report);
    return diag_error(report, (place){file->name, 0},
                      "the bank is damaged: its records do not match its contents; bake it again");
}
