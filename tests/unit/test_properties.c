/* What must hold for every path, tried on seeded random ones. */
#include "suites.h"

#include "write/tables/bank.h"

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
    static const char *const SHAPES[] = {"kind=line",
                                         "kind=line\nmetric=manhattan",
                                         "pace=even",
                                         "angle-range=120,300",
                                         "height=33.3",
                                         "height=-7\npace=even",
                                         "apex=12",
                                         "ease=out-back",
                                         "pace=even\nease=in-out-elastic\nheight=9",
                                         "kind=route",
                                         "kind=spline\nease=out-bounce",
                                         "kind=line\nease=in-circ"};
    throw it;
    for (int axis = 0; axis < 2; axis++) {
        it.from[axis] = random_int(-9000, 9000);
        it.by[axis] = random_int(0, 9) ? random_int(-900, 900) : 0;
    }
    const char *format = NUMBERS[random_int(0, 2)];
    const char *shape = SHAPES[random_int(0, COUNT(SHAPES) - 1)];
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

static void assert_mirrored(const table *a, const table *b, const char *settings)
{
    ck_assert_uint_eq(a->rows, b->rows);
    for (size_t row = 0; row < a->rows; row++)
        if (a->pairs[row][0] != -b->pairs[row][0] || a->pairs[row][1] != b->pairs[row][1])
            ck_abort_msg("frame %zu of %s", row, settings);
}

static void mirrors_exactly(const throw *it, const table_set *set)
{
    table_set mirrored = bake_throw(it, -1);
    const table *a = set->items;
    const table *b = mirrored.items;
    assert_mirrored(a, b, it->settings);
    for (size_t row = 0; row < a->rows; row++)
        if (it->by[0] && (a->heading_at[row] + b->heading_at[row]) % 16 != 8)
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

enum { WAYPOINTS = 6 };

/* As config lines, each x times `sign_x`. Gaps run from a quarter of a pixel to a hundred. */
typedef struct {
    vec at[WAYPOINTS];
    char lines[WAYPOINTS * 32];
} waypoints;

static waypoints uneven_waypoints(int seed, int sign_x)
{
    seed_random(seed);
    waypoints it;
    vec at = {0, 0};
    size_t used = 0;
    for (int i = 0; i < WAYPOINTS; i++) {
        int most = random_int(0, 1) ? 400 : 12;
        at = vec_add(at, (vec){sign_x * (random_int(0, 1) ? 1 : -1) * random_int(1, most) / 4.0,
                               random_int(-most, most) / 4.0});
        it.at[i] = at;
        used += (size_t)snprintf(it.lines + used, sizeof it.lines - used, "to=%g,%g\n", at.x, at.y);
    }
    return it;
}

/* A `sided` setting is a size to the left, which a mirror turns to the right. */
START_TEST(legs_of_each_shape_land_and_mirror)
{
    static const struct {
        const char *settings, *sided;
    } SHAPES[] = {
        {"kind=route\nend-speed=0", NULL},
        {"kind=spline", NULL},
        {"kind=spline\nframes=40\nease=in-out-back", NULL},
        {"apex=9\ngravity=0.3", NULL},
        {"end-speed=7", "bend"},
        {"gravity=0.2", "bend"},
        {"kind=line\ncycles=2.5\nease=out", "wave"},
    };
    for (int shape = 0; shape < COUNT(SHAPES); shape++) {
        table_set sets[2];
        for (int side = 0; side < 2; side++) {
            int sign = side ? -1 : 1;
            waypoints through = uneven_waypoints(_i, sign);
            char sided[32] = "";
            if (SHAPES[shape].sided)
                (void)snprintf(sided, sizeof sided, "%s=%d", SHAPES[shape].sided, 11 * sign);
            sets[side] = bake_config("%s%s\n%s\nnumber=fix32\nregion=both", through.lines,
                                     SHAPES[shape].settings, sided);
            for (size_t twin = 0; twin < 2; twin++) {
                const table *path = &sets[side].items[twin];
                vec miss = vec_sub(offset_at(path, path->rows - 1), through.at[WAYPOINTS - 1]);
                ck_assert_double_eq(vec_length(miss), 0);
            }
        }
        assert_mirrored(sets[0].items, sets[1].items, SHAPES[shape].settings);
        table_set_free(&sets[0]);
        table_set_free(&sets[1]);
    }
}
END_TEST

START_TEST(a_free_leg_mirrors)
{
    seed_random(_i);
    int direction = random_int(-180, 180);
    int turn = random_int(-720, 720);
    static const char FLIGHT[] = "kind=free\nframes=50\nend-speed=1\ngravity=0.1\nnumber=fix32";
    table_set one = bake_config("%s\ndirection=%d\nturn=%d\nwave=5", FLIGHT, direction, turn);
    table_set other =
        bake_config("%s\ndirection=%d\nturn=%d\nwave=-5", FLIGHT, 180 - direction, -turn);
    assert_mirrored(one.items, other.items, FLIGHT);
    table_set_free(&one);
    table_set_free(&other);
}
END_TEST

/* A chord falls short of its step only where the curve turns within it, so at most near the
 * waypoints, and by little in all. */
START_TEST(a_route_or_a_spline_takes_equal_steps)
{
    static const double SPEED = 0.25;
    table_set set = bake_config("%skind=%s\nspeed=%g\nnumber=fix32", uneven_waypoints(_i, 1).lines,
                                _i & 1 ? "route" : "spline", SPEED);
    const table *path = set.items;
    ck_assert_double_eq((double)path->rows - 1, ceil(path->legs->length / SPEED));
    int short_steps = 0;
    for (size_t frame = 1; frame + 1 < path->rows; frame++) {
        double step = vec_length(vec_sub(offset_at(path, frame), offset_at(path, frame - 1)));
        ck_assert_double_le(step, SPEED + 0.002);
        short_steps += step < 0.9 * SPEED;
    }
    ck_assert_int_lt(short_steps, WAYPOINTS);
    table_set_free(&set);
}
END_TEST

/* With a leg for each span: a loop or a cusp would have to go back along its chord. */
START_TEST(a_spline_through_uneven_points_has_no_loop_or_cusp)
{
    enum { FRAMES = 40 };
    waypoints through = uneven_waypoints(_i, 1);
    char list[1024] = "name,x0,y0,x1,y1,frames\n";
    size_t used = strlen(list);
    for (int i = 0; i < WAYPOINTS; i++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s,%g,%g,%d\n",
                                 i ? ",," : "a,0,0", through.at[i].x, through.at[i].y, FRAMES);
    table_set set = try_bake(list, used, "kind=spline\nnumber=fix32");
    ck_assert_uint_eq(set.items->rows, WAYPOINTS * FRAMES + 1);
    for (size_t frame = 0; frame + 1 < set.items->rows; frame++) {
        vec chord = set.items->legs[frame / FRAMES].chord;
        vec step = vec_sub(offset_at(set.items, frame + 1), offset_at(set.items, frame));
        ck_assert_double_ge((step.x * chord.x + step.y * chord.y) / vec_length(chord), -0.002);
    }
    table_set_free(&set);
}
END_TEST

static const char *any_of(const char *const *words, int count)
{
    return words[random_int(0, count - 1)];
}

/* A row of a path, with each of its settings blank or at an edge. */
static size_t write_extreme_row(char *out, size_t capacity, bool first)
{
    static const char *const KINDS[] = {"arc", "line", "route", "spline", "free"};
    static const char *const SIZES[] = {"", "", "0", "1e-300", "1e-9", "3", "1000000"};
    static const char *const SIGNED[] = {"", "", "0", "1e-300", "-1e-9", "7", "-360000"};
    static const char *const TARGETS[] = {"0,0", "0,0", "1e-200,0", "0,-40", "40,1e-9", "9,9"};
    static const char *const FRAMES[] = {"1", "2", "50"};
    static const char *const EASES[] = {"in-circ", "in-out-elastic", "out-expo", "in-back"};
    const char *kind = any_of(KINDS, COUNT(KINDS));
    bool is_free = strcmp(kind, "free") == 0;
    bool by_frames = is_free || random_int(0, 1);
    bool eased = random_int(0, 1);
    bool bent = random_int(0, 1);
    bool is_arc = strcmp(kind, "arc") == 0;
    bool weaves = is_free || strcmp(kind, "line") == 0;
    const char *cells[] = {
        first ? "a,0,0" : ",,",
        is_free ? "," : any_of(TARGETS, COUNT(TARGETS)),
        kind,
        by_frames ? any_of(FRAMES, COUNT(FRAMES)) : "",
        by_frames && !is_free ? "" : any_of(SIZES, COUNT(SIZES)),
        eased && !is_free ? any_of(EASES, COUNT(EASES)) : "",
        !eased && (is_free || !by_frames) ? any_of(SIZES, COUNT(SIZES)) : "",
        is_arc && !bent ? any_of(SIZES, COUNT(SIZES)) : "",
        is_arc && bent ? any_of(SIGNED, COUNT(SIGNED)) : "",
        is_free || (is_arc && eased) ? any_of(SIZES, COUNT(SIZES)) : "",
        weaves ? any_of(SIGNED, COUNT(SIGNED)) : "",
        is_free ? any_of(SIGNED, COUNT(SIGNED)) : "",
        is_arc && random_int(0, 1) ? "even" : "",
    };
    size_t used = 0;
    for (int i = 0; i < COUNT(cells); i++)
        used += (size_t)snprintf(out + used, capacity - used, "%s%c", cells[i],
                                 i + 1 < COUNT(cells) ? ',' : '\n');
    return used;
}

/* A NaN would show in a message, in a length, or as a value beyond its format. */
START_TEST(no_legal_setting_gives_a_nan)
{
    seed_random(_i);
    int baked = 0;
    for (int i = 0; i < 5 * PATHS_A_SEED; i++) {
        char list[1024] = "name,x0,y0,x1,y1,kind,frames,speed,ease,end_speed,apex,"
                          "bend,gravity,wave,turn,pace\n";
        size_t used = strlen(list);
        for (int row = 0; row < 3; row++)
            used += write_extreme_row(list + used, sizeof list - used, row == 0);
        table_set set = try_bake(list, used, "number=fix32\nregion=both\ncount=3\nheadings=8");
        bool sound = true;
        for (size_t line = 0; line < reported.line_count; line++)
            sound &= !strstr(reported.lines[line], "nan");
        for (const table *path = set.items; set.count && path < set.items + set.count; path++) {
            for (size_t index = 0; index < path->leg_count; index++)
                sound &= isfinite(path->legs[index].length) != 0;
            for (size_t row = 0; row < path->rows; row++)
                sound &=
                    fmax(fabs(offset_at(path, row).x), fabs(offset_at(path, row).y)) <= 2097151;
        }
        ck_assert_msg(sound, "%s", list);
        baked += set.count > 0;
        table_set_free(&set);
    }
    ck_assert_int_gt(baked, PATHS_A_SEED);
}
END_TEST

void add_property_tests(TCase *tests)
{
    tcase_add_loop_test(tests, legs_of_each_shape_land_and_mirror, 0, SEEDS);
    tcase_add_loop_test(tests, a_free_leg_mirrors, 0, SEEDS);
    tcase_add_loop_test(tests, a_route_or_a_spline_takes_equal_steps, 0, 2 * SEEDS);
    tcase_add_loop_test(tests, a_spline_through_uneven_points_has_no_loop_or_cusp, 0, 4 * SEEDS);
    tcase_add_loop_test(tests, no_legal_setting_gives_a_nan, 0, SEEDS);
    tcase_add_loop_test(tests, random_paths_have_each_property, 0, 5 * SEEDS);
    tcase_add_loop_test(tests, every_step_but_the_last_is_the_speed, 0, SEEDS);
}
