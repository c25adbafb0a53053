/* What must hold for every path, tried on seeded random ones. */
#include "suites.h"

#include "bake/bank.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 8, PATHS_A_SEED = 40 };

typedef struct {
    int from[2], by[2]; /* `by` in quarters of a pixel */
    char settings[200];
} throw;

static throw random_throw(void)
{
    static const char *const NUMBERS[] = {"fix16", "fix32", "pixel"};
    static const char *const SHAPES[] = {"kind=line",   "kind=line\nmetric=manhattan",
                                         "pace=even",   "angle-range=120,300",
                                         "height=33.3", "height=-7\npace=even"};
    throw it;
    for (int axis = 0; axis < 2; axis++) {
        it.from[axis] = random_int(-9000, 9000);
        it.by[axis] = random_int(0, 9) ? random_int(-900, 900) : 0;
    }
    const char *format = NUMBERS[random_int(0, 2)];
    const char *shape = SHAPES[random_int(0, 5)];
    bool by_frames = random_int(0, 1);
    double amount = by_frames ? random_int(1, 90) : random_int(8, 90) / 10.0;
    (void)snprintf(it.settings, sizeof it.settings, "number=%s\n%s\n%s=%g\nheadings=16\n%s", format,
                   shape, by_frames ? "frames" : "speed", amount, random_int(0, 3) ? "" : "y-up");
    return it;
}

static table_set bake_throw(const throw *it, int sign_x)
{
    return bake_config("from=%d,%d\nto=%.2f,%.2f\n%s", it->from[0], it->from[1],
                       it->from[0] + sign_x * it->by[0] / 4.0, it->from[1] + it->by[1] / 4.0,
                       it->settings);
}

typedef void property(const throw *it, const table_set *set);

static void for_random_throws(int seed, property *check)
{
    seed_random(seed);
    for (int i = 0; i < PATHS_A_SEED; i++) {
        throw it = random_throw();
        table_set set = bake_throw(&it, 1);
        check(&it, &set);
        table_set_free(&set);
    }
}

static void lands_exactly(const throw *it, const table_set *set)
{
    const table *path = set->items;
    for (int axis = 0; axis < 2; axis++) {
        ck_assert_int_eq(path->pairs[0][axis], 0);
        ck_assert_int_eq(path->pairs[path->rows - 1][axis],
                         lround(it->by[axis] / 4.0 * TABLE_FORMATS[path->type].scale));
    }
}

static void mirrors_exactly(const throw *it, const table_set *set)
{
    table_set mirrored = bake_throw(it, -1);
    const table *a = set->items;
    const table *b = mirrored.items;
    ck_assert_uint_eq(a->rows, b->rows);
    for (size_t row = 0; row < a->rows; row++)
        if (a->pairs[row][0] != -b->pairs[row][0] || a->pairs[row][1] != b->pairs[row][1] ||
            (it->by[0] && (a->turns[row] + b->turns[row]) % 16 != 8))
            ck_abort_msg("frame %zu of %s", row, it->settings);
    table_set_free(&mirrored);
}

static void survives_a_bank(const throw *it, const table_set *set)
{
    source bank = written_by(emit_bank, set);
    table_set again = {0};
    ck_assert_msg(bank_decode(&bank, &again, &reported), "%s", it->settings);
    source before = written_by(emit_csv, set);
    source after = written_by(emit_csv, &again);
    ck_assert(strcmp(before.bytes, after.bytes) == 0);
    free(before.bytes);
    free(after.bytes);
    free(bank.bytes);
    table_set_free(&again);
}

static double read_after(const char **at, char mark)
{
    *at = strchr(*at, mark) + 1;
    return strtod(*at, NULL);
}

static void survives_csv_raw_and_c(const throw *it, const table_set *set)
{
    const table *path = set->items;
    source csv = written_by(emit_csv, set);
    source raw = written_by(emit_raw, set);
    source c = written_by(emit_c_source, set);
    size_t bytes = TABLE_FORMATS[path->type].bytes;
    ck_assert_uint_eq(raw.size, path->rows * 2 * bytes);
    const char *in_csv = csv.bytes;
    const char *in_c = strstr(c.bytes, "= {") + 3;
    const char *in_raw = raw.bytes;
    bool same = true;
    for (size_t row = 0; row < path->rows; row++) {
        in_csv = strchr(in_csv, '\n');
        same &= read_after(&in_csv, ',') == (double)row;
        same &= read_after(&in_csv, ',') == it->from[0] + offset_at(path, row).x;
        same &= read_after(&in_csv, ',') == it->from[1] + offset_at(path, row).y;
        for (int axis = 0; axis < 2; axis++) {
            int64_t stored = *in_raw & 0x80 ? -1 : 0;
            for (size_t i = 0; i < bytes; i++)
                stored = stored * 256 + (uint8_t)*in_raw++;
            same &= stored == path->pairs[row][axis];
            same &= read_after(&in_csv, ',') == path->pairs[row][axis];
            same &= read_after(&in_c, axis ? ',' : '{') == path->pairs[row][axis];
        }
    }
    ck_assert_msg(same, "%s", it->settings);
    free(csv.bytes);
    free(raw.bytes);
    free(c.bytes);
}

static void is_replayed_on_the_nearest_pixel(const throw *it, const table_set *set)
{
    static ArcPool pool;
    static ARC_SLOTS(1) slots;
    const table *path = set->items;
    playable record = make_playable(path);
    ArcU16 flip = (ArcU16)random_int(0, 3);
    ArcCursor cursor;
    ck_assert(ARC_startCursor(&cursor, &record.as.path, 20, -30, flip));
    ARC_initPool(&pool, &slots);
    ArcHandle handle = ARC_fire(&pool, &record.as.path, 20, -30, flip, &(ArcLook){0}, 0);
    ck_assert((handle == ARC_NO_BULLET) == (path->type == TABLE_FIX32));
    for (size_t frame = 0; frame < path->rows; frame++) {
        vec offset = offset_at(path, frame);
        double x = 20 + floor(offset.x + 0.5) * (flip & ARC_FLIP_X ? -1 : 1);
        double y = -30 + floor(offset.y + 0.5) * (!(flip & ARC_FLIP_Y) == path->y_up ? -1 : 1);
        ArcPoint at = {(ArcS16)x, (ArcS16)y};
        if (handle)
            at = ARC_getPosition(&pool, ARC_findBullet(&pool, handle));
        if (cursor.x != x || cursor.y != y || at.x != x || at.y != y ||
            ARC_stepCursor(&cursor) != (frame + 2 >= path->rows))
            ck_abort_msg("frame %zu of %s", frame, it->settings);
        ArcSprite sprite;
        ARC_updatePool(&pool, &sprite, 0, 1);
    }
    ck_assert_int_eq(ARC_countBullets(&pool), 0);
    free(record.values);
}

START_TEST(random_paths_have_each_property)
{
    static property *const PROPERTIES[] = {lands_exactly, mirrors_exactly, survives_a_bank,
                                           survives_csv_raw_and_c,
                                           is_replayed_on_the_nearest_pixel};
    for_random_throws(_i, PROPERTIES[_i / SEEDS]);
}
END_TEST

/* On a gentle curve a step's chord is as long as its arc, to within the table's precision. */
START_TEST(every_step_but_the_last_is_the_speed)
{
    seed_random(_i);
    for (int i = 0; i < PATHS_A_SEED; i++) {
        double speed = random_int(5, 40) / 10.0;
        int x = random_int(100, 300);
        table_set set =
            bake_config("to=%d,%d\nspeed=%g\nnumber=fix32\n%s", x, random_int(-200, 200), speed,
                        i & 1 ? "kind=line" : "pace=even\nheight=25");
        for (size_t frame = 1; frame < set.items->rows; frame++) {
            double step =
                vec_length(vec_sub(offset_at(set.items, frame), offset_at(set.items, frame - 1)));
            if (step > speed + 0.002 || (frame + 1 < set.items->rows && step < speed - 0.003))
                ck_abort_msg("step %zu is %g at speed %g", frame, step, speed);
        }
        table_set_free(&set);
    }
}
END_TEST

void add_property_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_paths_have_each_property, 0, 5 * SEEDS);
    tcase_add_loop_test(tests, every_step_but_the_last_is_the_speed, 0, SEEDS);
}
