/* tests/data/version1.bin is a stored bank that every release must read. Never bake it again. */
#include "suites.h"

#include "bake/bank.h"

#include <stdlib.h>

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
    source bank = read_fixture("version1.bin");
    source expected = read_fixture("version1.expected.csv");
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
    source bank = read_fixture("version1.bin");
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
    static const size_t FIELDS[] = {RECORD_AT_VERSION, RECORD_AT_TYPE,       RECORD_AT_HEADINGS,
                                    RECORD_AT_VALUES,  RECORD_AT_VALUES + 3, RECORD_AT_TWIN,
                                    RECORD_AT_FRAMES,  RECORD_AT_FRAMES + 1, RECORD_AT_TURNS + 3,
                                    RECORD_AT_NEXT + 3};
    source bank = read_fixture("version1.bin");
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

void add_bank_tests(TCase *tests)
{
    tcase_add_test(tests, the_stored_bank_reads_back_whole);
    tcase_add_test(tests, every_cut_and_every_changed_byte_is_refused);
    tcase_add_test(tests, a_wrong_offset_is_refused_whatever_the_checksum);
}
