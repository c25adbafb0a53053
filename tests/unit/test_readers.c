/* Files as people save them give the clean file's tables, or a message that names the cause. */
#include "suites.h"

#include <stdlib.h>

static const char CLEAN[] = "name,x0,y0,x1,y1,max_distance,speed\n"
                            "big_one,1.5,2,40,-7,90,2.125\n"
                            ",,,60,12,,\n";

static const char *const SAME[] = {
    "\xEF\xBB\xBFname,x0,y0,x1,y1,max_distance,speed\r\nbig_one,1.5,2,40,-7,90,2.125\r\n,,,60,12,,",
    "name,x0,y0,x1,y1,max_distance,speed\rbig_one,1.5,2,40,-7,90,2.125\r,,,60,12\r\x1A",
    "name;x0;y0;x1;y1;max_distance;speed\nbig_one;1,5;2;40;-7;90;2,125;;\n;;;60;12;;\n",
    "name;x0;y0;x1;y1;max_distance;speed\nbig_one;1.5;2;40;-7;90;2.125\n;;;60;12;;\n",
    "name\tx0\ty0\tx1\ty1\tmax_distance\tspeed\nbig one\t1,5\t2\t40\t-7\t90\t2,125\n\t\t\t60\t12\n",
    "name,x0,y0,x1,y1,max_distance,speed\nbig-one,\"1,5\",2,40,-7,90,\"2,125\"\n,,,60,12,,\n",
    "sep=:\nname:x0:y0:x1:y1:max_distance:speed\nbig_one:1.5:2:40:-7:90:2.125\n:::60:12\n",
    "Name, speed; and \"height\nThe 5\" gun,,\n,,\n\nname,x0,y0,x1,y1,max_distance,speed\n,,,,,,\n"
    "big_one,1.5,2,40,-7,90,2.125\n\n  \n,,,60,12,,\n,,,,,,\n",
    "# it's \"open\n#name,x1,y1\nname,x0,y0,x1,y1,max_distance,speed\n  # old,1,2\n\"# a, b\",,\n"
    "big_one,1.5,2,40,-7,90,2.125\n####\n,,,60,12,,\n",
    " Speed ,Y1,X1,Max Distance,NAME,y0,x0\n2.125,-7.0,4e1,90.00, big_one "
    ",+2,1.50\n,12,60,,BIG_ONE\n",
    "#,name,x0,y0,x1,y1,max-distance,speed\n1,big\xC2\xA0one,1.5,2,40\xC2\xA0,\xE2\x88\x92"
    "7,90,2.125\n2,,,,60,12,,\n",
    "name,x0,y0,x1,y1,max_distance,speed,notes\nbig_one,1.5,2,40,-7,90,2.125,\"two\n# lines, "
    "\"\"q\"\"\"\n"
    ",,,,,,,a note alone\n,,,60,12,,,\x83\x5C\xE9 5\" gun #REF!\n",
};

static void assert_same_as_clean(const char *bytes, size_t size)
{
    table_set clean = try_bake(CLEAN, strlen(CLEAN), "");
    table_set other = try_bake(bytes, size, "");
    ck_assert_msg(other.count == 1 && !reported.line_count, "%s", reported.lines[0]);
    source expected = written_by(emit_csv, &clean);
    source found = written_by(emit_csv, &other);
    ck_assert_str_eq(found.bytes, expected.bytes);
    free(expected.bytes);
    free(found.bytes);
    table_set_free(&clean);
    table_set_free(&other);
}

START_TEST(saved_differently_reads_the_same)
{
    assert_same_as_clean(SAME[_i], strlen(SAME[_i]));
}
END_TEST

START_TEST(utf16_needs_its_bom)
{
    size_t low = (size_t)_i & 1;
    size_t size = _i & 2 ? 2 : 0;
    char wide[2 * sizeof CLEAN + 16] = {0};
    wide[low] = size ? '\xFF' : 0;
    wide[1 - low] = size ? '\xFE' : 0;
    for (const char *at = CLEAN; *at; at++, size += 2)
        wide[size + low] = *at;
    /* A comment with U+0A2C, whose halves are a line feed and a comma. */
    wide[size + low] = '#';
    wide[size + 2 + low] = ',';
    wide[size + 3 - low] = '\n';
    if (_i & 2) {
        assert_same_as_clean(wide, size + 4);
    } else {
        ck_assert_uint_eq(try_bake(wide, size + 4, "").count, 0);
        ck_assert(strstr(reported.lines[0], "list:1: error: a zero byte"));
    }
}
END_TEST

typedef struct {
    const char *text, *message;
} refusal;

static const refusal FAULTS[] = {
    {"name,x1,y1\na,1,5,2\n", "list:2: error: column 4 is past the header's last"},
    {"name,x1,y1,speed\na,1,5,2,\n", "list:2: error: column 5 is past the header's last"},
    {"name;x1;y1\na;1;2;;3\n", "list:2: error: column 4 is past the header's last"},
    {"name,x1,y1,X 1\n", "list:1: error: column 4 (x1) repeats column 2"},
    {"name,x1,y1\n#REF!,1,2\n", "list:2: error: column 1 is #REF!"},
    {"name,x1,y1\n#N/A\n", "list:2: error: column 1 is #N/A"},
    {"name,x1,y1\n#\xC2\xA1REF!,1,2\n", "list:2: error: column 1 is #\xC2\xA1REF!"},
    {"notes,name,x1,y1\n#REF!,a,1,2\n", "list:2: error: column 1 is #REF!"},
    {"name,x1,y1\n\n\na,1,#DIV/0!\n", "list:4: error: column 3 is #DIV/0!"},
    {"name,x1,y1,#REF!\n", "list:1: error: column 4 is headed #REF!"},
    {"name,x1,y1,n\na,1,2,\"x\ny\"\nb,1,z\n", "list:4: error: column 3 (y1) is \"z\""},
    {"name,x1,y1,n\na,1,2,\"open\nb,1,2,\"shut\"\n", "list:2: error: column 4 opens a quote"},
    {"name,x1,y1\na,\"1,250\",2\n", "list:2: error: column 2 (x1) is \"1,250\", which could be"},
    {"name;x1;y1\na;1.250;2\n", "list:2: error: column 2 (x1) is \"1.250\", which could be"},
    {"name\tx1\ty1\na\t1.250\t2,5\n", "list:2: error: column 2 (x1) is \"1.250\", which could be"},
    {"name,x1,y1\na,0x10,2\n", "list:2: error: column 2 (x1) is \"0x10\""},
    {"name,x1,y1,frames\na,1,2,12.5\n", "column 4 (frames) is \"12.5\": it must be a whole number"},
    {"name,x1,y1,frames,speed\na,1,2,3,4\n", "list:2: error: frames 3 and speed 4 are both given"},
    {"name,x1,y1,region\n", "list:1: error: column 4 (region) is a setting for the whole run"},
    {"name,x0,x1,y1\n", "list:1: error: the header has x0 but no y0"},
    {"name,x1,y1\na,1,\n", "list:2: error: x1 is given but y1 is empty"},
    {"name,x1,y1\n,1,2\n", "list:2: error: this row starts a path and has no name"},
    {"name,x0,y0,x1,y1\n,,,1,2\n", "list:2: error: this row starts a path and has no name"},
    {"name,x0,y0,x1,y1,frames\na,0,0,1,2\n,,,,,9\n", "list:3: error: this row is a later leg"},
    {"name,x0,y0,x1,y1,count\na,0,0,1,2\n,,,3,4,2\n", "list:3: error: count is for the whole path"},
    {"name,x0,y0,x1,y1,kind\na,,,,,aim\n,,,3,4\n", "list:3: error: an aim or lob table cannot"},
    {"name,x1,y1\na,1,2\nA,1,2\n", "list:3: error: the name A is taken by a at list:2"},
    {"name,x1,y1,count\na_1,1,2\na,1,2,2\n", "list:3: error: the name a_1 is taken"},
    {"name,x1,y1\nlsd_buf,1,2\n", "list:2: error: the name lsd_buf makes a macro that SGDK has"},
    {"name,x1,y1,angle_min\na,1,2,300\n", "list:2: error: angle_min 300 is above angle_max 260"},
    {"name,x1,y1,angle_min,angle_max,frames\na,9,0,1e-300,1e-300,1\n", "list:2: error: path a"},
    {"name,x1,y1\n\x1B[0m\xFF,1,2\n", "is \"\\x1B[0m\\xFF\""},
    {"a,1,2\n", "list:1: error: no header"},
    {"PK\3\4", "list: error: this is a workbook"},
    {"name,x1,y1,heigth\na,1,2,3\n", "list:1: error: column 4 (heigth) is not a setting; did you"},
    {"name,x1,y1,Speed (px)\na,1,2,3\n", "error: column 4 (Speed (px)) is not a setting"},
    {"name,x1,y1,angle range\na,1,2,3\n", "takes two columns, angle_min and angle_max"},
    {"a,1,2\nname,x1,y1\nb,1,2\n", "list:1: error: this row looks like a path but stands above"},
    {"notes,name,x1,y1\n#1 boss,a,1,2\n,b,1,2\n", "list:2: warning: column 1 starts with #"},
    {"name,x1,y1,metric\na,1,2,manhattan\n", "list:2: error: metric does not apply to kind arc"},
    {"name,x0,y0,x1,y1,kind,arrive\na,0,0,9,0,line\n,,,9,9,,2\n,,,0,9\n", "list:3: error: arrive"},
};

static void assert_reported(table_set set, const char *message)
{
    ck_assert_msg(strstr(reported.lines[0], message), "got: %s", reported.lines[0]);
    ck_assert(!reported.usage && (set.count == 0) == (reported.errors != 0));
    table_set_free(&set);
}

START_TEST(a_fault_is_named_with_its_place)
{
    assert_reported(try_bake(FAULTS[_i].text, strlen(FAULTS[_i].text), ""), FAULTS[_i].message);
}
END_TEST

static const refusal CONFIG_FAULTS[] = {
    {"\n# c\nheigth = 3", "config:3: error: \"heigth\" is not a setting; did you mean height?"},
    {"speed 3", "config:1: error: \"speed 3\" is not a setting"},
    {"speed", "config:1: error: speed has no value"},
    {"speed = 1,5", "config:1: error: speed is \"1,5\""},
    {"speed = 1\nSpeed = 2", "config:2: error: speed is set twice"},
    {"speed = 1\nframes = 2", "config:2: error: frames 2 and speed 1 are both given"},
    {"y-up = maybe", "config:1: error: y-up is \"maybe\": it must be true or false"},
    {"angle-range = 9,8", "config:1: error: angle-range is \"9,8\": MIN must not be above MAX"},
};

START_TEST(a_config_fault_is_named_with_its_line)
{
    assert_reported(try_bake(NULL, 0, CONFIG_FAULTS[_i].text), CONFIG_FAULTS[_i].message);
}
END_TEST

START_TEST(a_config_may_be_typed_loosely)
{
    table_set set =
        bake_config("\xEF\xBB\xBF--To = 8, 6 # far\r\n\r\nKIND=\"Line\"\r\ny_up\r\nspeed=5");
    ck_assert(set.items[0].y_up);
    ck_assert_uint_eq(set.items[0].rows, 3);
    table_set_free(&set);
}
END_TEST

static void assert_typed(const table *baked, const char *const *rows, size_t count)
{
    ck_assert(!baked->typed_as_before);
    ck_assert_uint_eq(baked->asked->typed->count, count);
    for (size_t i = 0; i < count; i++)
        ck_assert_str_eq(baked->asked->typed->rows[i], rows[i]);
}

/* As it stands, and then as UTF-16. */
START_TEST(rows_are_kept_as_typed)
{
    static const char LIST[] = "A title\r\nName; x0;y0;x1;y1;note\r\n"
                               "a;0;0;\"40,5\"; 0;\"two\r\n\"\"lines\"\"\"\r\n# a comment\r\n\r\n"
                               ";;;60;9;</script>\r\nb;0;0;9;9";
    char wide[2 * sizeof LIST] = "\xFF\xFE";
    for (size_t i = 0; LIST[i]; i++)
        wide[2 + 2 * i] = LIST[i];
    table_set set = _i ? try_bake(wide, sizeof wide, "") : try_bake(LIST, strlen(LIST), "");
    ck_assert_msg(set.count == 2, "%s", reported.lines[0]);
    const char *head = "Name; x0;y0;x1;y1;note";
    assert_typed(
        &set.items[0],
        (const char *[]){head, "a;0;0;\"40,5\"; 0;\"two\n\"\"lines\"\"\"", ";;;60;9;</script>"}, 3);
    assert_typed(&set.items[1], (const char *[]){head, "b;0;0;9;9"}, 2);
    table_set_free(&set);
}
END_TEST

/* Each start puts the cut at another byte of a character. */
START_TEST(a_long_typed_row_is_cut_between_characters)
{
    static const char *const STARTS[] = {"name,x1,y1,note\na,9,9,", "name,x1,y1,note\na,9,9,x",
                                         "name,x1,y1,note\na,9,9,xx", "name,x1,y1,note\na,9,9,xxx"};
    source list = repeated(STARTS[_i], "\xF0\x9F\x98\x80", 1000, "\n");
    table_set set = try_bake(list.bytes, list.size, "");
    const char *row = set.items->asked->typed->rows[1];
    ck_assert(strlen(row) <= TYPED_ROW_BYTES && strlen(row) > TYPED_ROW_BYTES - 4);
    ck_assert_str_eq(row + strlen(row) - 7, "\xF0\x9F\x98\x80...");
    table_set_free(&set);
    free(list.bytes);
}
END_TEST

START_TEST(many_typed_rows_are_cut_and_a_fan_holds_them_once)
{
    source list = repeated("name,x0,y0,x1,y1\na,0,0,9,9\n", ",,,20,0\n,,,9,9\n", 50, "");
    table_set set = try_bake(list.bytes, list.size, "count=3\nspread=20\nregion=both");
    ck_assert_msg(set.count == 6, "%s", reported.lines[0]);
    const typed_rows *typed = set.items->asked->typed;
    ck_assert_uint_eq(typed->count, TYPED_ROWS + 1);
    ck_assert_str_eq(typed->rows[TYPED_ROWS], "...");
    for (size_t i = 1; i < set.count; i++)
        ck_assert(set.items[i].typed_as_before && !set.items[i].asked->typed);
    table_set_free(&set);
    free(list.bytes);
}
END_TEST

START_TEST(a_path_from_settings_has_no_typed_rows)
{
    table_set set = bake_config("to=40,0\nregion=both");
    ck_assert(!set.items[0].asked->typed && !set.items[1].typed_as_before);
    table_set_free(&set);
}
END_TEST

void add_reader_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rows_are_kept_as_typed, 0, 2);
    tcase_add_loop_test(tests, a_long_typed_row_is_cut_between_characters, 0, 4);
    tcase_add_test(tests, many_typed_rows_are_cut_and_a_fan_holds_them_once);
    tcase_add_test(tests, a_path_from_settings_has_no_typed_rows);
    tcase_add_loop_test(tests, saved_differently_reads_the_same, 0, COUNT(SAME));
    tcase_add_loop_test(tests, utf16_needs_its_bom, 0, 4);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, a_config_fault_is_named_with_its_line, 0, COUNT(CONFIG_FAULTS));
    tcase_add_test(tests, a_config_may_be_typed_loosely);
}
