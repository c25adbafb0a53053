/* The baker against reference values from a separate implementation, and the rules of timing. */
#include "suites.h"

#include "spec/describe.h"
#include "spec/resolve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static table_set bake_reference_arcs(void)
{
    source list = read_fixture("arcs.csv");
    table_set set = try_bake(list.bytes, list.size, "");
    free(list.bytes);
    ck_assert_uint_eq(set.count, 12);
    return set;
}

/* Moves on to the next cell, and reads it; NAN if it is empty. */
static double next_cell(const char **at)
{
    *at = strchr(*at, ',') + 1;
    return **at == ',' ? NAN : strtod(*at, NULL);
}

START_TEST(tables_match_the_reference)
{
    table_set set = bake_reference_arcs();
    source expected = read_fixture("arcs.fix16.csv");
    const char *at = strchr(expected.bytes, '\n');
    for (size_t i = 0; i < set.count; i++) {
        for (size_t frame = 0; frame < set.items[i].rows; frame++) {
            ck_assert_double_eq(next_cell(&at), (double)frame);
            ck_assert_double_eq(next_cell(&at), set.items[i].pairs[frame][0]);
            ck_assert_double_eq(next_cell(&at), set.items[i].pairs[frame][1]);
        }
    }
    ck_assert_ptr_null(strchr(at, ','));
    free(expected.bytes);
    table_set_free(&set);
}
END_TEST

START_TEST(shapes_match_the_reference)
{
    source list = read_fixture("shapes.csv");
    source expected = read_fixture("shapes.expected.csv");
    table_set set = try_bake(list.bytes, list.size, "");
    ck_assert_uint_eq(reported.line_count, 0);
    const char *at = strchr(expected.bytes, '\n');
    for (size_t i = 0; i < set.count; i++) {
        for (size_t frame = 0; frame < set.items[i].rows; frame++) {
            ck_assert_double_eq(next_cell(&at), (double)frame);
            ck_assert_double_eq_tol(next_cell(&at), offset_at(&set.items[i], frame).x, 0.03);
            ck_assert_double_eq_tol(next_cell(&at), offset_at(&set.items[i], frame).y, 0.03);
        }
    }
    ck_assert_ptr_null(strchr(at, ','));
    free(list.bytes);
    free(expected.bytes);
    table_set_free(&set);
}
END_TEST

START_TEST(constructions_match_the_reference)
{
    table_set set = bake_reference_arcs();
    source expected = read_fixture("arcs.construction.csv");
    const char *at = strchr(expected.bytes, '\n');
    for (size_t i = 0; i < set.count; i++) {
        const leg_outline *plan = set.items[i].legs;
        vec center = vec_add(set.items[i].from, plan->construction.center);
        vec reference = vec_add(set.items[i].from, outline_reference(plan));
        double found[] = {vec_length(plan->chord),
                          plan->construction.angle,
                          center.x,
                          center.y,
                          plan->construction.radius,
                          reference.x,
                          reference.y,
                          plan->length};
        for (int column = 0; column < COUNT(found); column++) {
            double wanted = next_cell(&at);
            if (!isnan(wanted))
                ck_assert_double_eq_tol(found[column], wanted, 0.00006);
        }
    }
    free(expected.bytes);
    table_set_free(&set);
}
END_TEST

static const struct {
    const char *config;
    size_t frames, probed_frame;
    vec offset;
} FLIGHTS[] = {
    {"from=100,100\nto=100,100", 1, 1, {0, 0}},
    {"from=50,100\nto=50,20\nframes=2", 2, 1, {0, -80}},
    {"from=50,100\nto=50,180\nframes=2", 2, 1, {0, 0}},
    {"from=50,100\nto=50,180\nkind=line", 27, 1, {0, 3}},
    {"kind=line\nto=21,0\nspeed=0.7", 30, 10, {7, 0}},
    {"kind=line\nto=40,0\nspeed=0.75", 54, 53, {39.75, 0}},
    {"kind=line\nto=-40,0\nspeed=0.75", 54, 53, {-39.75, 0}},
    {"kind=line\nto=60,40\nspeed=5\nmetric=manhattan", 20, 7, {21, 14}},
    {"kind=line\nto=10,0\nframes=4", 4, 1, {2.5, 0}},
    {"kind=line\nto=10,0\narrive=1", 3, 3, {9, 0}},
    {"kind=line\nto=10,0\narrive=0.9", 4, 4, {10, 0}},
    {"kind=line\nto=10,0\narrive=50", 1, 1, {3, 0}},
    {"kind=line\nto=10,0\nto=20,0\narrive=5", 6, 4, {10, 0}},
    {"kind=line\nto=9,0\nto=9,0\nframes=3\narrive=5", 6, 6, {9, 0}},
    {"to=8,0\nto=8,0\nframes=2\nheight=30", 4, 3, {8, 0}},
    {"to=120,0\nheight=40\nframes=60\nregion=pal", 50, 25, {60, -40}},
    {"to=9,0\nto=0,0\nto=9,0\nframes=3\nheight=0\nregion=pal", 8, 5, {0, 0}},
    {"to=1,0\nto=2,0\nto=3,0\nto=4,0\nto=5,0\nframes=1\nregion=pal", 5, 4, {4, 0}},
    {"kind=line\nto=36,0\nregion=pal", 10, 5, {18, 0}},
    {"to=100,0\nheight=-10\nframes=2", 2, 1, {50, 10}},
    {"from=0,10\nto=100,30\nheight=10\nframes=2\ny-up", 2, 1, {50, 20}},
    {"from=7,9\nto=17,9\nkind=line\nframes=2\nabsolute", 2, 0, {7, 9}},
    {"from=5000,900\nto=5100,900\nframes=2", 2, 2, {100, 0}},
    {"kind=line\nto=511.984375,-511.984375\nframes=1", 1, 1, {511.984375, -511.984375}},
    {"kind=line\nto=-3,3\nframes=2\nnumber=pixel", 2, 1, {-2, 2}},
    {"kind=line\nto=10,0\nframes=1\ncount=3\nspread=180", 1, 1, {0, -10}},
    {"kind=line\nto=10,0\nframes=1\ncount=3\nspread=180\ny-up", 1, 1, {0, 10}},
};

START_TEST(a_flight_has_its_frames_and_its_course)
{
    table_set set = bake_config("%s", FLIGHTS[_i].config);
    ck_assert_uint_eq(set.items[0].rows, FLIGHTS[_i].frames + 1);
    vec found = offset_at(&set.items[0], FLIGHTS[_i].probed_frame);
    ck_assert_double_eq(found.x, FLIGHTS[_i].offset.x);
    ck_assert_double_eq(found.y, FLIGHTS[_i].offset.y);
    table_set_free(&set);
}
END_TEST

START_TEST(a_value_that_does_not_fit_is_an_error)
{
    static const char *const CONFIGS[][2] = {
        {"kind=line\nto=-512,0\nframes=1", "frame 1: the x offset -512 does not fit"},
        {"to=10,0\nheight=600\nframes=2", "frame 1: the y offset -600 does not fit"},
        {"kind=line\nto=0,32768\nframes=1\nnumber=pixel",
         "pixel holds at most 32767; use --number fix32"},
        {"from=600,0\nto=601,0\nabsolute", "frame 0: the x position 600 does not fit"},
        {"to=99,0\nspeed=0.001", "over the limit of 32767 frames a path"},
        {"kind=aim\nspeed=101", "give a speed from 0.002 to 100"},
        {"kind=lob\nheight=5000\nframes=9", "a table holds 4095 of each"},
    };
    ck_assert_uint_eq(try_bake(NULL, 0, CONFIGS[_i][0]).count, 0);
    ck_assert_msg(strstr(reported.lines[0], CONFIGS[_i][1]), "got: %s", reported.lines[0]);
}
END_TEST

START_TEST(standstills_keep_a_heading)
{
    table_set set = bake_config("kind=line\nto=0,0\nto=0,9\nto=0,9\nto=-9,9\nframes=2\nheadings=8");
    ck_assert_mem_eq(set.items[0].heading_at, ((uint8_t[]){2, 2, 2, 2, 2, 2, 4, 4, 4}), 9);
    table_set_free(&set);
}
END_TEST

START_TEST(a_run_too_large_for_one_reading_has_each_path_once)
{
    enum { PATHS = 40 };
    char list[PATHS * 32] = "name,x0,y0,x1,y1,frames\n";
    for (int i = 0; i < PATHS; i++)
        (void)snprintf(list + strlen(list), 24, "p%d,0,0,%d,0,%d\n", i, i + 1, MAX_FRAMES);
    table_set set = try_bake(list, strlen(list), "");
    ck_assert_uint_eq(set.count, PATHS);
    for (int i = 0; i < PATHS; i++)
        ck_assert_double_eq(offset_at(&set.items[i], MAX_FRAMES).x, i + 1);
    table_set_free(&set);
}
END_TEST

static void note_setting(void *context, const char *column, const char *word, double value)
{
    char *end = strchr(context, '\0');
    (void)(word ? snprintf(end, 40, "%s=%s ", column, word)
                : snprintf(end, 40, "%s=%g ", column, value));
}

static bool note_path(void *context, const path_spec *path)
{
    describe_path(path, (describer){note_setting, context});
    describe_leg(path, 0, (describer){note_setting, context});
    return true;
}

/* What the preview page shows when a path of a kind is given one setting. */
static void describe_with(setting_id id, const char *value, path_kind kind, char *shown)
{
    run_choices chosen = {0};
    origin from = {.label = ""};
    reported = (diag){0};
    choices_set(&chosen.options, SET_KIND, kind_name(kind), from, &reported);
    choices_set(&chosen.options, id, value, from, &reported);
    choices_set(&chosen.config, SET_TO, "9,9", from, &reported);
    choices_set(&chosen.config, SET_FRAMES, "9", from, &reported);
    choices_set(&chosen.config, SET_WAVE, "2", from, &reported);
    choices_set(&chosen.config, SET_COUNT, "2", from, &reported);
    if (id == SET_END_SPEED)
        choices_set(&chosen.options, SET_SPEED, "2", from, &reported);
    resolver paths;
    resolver_init(&paths, &chosen, (path_sink){.take = note_path, .context = shown}, &reported);
    resolver_read_options(&paths);
    resolver_free(&paths);
    choices_free(&chosen.options);
    choices_free(&chosen.config);
}

/* The page has other places for a path's name and its marks. */
START_TEST(every_setting_is_described)
{
    const setting *about = &SETTINGS[_i];
    if (_i == SET_NAME || _i == SET_MARK)
        return;
    const char *value = about->type == VALUE_WORD   ? about->words[1]
                        : about->type == VALUE_FLAG ? "true"
                        : about->type == VALUE_EASE ? "in-sine"
                        : about->type == VALUE_NAME ? "word"
                        : about->columns[1]         ? "16,16"
                                                    : "16";
    path_kind kind = KIND_ARC;
    while (!setting_applies((setting_id)_i, kind))
        kind++;
    char shown[2 * SETTING_COUNT * 40] = " ";
    describe_with((setting_id)_i, value, kind, shown);
    char wanted[40];
    (void)snprintf(wanted, sizeof wanted, " %s=%.*s ", about->columns[0], (int)strcspn(value, ","),
                   value);
    ck_assert_msg(strstr(shown, wanted), "no%sin%s", wanted, shown);
}
END_TEST

START_TEST(a_setting_that_lost_is_not_described)
{
    char shown[2 * SETTING_COUNT * 40] = "";
    describe_with(SET_HEIGHT, "30", KIND_ARC, shown);
    ck_assert_str_eq(shown, "x0=0 y0=0 count=2 spread=360 x1=9 y1=9 kind=arc height=30 frames=9 ");
}
END_TEST

void add_bake_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_setting_is_described, 0, SETTING_COUNT);
    tcase_add_test(tests, a_setting_that_lost_is_not_described);
    tcase_add_test(tests, a_run_too_large_for_one_reading_has_each_path_once);
    tcase_add_test(tests, tables_match_the_reference);
    tcase_add_test(tests, shapes_match_the_reference);
    tcase_add_test(tests, constructions_match_the_reference);
    tcase_add_loop_test(tests, a_flight_has_its_frames_and_its_course, 0, COUNT(FLIGHTS));
    tcase_add_loop_test(tests, a_value_that_does_not_fit_is_an_error, 0, 7);
    tcase_add_test(tests, standstills_keep_a_heading);
}
