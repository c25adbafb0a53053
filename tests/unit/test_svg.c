/* The SVG reader, by transcript. A stroke is its name, its settings in brackets, its start and the
 * end of each piece; a curved piece has its middle in parentheses before that. */
#include "suites.h"

#include "read/drawn/drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define SVG_WITH(attributes, body)                                                                 \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' "              \
    "xmlns:i='http://www.inkscape.org/namespaces/inkscape' " attributes ">\n" body "</svg>"
#define SVG(body) SVG_WITH("", body)
#define PATH(data) SVG("<path id='p' d='" data "'/>")
#define STEP(attributes) "<path d='M1 2 3 4' " attributes "/>"
#define MOVED(transform) SVG(STEP("id='p' transform='" transform "'"))
#define PAGE(attributes) SVG_WITH(attributes, STEP("id='p'"))
#define STYLED(css, body) SVG(body "<style>" css "</style>")
#define RECT(attributes)                                                                           \
    SVG("<rect/><rect data-arc-speed='1' width='8' height='4' " attributes "/>")
#define AB STEP("id='a' class='k m'") STEP("id='b'")
#define A "a 1,2 3,4;"
#define B "b 1,2 3,4;"

typedef struct {
    const char *svg, *expected;
} example;

static char transcript[1024], layers_met[256];
static size_t strokes;
static piece last_piece;

PRINTF_LIKE(1) static void note(const char *format, ...)
{
    size_t used = strlen(transcript);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(transcript + used, sizeof transcript - used, format, arguments);
    va_end(arguments);
}

static void note_point(const char *before, vec at, const char *after)
{
    note("%s%g,%g%s", before, round(at.x * 100) / 100 + 0.0, round(at.y * 100) / 100 + 0.0, after);
}

static bool take(void *context, const drawn_shape *shape)
{
    (void)context;
    strokes++;
    note("%s", shape->name);
    for (size_t i = 0; i < shape->settings->count; i++)
        note("[%s=%s]", shape->settings->items[i].key, shape->settings->items[i].value);
    note_point(" ", shape->pieces[0].start, "");
    for (size_t i = 0; i < shape->piece_count && i < sizeof transcript; i++) {
        const piece *part = &shape->pieces[i];
        last_piece = *part;
        ck_assert(vec_length(vec_sub(piece_point(part, 1e-9), part->start)) < 1e-5);
        ck_assert(vec_length(vec_sub(piece_point(part, 1 - 1e-9), part->end)) < 1e-5);
        if (part->kind != PIECE_STRAIGHT)
            note_point(" (", piece_point(part, 0.5), ")");
        note_point(" ", part->end, "");
    }
    note(";");
    return strcmp(shape->name, "last") != 0;
}

static void meet_hidden(void *context, const drawn_hidden *shape)
{
    (void)context, (void)shape;
}

static void enter_group(void *context, drawn_group group, const typed_list *settings)
{
    (void)context, (void)group, (void)settings;
}

static void meet_layer(void *context, const char *name)
{
    (void)context;
    size_t used = strlen(layers_met);
    (void)snprintf(layers_met + used, sizeof layers_met - used, "%s;", name);
}

static bool read_svg(const char *text, const char *asked)
{
    source file = {"t.svg", (char *)text, strlen(text)};
    drawing_sink taker = {.layers = &asked,
                          .layer_count = asked != NULL,
                          .meet_layer = meet_layer,
                          .enter = enter_group,
                          .take = take,
                          .meet_hidden = meet_hidden};
    reported = (diag){0};
    transcript[0] = layers_met[0] = '\0';
    strokes = 0;
    return svg_read(&file, &taker, &reported);
}

static void assert_reads(const char *text, const char *asked, const char *expected)
{
    ck_assert_msg(read_svg(text, asked) && !reported.line_count, "%s", reported.lines[0]);
    ck_assert_str_eq(transcript, expected);
}

static void assert_refused(const char *text, const char *cause)
{
    ck_assert(!read_svg(text, NULL));
    ck_assert_uint_eq(reported.errors, 1);
    ck_assert_msg(strstr(reported.lines[0], "t.svg:2:") && strstr(reported.lines[0], cause), "%s",
                  reported.lines[0]);
    ck_assert_uint_eq(strokes, 0);
}

static const example OUTLINES[] = {
    {PATH("m1 2 3 4 1 1L0 0h5v6H1V2"), "p 1,2 4,6 5,7 0,0 5,0 5,6 1,6 1,2;"},
    {PATH("M-1-2.5.5+3.,1e1-2E-1\n 0.000000000000000000000000007e27 100000000000000000000000e-23"),
     "p -1,-2.5 0.5,3 10,-0.2 7,1;"},
    {PATH("M1 1h4v4zl0 2m1 1h1M9 9"), "p 1,1 5,1 5,5 1,1;p 1,1 1,3;p 2,4 3,4;"},
    {PATH("m.1 0h.2v1l-.2-1z"), "p 0.1,0 0.3,0 0.3,1 0.1,0;"},
    {PATH("M0 0c0 8 8 8 8 0s8-8 8 0 8 8 8 0"), "p 0,0 (4,6) 8,0 (12,-6) 16,0 (20,6) 24,0;"},
    {PATH("M0 0Q4 8 8 0t8 0 8 0"), "p 0,0 (4,4) 8,0 (12,-4) 16,0 (20,4) 24,0;"},
    {PATH("M0 0Q4 8 8 0S16 8 16 0T24 0"), "p 0,0 (4,4) 8,0 (12,3) 16,0 (18,0) 24,0;"},
    {PATH("M0 0A5 5 0 0 1 8 0"), "p 0,0 (4,-2) 8,0;"},
    {PATH("M0 0A5 5 0 0 0 8 0"), "p 0,0 (4,2) 8,0;"},
    {PATH("M0 0A5 5 0 1 1 8 0"), "p 0,0 (4,-8) 8,0;"},
    {PATH("M1 0a-5 5 0 108 0"), "p 1,0 (5,8) 9,0;"},
    {PATH("M0 0A1 2 0 0 1 8 0"), "p 0,0 (4,-8) 8,0;"},
    {PATH("M0 0A2 1 45 0 1 8 8"), "p 0,0 (6,2) 8,8;"},
    {PATH("M0 0A0 5 0 0 1 8 0A5 5 0 1 1 8 0A1e30 1e30 0 0 1 9 0"), "p 0,0 8,0 8,0 9,0;"},
    {SVG("<path/><path d=''/><path d='none'/><polygon points=''/><circle/><ellipse rx='0'/>"), ""},
    {SVG("<line x2='3' y1='1'/><polyline points='1,2 3,4'/><polygon points='0 0 1 0 1 1'/>"),
     "line_1 0,1 3,0;polyline_1 1,2 3,4;polygon_1 0,0 1,0 1,1 0,0;"},
    {SVG("<circle cx='5' cy='1' r='2'/><ellipse ry='3'/>"),
     "circle_1 7,1 (3,1) 7,1;ellipse_1 3,0 (-3,0) 3,0;"},
    {RECT("x='1' y='2'"), "rect_2[speed=1] 1,2 9,2 9,6 1,6 1,2;"},
    {RECT("rx='0' ry='1'"), "rect_2[speed=1] 0,0 8,0 8,4 0,4 0,0;"},
    {RECT("ry='1'"), "rect_2[speed=1] 1,0 7,0 (7.71,0.29) 8,1 8,3 (7.71,3.71) 7,4 1,4 (0.29,3.71) "
                     "0,3 0,1 (0.29,0.29) 1,0;"},
    {RECT("rx='9'"),
     "rect_2[speed=1] 4,0 (6.83,0.59) 8,2 (6.83,3.41) 4,4 (1.17,3.41) 0,2 (1.17,0.59) 4,0;"},
    /* The skew brings the ellipse's size downward into view. */
    {SVG("<path id='p' transform='skewX(45)' d='M4 0A4 2 0 0 1-4 0'/>"), "p 4,0 (2,2) -4,0;"},
};

static const example PLACINGS[] = {
    {MOVED("translate(10)"), "p 11,2 13,4;"},
    {MOVED(" translate (10,1) , scale(2)scale(1 -1)"), "p 12,-3 16,-7;"},
    {MOVED("rotate(90)"), "p -2,1 -4,3;"},
    {MOVED("rotate(450 1 2)"), "p 1,2 -1,4;"},
    {MOVED("skewY(45)"), "p 1,3 3,7;"},
    {MOVED("matrix(1 2 3 4 5 6)"), "p 12,16 20,28;"},
    {MOVED("scale(1 0)"), ""},
    {SVG("<g transform='scale(2)'><a transform='translate(1)'>" STEP("id='p'") "</a></g>" AB),
     "p 4,4 8,8;" A B},
    {SVG("<line x1='1in' y1='2.54cm' x2='25.4MM' y2='72pt'/><line x1='6pc' y1='101.6Q' x2='1px'/>"),
     "line_1 96,96 96,96;line_2 96,96 1,0;"},
    {SVG_WITH("viewBox='0 0 10 70'", "<circle cx='50%' cy='10%' r='10%'/>"),
     "circle_1 10,7 (0,7) 10,7;"},
    {PAGE("width='1in' height='1in' viewBox='1,1,48,48'"), "p 0,2 4,6;"},
    {PAGE("width='100%' height='100%' x='7' viewBox='1 1 5 5'"), "p 0,1 2,3;"},
    {PAGE("width='20' viewBox='0 0 10 5'"), "p 2,4 6,8;"},
    {PAGE("height='20' viewBox='0 0 5 10'"), "p 2,4 6,8;"},
    {PAGE("viewBox='0 0 0 5'"), ""},
    {PAGE("viewBox='0 0 10 5' style='width:20px;height:10px'"), "p 2,4 6,8;"},
    {PAGE("width='10' viewBox='0 0 48 5' style='WIDTH: 1in'"), "p 2,4 6,8;"},
    {PAGE("height='10' viewBox='0 0 10 5' style='width:100%;height:auto'"), "p 2,4 6,8;"},
    {SVG_WITH("viewBox='0 0 10 5'", "<style>svg{height:10px} g *{width:1px}</style>" AB),
     "a 2,4 6,8;b 2,4 6,8;"},
#define FITTED(aspect) PAGE("width='40' height='20' viewBox='0 0 10 10' " aspect)
    {FITTED(""), "p 12,4 16,8;"},
    {FITTED("preserveAspectRatio='xMaxYMin meet'"), "p 22,4 26,8;"},
    {FITTED("preserveAspectRatio='xMinYMax slice'"), "p 4,-12 12,-4;"},
    {FITTED("preserveAspectRatio='none'"), "p 4,4 12,8;"},
    {SVG_WITH("width='40' height='20'",
              "<svg x='5' width='50%' viewBox='0 0 10 10'><line x2='100%'/></svg>"),
     "line_1 5,0 25,0;"},
    {SVG("<use x:href='#a' x='1' transform='scale(2)'/><defs>" AB "</defs>"), "use_1 4,4 8,8;"},
    {SVG("<use id='u' href='#s' y='1' width='20' height='20'/>"
         "<symbol id='s' display='none' viewBox='0 0 10 10'>" AB "</symbol>"),
     "u 2,5 6,9;u 2,5 6,9;"},
    {SVG("<use href='#a' x:href='#b'/><defs><line id='a' x2='1'/>" AB "</defs>"), "use_1 0,0 1,0;"},
    {SVG("<g transform='nonsense'><rect width='1em'/></g>" AB), A B},
};

static const example SHOWINGS[] = {
    {"<svg>" AB "</svg>", A B},
    {SVG("<rect width='4' height='4'/><text>t</text><image/><i:path d='M0 0h1'/><mask>" AB
         "</mask><clipPath>" AB "</clipPath><marker>" AB "</marker><pattern>" AB "</pattern>"),
     ""},
    {SVG("<g display='none'>" STEP("display='inline'") "</g>" STEP("")), "path_2 1,2 3,4;"},
    {SVG("<g visibility='hidden'>" STEP("id='a' visibility='visible'")
             STEP("style='visibility:inherit' visibility='visible'") "</g>"),
     A},
    {SVG(STEP("style='fill:none; DISPLAY : None'") STEP("visibility='collapse'")
             STEP("id='a' display='none' style='display:inline'")),
     A},
    {SVG(STEP("id='a' style='font:\"a;display:none;\";/*;display:none;*/'")), A},
    {STYLED(".st0{fill:none;} .j,.m{display:none;}", AB), B},
    {STYLED("<![CDATA[@import url(f); @font-face{src:url(f)} /* } */ #b{display:none}]]>", AB), A},
    {STYLED("#a{display:inline} .k{display:none} path{display:none}", AB), A},
    {STYLED(".k{display:inline} path{display:none} *{display:inline}", AB), A},
    {STYLED("path.k{display:inline} .k{display:none} g#b{display:none}", AB), A B},
    {STYLED(".m{display:inline} .k{display:none} .m{visibility:visible}", AB), B},
    {STYLED(".k{display:none} .k{display:inline}", AB), A B},
    {STYLED("path{display:none!important}", STEP("style='display:inline'")), ""},
    {STYLED("#a{display:none}", STEP("id='a' style='display:inline'")), A},
    {STYLED("g > path{fill:red} g>line,.j:hover{display:none}", AB), A B},
    {STYLED("@keyframes k{0%{transform:scale(0)} 50.5%,to{display:none}} #b{display:none}", AB), A},
    {STYLED("@media screen{@-webkit-keyframes k{0%{r:1px}}} #b{display:none}", AB), A},
    {SVG("<style media='print'>*{display:none}</style>" AB), A B},
    {SVG(STEP("id='a' transform='scale(2)' style='transform:none'")), A},
    {SVG("<g display='none'>" AB STEP(
         "id='c' display='none'") "</g><use href='#a'/><use href='#c'/>"),
     "use_1 1,2 3,4;"},
    {SVG("<use id='b' href='#u'/><defs><use id='u' href='#a'/>" AB "</defs>"), B},
    {SVG("<switch><title/><foreignObject requiredExtensions='ai'/>" AB "</switch>"), A},
    {SVG(STEP("id='z' i:label='a'") STEP("id='b' i:label=''")), A B},
    {SVG(STEP("id='a' data-arc-speed='2' data-arc-ease='in'") "<use href='#a' "
                                                              "data-arc-speed='3'/>" STEP(
                                                                  "id='b'")),
     "a[speed=2][ease=in] 1,2 3,4;use_1[speed=3][ease=in] 1,2 3,4;" B},
};

static const example FAULTS[] = {
    {"\n<html/>", "this is no SVG"},
    {PATH("L1 1"), "needs M at \"L1 1\""},
    {PATH("M0 0 1"), "d ends where it needs a number"},
    {PATH("M0 0h1z 1"), "needs a command at \"1\""},
    {PATH("M0 0X1"), "needs a command at \"X1\""},
    {PATH("M0 0h1e999"), "needs a number at \"1e999\""},
    {PATH("M0 0a1 1 0 2 0 1 1"), "an arc's flag"},
    {PATH("M0 0h1e300"), "too large"},
    {SVG("<polygon points='1 2 3'/>"), "points ends where"},
    {SVG("<circle r='-1'/>"), "r=\"-1\" is negative"},
    {SVG("<circle r='1em'/>"), "no fixed unit"},
    {SVG("<circle r='5%'/>"), "unknown size"},
    {SVG("<line x1='left'/>"), "not a length"},
    {SVG("<g transform='rotate(1 2)'>\n" AB "</g>"), "<g>'s transform=\"rotate(1 2)\""},
    {MOVED("scale()"), "not a list"},
    {MOVED("skewX(90)"), "too large"},
    {"\n" PAGE("transform='scale(2)'"), "move it to a group"},
    {"\n" PAGE("viewBox='0 0 1'"), "viewBox"},
    {"\n" FITTED("preserveAspectRatio='xMid'"), "preserveAspectRatio"},
    {SVG("<svg viewBox='0 0 1 1'>" AB "</svg>"), "unknown size"},
    {SVG(STEP("style='transform:rotate(1deg)'")), "transform in its style"},
    {SVG(STEP("transform='scale(2)' transform-origin='center'")), "transform-origin"},
    {SVG("<circle r='1' style='r:5px'/>"), "shaped by its style"},
    {RECT("style='width:5px'"), "shaped by its style"},
    {RECT("rx='-1'"), "is negative"},
    {SVG(STEP("systemLanguage='fr'")), "some viewers"},
    {STYLED("g .k{display:none}", AB), "too complex"},
    {STYLED(".k.m{display:none}", AB), "too complex"},
    {STYLED("path:first-child{display:none}", AB), "too complex"},
    {STYLED("@media print{#b{display:none}}", AB), "too complex"},
    {SVG(AB "<use href='#c'/>"), "no element's id"},
    {SVG("<use href='other.svg#c'/>"), "another file"},
    {SVG("<use id='u' href='#u'/>"), "leads back"},
    {SVG("<g id='g'><use href='#h'/></g><g id='h'><use href='#g'/></g>"), "leads back"},
};

START_TEST(an_outline_is_traced)
{
    assert_reads(OUTLINES[_i].svg, NULL, OUTLINES[_i].expected);
}
END_TEST

START_TEST(a_shape_is_placed)
{
    assert_reads(PLACINGS[_i].svg, NULL, PLACINGS[_i].expected);
}
END_TEST

START_TEST(what_shows_is_read)
{
    assert_reads(SHOWINGS[_i].svg, NULL, SHOWINGS[_i].expected);
}
END_TEST

START_TEST(a_fault_is_named_with_its_line)
{
    assert_refused(FAULTS[_i].svg, FAULTS[_i].expected);
}
END_TEST

START_TEST(a_layer_is_read_hidden_or_not)
{
    static const char *const NAMES[] = {"Wave 1", "wave one", "Wave/1", "w"};
    assert_reads(SVG("<g id='top' display='none' visibility='hidden'><path d='faulty'/>"
                     "<g i:label='Wave 1' data-name='wave one' xmlns:s='http://www.serif.com/' "
                     "s:id='Wave/1' id='w' style='display:none'>" AB STEP(
                         "display='none'") "</g></g><use href='#w'/>" STEP("")),
                 NAMES[_i], A B);
    ck_assert_str_eq(layers_met, "top;Wave 1;wave one;Wave/1;w;");
}
END_TEST

START_TEST(a_copy_of_a_group_is_no_layer)
{
    assert_reads(SVG("<g id='w'><use id='a' href='#h'/></g><g id='h'>" STEP("") "</g>"), "w", A);
    ck_assert_str_eq(layers_met, "w;h;");
}
END_TEST

START_TEST(an_ellipse_runs_clockwise)
{
    ck_assert(read_svg(SVG("<ellipse rx='4' ry='2'/>"), NULL));
    vec quarter = piece_point(&last_piece, 0.25);
    ck_assert_double_eq_tol(quarter.x, 0, 1e-9);
    ck_assert_double_eq_tol(quarter.y, 2, 1e-9);
}
END_TEST

START_TEST(a_setting_on_a_text_is_a_warning)
{
    ck_assert(read_svg(SVG("<text data-arc-speed='2'/>" AB), NULL));
    ck_assert_uint_eq(reported.warnings, 1);
    ck_assert_str_eq(transcript, A B);
}
END_TEST

START_TEST(the_sink_may_end_the_reading)
{
    ck_assert(!read_svg(SVG("<path id='last' d='M0 0h1M0 0h2'/>" AB), NULL));
    ck_assert_str_eq(transcript, "last 0,0 1,0;");
}
END_TEST

/* `head`, `count` copies of `unit`, and `tail`. In a copy, @ is its number and ^ the next. */
typedef struct {
    const char *head, *unit, *tail;
    int count; /* the most that is read */
    const char *cause;
} limit;

static const limit LIMITS[] = {
    {"<path d='M0 0", "h1", "'/>", MAX_SVG_POINTS, "points"},
    {"<use href='#0'/><defs>", "<use id='@' href='#^'/>", "<g id='@'/></defs>", MAX_SVG_DEPTH - 3,
     "inside one another"},
    {"<path", " data-arc-@=''", "/>", MAX_DRAWN_SETTINGS, "64 settings"},
    {"<style>", ".c@{display:none}", "</style>", MAX_STYLE_RULES, "style rules"},
    {"<use href='#0'/><defs>", "<g id='@'><use href='#^'/><use href='#^'/></g>",
     "<g id='@'/></defs>", 16, "<use> copies"},
    {"<use href='#s'/><use href='#s'/><defs><switch id='s'>", "<desc/>", "<g/></switch></defs>",
     MAX_SVG_COPIES / 2 - 2, "<use> copies"},
    {"<use href='#p'/><defs><path id='p' d='", " ", "'/></defs>",
     MAX_SVG_COPIED_BYTES - (int)(sizeof " id='p' d=''" - 1), "<use> copies"},
};

static char *append_numbered(char *out, const char *text, int index)
{
    for (; *text; text++) {
        if (*text == '@' || *text == '^')
            out += sprintf(out, "%d", index + (*text == '^'));
        else
            *out++ = *text;
    }
    return out;
}

static char *numbered_file(const limit *self, int count)
{
    enum { DIGITS = 6, FRAME = 256 };
    char *text = calloc((size_t)count * strlen(self->unit) * DIGITS + FRAME, 1);
    ck_assert_ptr_nonnull(text);
    char *out = append_numbered(append_numbered(text, "<svg>\n", 0), self->head, 0);
    for (int i = 0; i < count; i++)
        out = append_numbered(out, self->unit, i);
    append_numbered(append_numbered(out, self->tail, count), "</svg>", 0);
    return text;
}

START_TEST(a_limit_is_reached_but_not_passed)
{
    char *text = numbered_file(&LIMITS[_i], LIMITS[_i].count);
    ck_assert_msg(read_svg(text, NULL), "%s", reported.lines[0]);
    free(text);
    text = numbered_file(&LIMITS[_i], LIMITS[_i].count + 1);
    assert_refused(text, LIMITS[_i].cause);
    free(text);
}
END_TEST

void add_svg_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_outline_is_traced, 0, COUNT(OUTLINES));
    tcase_add_loop_test(tests, a_shape_is_placed, 0, COUNT(PLACINGS));
    tcase_add_loop_test(tests, what_shows_is_read, 0, COUNT(SHOWINGS));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, a_layer_is_read_hidden_or_not, 0, 4);
    tcase_add_test(tests, a_copy_of_a_group_is_no_layer);
    tcase_add_test(tests, an_ellipse_runs_clockwise);
    tcase_add_test(tests, a_setting_on_a_text_is_a_warning);
    tcase_add_test(tests, the_sink_may_end_the_reading);
    tcase_add_loop_test(tests, a_limit_is_reached_but_not_passed, 0, COUNT(LIMITS));
}
