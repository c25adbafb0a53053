/* Volleys' tables, against the rings that --count bakes and against the bank's own description. */
#include "suites.h"

#include "curve/angle.h"
#include "write/tables/bank.h"

#include <stdlib.h>

static const struct {
    const char *config;
    bool symmetric;
} SHAPES[] = {
    {"kind=line\nto=101,0\nframes=2", true}, /* halves of a pixel, which are ties */
    {"kind=line\nfrom=7,9\nto=90,-31\nspeed=2.5\nwave=9\ncycles=2", true},
    {"kind=line\nto=60,60\nframes=50\nease=in-out-expo", true},
    {"kind=line\nto=90,20\nspeed=4\narrive=15", true},
    {"kind=free\nframes=40\nspeed=2.25\nturn=360\nend-speed=0.8", true},
    {"kind=spline\nto=40,0\nto=60,50\nto=-10,30", true},
    {"kind=route\nto=40,0\nto=40,40\nto=0,0", true},
    {"to=80,0\nbend=25\npace=even", true},
    {"kind=free\nframes=30\ngravity=0.2", false},
    {"to=90,10\nto=120,10\nheight=30\nframes=12", false},
};

static const unsigned DIRECTIONS[] = {16, 17, 18, 28, 50, 96, 255, 256};

static const char *const RUNS[] = {"", "headings=32", "y-up=true\nheadings=8", "region=pal"};

static table_set bake_shape(int shape, const char *key, unsigned directions, const char *run)
{
    return bake_config("%s\nnumber=pixel\n%s=%u\n%s", SHAPES[shape].config, key, directions, run);
}

static void assert_same_output(writer *write, const table_set *one, const table_set *other)
{
    source first = written_by(write, one);
    source second = written_by(write, other);
    ck_assert(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    free(first.bytes);
    free(second.bytes);
}

static int32_t word_at(const uint8_t *at, size_t index)
{
    return at[2 * index] << 8 | at[2 * index + 1];
}

START_TEST(each_direction_is_the_rings_path_and_symmetry_is_kept)
{
    for (int i = 0; i < COUNT(DIRECTIONS); i++) {
        for (int run = 0; run < COUNT(RUNS); run++) {
            unsigned directions = DIRECTIONS[i];
            table_set volley = bake_shape(_i, "directions", directions, RUNS[run]);
            table_set ring = bake_shape(_i, "count", directions, RUNS[run]);
            assert_same_output(emit_csv, &volley, &ring);
            assert_same_output(emit_raw, &volley, &ring);
            unsigned folds = !SHAPES[_i].symmetric || directions % 2    ? 1
                             : directions % 4 || volley.items->headings ? 2
                                                                        : 4;
            ck_assert_uint_eq(volley.items->folds, folds);
            table_set_free(&volley);
            table_set_free(&ring);
        }
    }
}
END_TEST

/* Reads a frame of a bank's first table as the manual says to. */
static void check_row(const uint8_t *record, size_t frame, const table_set *ring)
{
    size_t span = (size_t)word_at(record + RECORD_AT_SPAN, 0);
    int32_t folds = word_at(record + RECORD_AT_FOLDS, 0);
    int32_t headings = record[RECORD_AT_HEADINGS];
    size_t entry_bytes = headings ? 6 : 4;
    const uint8_t *row = record + word_at(record + RECORD_AT_VALUES, 1) + frame * (span + 6);
    int32_t bounds[3] = {INT32_MAX, 0, 0};
    for (size_t direction = 0; direction < ring->count; direction++) {
        const uint8_t *entry = row + direction * entry_bytes % span;
        int32_t quarters = (int32_t)(direction * entry_bytes / span) * 4 / folds;
        vec at = angle_turn((vec){(int16_t)word_at(entry, 0), (int16_t)word_at(entry, 1)},
                            angle_direction(90.0 * quarters));
        const table *path = &ring->items[direction];
        vec wanted = offset_at(path, frame);
        if (at.x != wanted.x || at.y != (path->y_up ? -wanted.y : wanted.y) ||
            (headings &&
             (word_at(entry, 2) + quarters * headings / 4) % headings != path->heading_at[frame]))
            ck_abort_msg("direction %zu, frame %zu", direction, frame);
        double longer = fmax(fabs(at.x), fabs(at.y));
        double distance = 2 * longer + fmin(fabs(at.x), fabs(at.y));
        bounds[0] = (int32_t)fmin(bounds[0], distance);
        bounds[1] = (int32_t)fmax(bounds[1], distance);
        bounds[2] = (int32_t)fmax(bounds[2], longer);
    }
    for (size_t i = 0; i < 3; i++)
        ck_assert_int_eq(word_at(row + span, i), bounds[i]);
}

START_TEST(a_bank_holds_every_direction_and_its_bounds_and_reads_back)
{
    for (int run = 0; run < COUNT(RUNS); run++) {
        unsigned directions = DIRECTIONS[(_i + run) % COUNT(DIRECTIONS)];
        table_set volley = bake_shape(_i, "directions", directions, RUNS[run]);
        table_set ring = bake_shape(_i, "count", directions, RUNS[run]);
        source bank = written_by(emit_bank, &volley);
        for (size_t frame = 0; frame < ring.items->rows; frame++)
            check_row((const uint8_t *)bank.bytes + BANK_HEADER_BYTES, frame, &ring);
        table_set again = {0};
        ck_assert(bank_decode(&bank, &again, &reported));
        assert_same_output(emit_csv, &volley, &again);
        assert_same_output(emit_svg, &volley, &again);
        table_set_free(&again);
        table_set_free(&ring);
        table_set_free(&volley);
        free(bank.bytes);
    }
}
END_TEST

/* A ring of each of these takes more frames in some directions than in others. */
static const char *const UNEVEN[] = {
    "to=120,0\nheight=40",
    "to=120,0\nheight=40\nspeed=5\nend-speed=0",
    "to=120,0\nheight=40\npace=even\nease=in-quad",
    "to=0,-120\napex=10\ngravity=0.1",
    "kind=line\nto=100,100\nmetric=manhattan",
    "kind=line\nto=140,0\nmetric=manhattan\narrive=30",
};

/* Where a path is after a share of its frames. */
static vec offset_after(const table *path, double share)
{
    double frames = share * (double)(path->rows - 1);
    vec before = offset_at(path, (size_t)floor(frames));
    vec after = offset_at(path, (size_t)ceil(frames));
    return vec_add(before, vec_scale(vec_sub(after, before), frames - floor(frames)));
}

START_TEST(a_direction_of_other_frames_is_the_rings_path_stretched_in_time)
{
    table_set volley = bake_config("%s\ndirections=24", UNEVEN[_i]);
    table_set ring = bake_config("%s\ncount=24\nnumber=pixel", UNEVEN[_i]);
    size_t frames = volley.items->rows - 1;
    ck_assert_uint_eq(frames, ring.items->rows - 1);
    size_t stretched = 0;
    for (size_t direction = 0; direction < ring.count; direction++) {
        table path = table_path(volley.items, direction);
        const table *member = &ring.items[direction];
        stretched += member->rows != path.rows;
        for (size_t frame = 0; frame <= frames; frame++) {
            vec wanted = offset_after(member, (double)frame / (double)frames);
            /* The ring's last step is a short one, which shifts it by less than a step. */
            double allowed = member->rows == path.rows || frame == frames ? 0.001 : 4;
            ck_assert_double_le(vec_length(vec_sub(offset_at(&path, frame), wanted)), allowed);
        }
    }
    ck_assert_uint_gt(stretched, 0);
    table_set_free(&volley);
    table_set_free(&ring);
}
END_TEST

START_TEST(the_bearing_is_that_of_the_end_or_else_of_the_farthest_point)
{
    static const struct {
        const char *config;
        int32_t bearing;
    } CASES[] = {{"to=50,0", 0},
                 {"to=0,50", 0x4000},
                 {"to=0,50\ny-up=true", 0xC000},
                 {"from=10,10\nto=90,10\nto=-20,-20", 0xA000},
                 {"to=20,0\nto=-60,60\nto=1,0", 0x6000},
                 {"to=20,0\nto=-60,60\nto=0,-2", 0xC000},
                 {"to=0,0\nframes=3", 0}};
    for (int i = 0; i < COUNT(CASES); i++) {
        table_set volley = bake_config("kind=line\ndirections=16\n%s", CASES[i].config);
        uint8_t *bank = bank_encode(&volley);
        ck_assert_int_eq(word_at(bank + BANK_HEADER_BYTES + RECORD_AT_BEARING, 0),
                         CASES[i].bearing);
        free(bank);
        table_set_free(&volley);
    }
}
END_TEST

void add_volley_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_direction_is_the_rings_path_and_symmetry_is_kept, 0,
                        COUNT(SHAPES));
    tcase_add_loop_test(tests, a_bank_holds_every_direction_and_its_bounds_and_reads_back, 0,
                        COUNT(SHAPES));
    tcase_add_loop_test(tests, a_direction_of_other_frames_is_the_rings_path_stretched_in_time, 0,
                        COUNT(UNEVEN));
    tcase_add_test(tests, the_bearing_is_that_of_the_end_or_else_of_the_farthest_point);
}
