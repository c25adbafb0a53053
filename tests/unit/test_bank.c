/* The banks in tests/data are stored ones that every release must read. Never bake them again.
 * No one run gives both headings and 4 folds, so volleys.bin joins the tables of two, each with
 * --region both: of volleys.csv without its last row, and of that row with --headings 16. */
#include "suites.h"

#include "write/tables/bank.h"

#include <stdlib.h>

static const struct {
    const char *bank, *csv;
} STORED[] = {{"version1.bin", "version1.expected.csv"}, {"volleys.bin", "volleys.expected.csv"}};

static bool reads(const source *bank)
{
    table_set set = {0};
    reported.errors = reported.line_count = 0;
    bool read = bank_decode(bank, &set, &reported);
    table_set_free(&set);
    if (read == (reported.errors != 0))
        ck_abort_msg("a refusal and its message must go together");
    return read;
}

START_TEST(the_stored_bank_reads_back_whole)
{
    source bank = read_fixture(STORED[_i].bank);
    source expected = read_fixture(STORED[_i].csv);
    table_set set = {0};
    ck_assert(bank_decode(&bank, &set, &reported));
    source found = written_by(emit_csv, &set);
    ck_assert(strcmp(found.bytes, expected.bytes) == 0);
    table_set_free(&set);
    free(found.bytes);
    free(expected.bytes);
    free(bank.bytes);
}
END_TEST

START_TEST(every_cut_and_every_changed_byte_is_refused)
{
    source bank = read_fixture(STORED[_i].bank);
    for (size_t at = 0; at < bank.size; at++) {
        bank.bytes[at] ^= 0x10;
        bool changed_reads = reads(&bank);
        bank.bytes[at] ^= 0x10;
        if (changed_reads || reads(&(source){"cut", bank.bytes, at}))
            ck_abort_msg("byte %zu", at);
    }
    ck_assert(reads(&bank));
    free(bank.bytes);
}
END_TEST

/* With the checksum made right again, only the checks of structure stand in the way. */
START_TEST(a_wrong_offset_is_refused_whatever_the_checksum)
{
    static const size_t FIELDS[] = {
        RECORD_AT_VERSION,           RECORD_AT_TYPE,    RECORD_AT_HEADINGS, RECORD_AT_VALUES,
        RECORD_AT_VALUES + 3,        RECORD_AT_TWIN,    RECORD_AT_FRAMES,   RECORD_AT_FRAMES + 1,
        RECORD_AT_HEADING_BYTES + 3, RECORD_AT_NEXT + 3};
    source bank = read_fixture(STORED[_i].bank);
    uint8_t *bytes = (uint8_t *)bank.bytes;
    for (int i = 0; i < COUNT(FIELDS); i++) {
        bytes[BANK_HEADER_BYTES + FIELDS[i]] ^= 0x41;
        put_big_endian(bytes + BANK_AT_CHECKSUM, bank_checksum(bytes, bank.size), 4);
        ck_assert_msg(!reads(&bank), "field at %zu", FIELDS[i]);
        bytes[BANK_HEADER_BYTES + FIELDS[i]] ^= 0x41;
    }
    free(bank.bytes);
}
END_TEST

/* Its record says nothing that its rows do not prove, and its bounds follow from its entries. */
START_TEST(a_volley_that_contradicts_itself_is_refused_whatever_the_checksum)
{
    source bank = read_fixture("volleys.bin");
    uint8_t *bytes = (uint8_t *)bank.bytes;
    uint8_t *record = bytes + BANK_HEADER_BYTES;
    uint8_t *row = record + (record[RECORD_AT_VALUES + 2] << 8 | record[RECORD_AT_VALUES + 3]);
    uint8_t *const ranges[][2] = {{record + RECORD_AT_FRAMES, record + RECORD_AT_START},
                                  {row, row + record[RECORD_AT_SPAN + 1] + 6}};
    for (int i = 0; i < COUNT(ranges); i++) {
        for (uint8_t *at = ranges[i][0]; at < ranges[i][1]; at++) {
            for (unsigned bit = 0; bit < 8; bit++) {
                *at ^= (uint8_t)(1 << bit);
                put_big_endian(bytes + BANK_AT_CHECKSUM, bank_checksum(bytes, bank.size), 4);
                ck_assert_msg(!reads(&bank), "byte %td, bit %u", at - bytes, bit);
                *at ^= (uint8_t)(1 << bit);
            }
        }
    }
    free(bank.bytes);
}
END_TEST

void add_bank_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_stored_bank_reads_back_whole, 0, COUNT(STORED));
    tcase_add_loop_test(tests, every_cut_and_every_changed_byte_is_refused, 0, COUNT(STORED));
    tcase_add_loop_test(tests, a_wrong_offset_is_refused_whatever_the_checksum, 0, COUNT(STORED));
    tcase_add_test(tests, a_volley_that_contradicts_itself_is_refused_whatever_the_checksum);
}
