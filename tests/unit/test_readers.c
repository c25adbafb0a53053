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

START_TEST(utf16_reads_the_same)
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
    assert_same_as_clean(wide, size + 4);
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
    {"name,x1,y1,heigth\na,1,2,3\n", "list:1: warning: column 4 (heigth) is ignored; did you mean"},
    {"name,x1,y1,Speed (px)\na,1,2,3\n", "warning: column 4 (Speed (px)) is ignored"},
    {"name,x1,y1,angle range\na,1,2,3\n", "that setting takes two, angle_min and angle_max"},
    {"a,1,2\nname,x1,y1\nb,1,2\n", "list:1: warning: this row has numbers but stands above"},
    {"notes,name,x1,y1\n#1 boss,a,1,2\n,b,1,2\n", "list:2: warning: column 1 starts with #"},
    {"name,x1,y1,metric\na,1,2,euclid\n", "list:2: warning: metric does not apply to kind arc"},
    {"name,x0,y0,x1,y1,kind,arrive\na,0,0,9,0,line\n,,,9,9,,2\n,,,0,9\n",
     "list:3: warning: arrive"},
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

void add_reader_tests(TCase *tests)
{
    tcase_add_loop_test(tests, saved_differently_reads_the_same, 0, COUNT(SAME));
    tcase_add_loop_test(tests, utf16_reads_the_same, 0, 4);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, a_config_fault_is_named_with_its_line, 0, COUNT(CONFIG_FAULTS));
    tcase_add_test(tests, a_config_may_be_typed_loosely);
}
