/* Tiled maps. What the reader hands on is written out as text, and compared. */
#include "suites.h"

#include "read/drawn/drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define LAYER(objects) "<map><objectgroup name='L'>" objects "</objectgroup></map>"
#define STROKE "<polyline points='0,0 10,0'/>"
#define SET "<properties><property name='arc_speed' value='1'/></properties>"
#define NAMED(name) "<object name='" name "'>" STROKE "</object>"

static char found[1024], layers_met[256];
static int files_opened;

PRINTF_LIKE(1) static void note(const char *format, ...)
{
    size_t used = strlen(found);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(found + used, sizeof found - used, format, arguments);
    va_end(arguments);
}

static void note_point(vec at)
{
    note(" %g,%g", at.x + 0.0, at.y + 0.0);
}

/* An ellipse is written as its start, and the point a quarter of a turn on. */
static bool note_shape(void *context, const drawn_shape *shape)
{
    (void)context;
    note("%s", shape->name);
    for (size_t i = 0; i < shape->piece_count; i++) {
        const piece *self = &shape->pieces[i];
        if (!i)
            note_point(self->start);
        if (self->kind == PIECE_ELLIPTIC) {
            note(" round %.3f", self->ellipse.sweep);
            note_point(vec_add(self->ellipse.center, self->ellipse.down));
        } else {
            note_point(self->end);
        }
    }
    for (size_t i = 0; i < shape->settings->count; i++) {
        const typed_setting *typed = &shape->settings->items[i];
        note(" %s=%s@%s", typed->key, typed->value, typed->where.file);
    }
    note(";");
    return true;
}

static void meet_hidden(void *context, const drawn_hidden *shape)
{
    (void)context, (void)shape;
}

static void enter_group(void *context, drawn_group group, const typed_list *settings)
{
    (void)context, (void)group, (void)settings;
}

static void note_layer(void *context, const char *name)
{
    (void)context;
    size_t used = strlen(layers_met);
    (void)snprintf(layers_met + used, sizeof layers_met - used, "%s;", name);
}

static const source *open_template(void *context, const source *map, const char *path,
                                   const char **cause)
{
    (void)context, (void)map;
    static source files[] = {
        {"turned.tx",
         "<template><object name='t' x='99' rotation='90'><properties>"
         "<property name='arc_speed' value='2'/><property name='arc_ease' value='in'/>"
         "</properties>" STROKE "</object></template>",
         0},
        {"ring.tx",
         "<template><object width='4' height='2' visible='0'><ellipse/></object></template>", 0},
        {"empty.tx", "<template/>", 0},
        {"json.tj", "{}", 0},
    };
    files_opened++;
    *cause = "it is missing";
    for (int i = 0; i < COUNT(files); i++) {
        files[i].size = strlen(files[i].bytes);
        if (strncmp(files[i].name, path, strlen(files[i].name)) == 0)
            return &files[i];
    }
    return NULL;
}

static bool read_map(const char *text, const char *asked)
{
    found[0] = layers_met[0] = '\0';
    files_opened = 0;
    reported = (diag){0};
    drawing_sink notes = {&asked,        asked != NULL, note_layer,  enter_group, note_shape, NULL,
                          open_template, NULL,          meet_hidden, NULL,        NULL};
    return tmx_read(&(source){"map", (char *)text, strlen(text)}, &notes, &reported);
}

static const struct {
    const char *map, *shapes;
} DRAWN[] = {
    {LAYER("<object id='7' x='1.5' y='2'><polyline points=' 1,1  -2,3e1 '/></object>"),
     "L_7 2.5,3 -0.5,32;"},
    {LAYER("<object/><object><polygon points='0,0 4,0 4,3'/></object>"), "L_2 0,0 4,0 4,3 0,0;"},
    {LAYER("<object name='道' x='5' y='5' rotation='90'>" STROKE "</object>"), "道 5,5 5,15;"},
    {LAYER("<object name='e' x='10' y='20' width='8' height='4'><ellipse/></object>"),
     "e 18,22 round 6.283 14,24;"},
    {LAYER("<object name='e' width='8' height='4' rotation='90'><ellipse/></object>"),
     "e -2,8 round 6.283 -4,4;"},
    {LAYER("<object width='8' height='4'/><object><point/></object><object gid='3'/>"
           "<object><text>a</text></object><object visible='0'>" STROKE "</object>"),
     ""},
    {LAYER("<object name='r' x='1' y='2' width='8' height='4'>" SET "</object>"),
     "r 1,2 9,2 9,6 1,6 1,2 speed=1@map;"},
    {LAYER("<object name='r' width='8' height='4' rotation='90'>" SET "</object>"),
     "r 0,0 0,8 -4,8 -4,0 0,0 speed=1@map;"},
    {LAYER("<object name='c' width='8' height='4'>" SET "<capsule/></object>"
           "<object width='8' height='4'><capsule/></object>"),
     "c 2,0 6,0 round 1.571 6,4 round 1.571 6,4 2,4 round 1.571 2,4 round 1.571 2,4 speed=1@map;"},
    {"<map><tileset><tile><objectgroup>" NAMED("a") "</objectgroup></tile></tileset></map>", ""},
    {"<map orientation='hexagonal'><group offsetx='100'><group offsety='20'>"
     "<objectgroup offsetx='1' offsety='2'><object name='a' rotation='180'>" STROKE "</object>"
     "</objectgroup></group></group><objectgroup>" NAMED("b") "</objectgroup></map>",
     "a 101,22 91,22;b 0,0 10,0;"},
    {LAYER("<object name='p'><properties><property name='health' value='3'/>"
           "<property name='arc_ease'>out</property></properties>" STROKE "</object>"),
     "p 0,0 10,0 ease=out@map;"},
    {LAYER("<object template='turned.tx' y='1'/>"),
     "t 0,1 0,11 speed=2@turned.tx ease=in@turned.tx;"},
    {LAYER("<object template='turned.tx' name='u' rotation='0'><polyline points='0,0 3,4'/>"
           "<properties><property name='arc_speed' value='5'/></properties></object>"),
     "u 0,0 3,4 speed=5@map ease=in@turned.tx;"},
    {LAYER("<object template='ring.tx'/><object template='ring.tx' visible='1'/>"
           "<object template='ring.tx' visible='1' width='8' height='6'/>"),
     "L_2 4,1 round 6.283 2,2;L_3 8,3 round 6.283 4,6;"},
};

START_TEST(shapes_are_placed_as_tiled_shows_them)
{
    ck_assert_msg(read_map(DRAWN[_i].map, NULL), "%s", reported.lines[0]);
    ck_assert_str_eq(found, DRAWN[_i].shapes);
}
END_TEST

START_TEST(a_template_is_opened_once)
{
    ck_assert(read_map(LAYER("<object template='turned.tx'/><object template='ring.tx'/>"
                             "<object template='turned.tx'/><object template='ring.tx'/>"),
                       NULL));
    ck_assert_int_eq(files_opened, 2);
}
END_TEST

static const struct {
    const char *layer, *shapes, *met;
} CHOSEN[] = {
    {NULL, "c 0,0 10,0;", "G;A;B;3;"}, {"G", "a 5,0 15,0;", "G;A;B;3;"},
    {"B", "b 5,0 15,0;", "G;A;B;3;"},  {"2", "a 5,0 15,0;", "G;A;2;B;3;"},
    {"3", "c 0,0 10,0;", "G;A;B;3;"},  {"none", "", "G;A;B;3;"},
};

START_TEST(a_chosen_layer_is_read_though_hidden)
{
    ck_assert(read_map("<map><group id='1' name='G' visible='0' offsetx='5'>"
                       "<objectgroup id='2' name='A'><object name='a'>" STROKE "</object>"
                       "</objectgroup><objectgroup id='3' name='B' visible='0'>"
                       "<object name='b'>" STROKE "</object></objectgroup></group>"
                       "<objectgroup id='4' name='3'>" NAMED("c") "</objectgroup></map>",
                       CHOSEN[_i].layer));
    ck_assert_str_eq(found, CHOSEN[_i].shapes);
    ck_assert_str_eq(layers_met, CHOSEN[_i].met);
}
END_TEST

static const struct {
    const char *map, *message;
} REFUSED[] = {
    {"\n<map orientation='isometric'/>", "map:2: error: the map is isometric"},
    {"\xEF\xBB\xBF { \"layers\": [] }", "map:1: error: this map is JSON; in Tiled, choose File"},
    {"<tileset/>", "this is no Tiled map: it starts with <tileset>"},
    {"<map><objectgroup x='2'/></map>", "the layer is moved by x and y"},
    {"<map><group offsetx='1,5'/></map>", "offsetx is \"1,5\", not a number"},
    {LAYER("<object y='1e300'>" STROKE "</object>"), "y is \"1e300\", not a number from"},
    {LAYER("<object>\n<polygon points='0,0 1 2,2'/></object>"), "map:2: error: point 2, at \"1 2"},
    {LAYER("<object><polygon/></object>"), "<polygon> has no points"},
    {LAYER("\n<object template='a.tx'/>"), "map:2: error: cannot read the template a.tx: it is"},
    {LAYER("<object template='empty.tx'/>"), "empty.tx:1: error: the template has no <object>"},
    {LAYER("<object template='json.tj'/>"), "json.tj:1: error: this template is JSON"},
};

static void assert_refused(const char *map, const char *message)
{
    ck_assert(!read_map(map, NULL));
    ck_assert_msg(strstr(reported.lines[0], message), "%s", reported.lines[0]);
}

START_TEST(what_cannot_be_placed_is_refused)
{
    assert_refused(REFUSED[_i].map, REFUSED[_i].message);
}
END_TEST

START_TEST(points_and_uses_of_templates_are_limited)
{
    source points = repeated("<map><objectgroup><object><polyline points='", "1,1 ",
                             MAX_MAP_POINTS + 1, "'/></object></objectgroup></map>");
    assert_refused(points.bytes, "more than 1000000 points");
    free(points.bytes);
    source uses = repeated("<map><objectgroup>", "<object template='turned.tx' visible='0'/>",
                           150000, "</objectgroup></map>");
    assert_refused(uses.bytes, "more than 64 MB of templates");
    free(uses.bytes);
}
END_TEST

START_TEST(a_maps_templates_are_limited)
{
    static char map[32 * (MAX_TEMPLATE_FILES + 3)] = "<map><objectgroup>";
    size_t used = strlen(map);
    for (int i = 0; i <= MAX_TEMPLATE_FILES; i++)
        used +=
            (size_t)snprintf(map + used, sizeof map - used, "<object template='ring.tx%d'/>", i);
    (void)snprintf(map + used, sizeof map - used, "</objectgroup></map>");
    assert_refused(map, "more than 4096 templates");
}
END_TEST

START_TEST(an_objects_settings_are_limited)
{
    char map[4096] = "<map><objectgroup><object><ellipse/><properties>";
    size_t used = strlen(map);
    for (int i = 0; i <= MAX_DRAWN_SETTINGS; i++)
        used += (size_t)snprintf(map + used, sizeof map - used, "<property name='arc_%d'/>", i);
    (void)snprintf(map + used, sizeof map - used, "</properties></object></objectgroup></map>");
    assert_refused(map, "more than 64 settings");
}
END_TEST

void add_tmx_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shapes_are_placed_as_tiled_shows_them, 0, COUNT(DRAWN));
    tcase_add_test(tests, a_template_is_opened_once);
    tcase_add_loop_test(tests, a_chosen_layer_is_read_though_hidden, 0, COUNT(CHOSEN));
    tcase_add_loop_test(tests, what_cannot_be_placed_is_refused, 0, COUNT(REFUSED));
    tcase_add_test(tests, points_and_uses_of_templates_are_limited);
    tcase_add_test(tests, a_maps_templates_are_limited);
    tcase_add_test(tests, an_objects_settings_are_limited);
}
