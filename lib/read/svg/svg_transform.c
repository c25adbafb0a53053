#include "read/svg/svg_transform.h"

#include "curve/angle.h"
#include "read/svg/svg_scan.h"

enum { MOST_ARGUMENTS = 6 };

static vec map_offset(const affine *map, vec offset)
{
    return vec_add(vec_scale(map->across, offset.x), vec_scale(map->down, offset.y));
}

affine svg_compose(affine outer, affine inner)
{
    return (affine){map_offset(&outer, inner.across), map_offset(&outer, inner.down),
                    vec_add(map_offset(&outer, inner.origin), outer.origin)};
}

/* A function's arguments. Those not given are 0. */
typedef struct {
    double values[MOST_ARGUMENTS];
    size_t count;
} arguments;

static vec direction_of(const arguments *given)
{
    return angle_direction(fmod(given->values[0], 360));
}

static bool matrix(const arguments *given, affine *map)
{
    const double *v = given->values;
    *map = (affine){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    return given->count == 6;
}

static bool translate(const arguments *given, affine *map)
{
    *map = svg_translation((vec){given->values[0], given->values[1]});
    return given->count <= 2;
}

static bool scale(const arguments *given, affine *map)
{
    *map = (affine){{given->values[0], 0}, {0, given->values[given->count - 1]}, {0, 0}};
    return given->count <= 2;
}

static bool rotate(const arguments *given, affine *map)
{
    vec across = direction_of(given);
    vec pivot = {given->values[1], given->values[2]};
    *map = svg_compose((affine){across, {-across.y, across.x}, pivot},
                       svg_translation(vec_scale(pivot, -1)));
    return given->count == 1 || given->count == 3;
}

static bool skew_x(const arguments *given, affine *map)
{
    vec slant = direction_of(given);
    *map = (affine){{1, 0}, {slant.y / slant.x, 1}, {0, 0}};
    return given->count == 1;
}

static bool skew_y(const arguments *given, affine *map)
{
    vec slant = direction_of(given);
    *map = (affine){{1, slant.y / slant.x}, {0, 1}, {0, 0}};
    return given->count == 1;
}

static bool scan_arguments(const char **at, arguments *given)
{
    if (!svg_scan_word(at, "("))
        return false;
    given->count = svg_scan_numbers(at, given->values, MOST_ARGUMENTS);
    return given->count > 0 && svg_scan_word(at, ")");
}

static bool scan_function(const char **at, affine *map)
{
    static const struct {
        const char *name;
        bool (*make)(const arguments *given, affine *map);
    } FUNCTIONS[] = {{"matrix", matrix}, {"translate", translate}, {"scale", scale},
                     {"rotate", rotate}, {"skewX", skew_x},        {"skewY", skew_y}};
    arguments given = {0};
    for (size_t i = 0; i < sizeof FUNCTIONS / sizeof *FUNCTIONS; i++)
        if (svg_scan_word(at, FUNCTIONS[i].name))
            return scan_arguments(at, &given) && FUNCTIONS[i].make(&given, map);
    return false;
}

bool svg_transform(const char *text, affine *map)
{
    *map = svg_translation((vec){0, 0});
    const char *at = svg_skip_space(text);
    if (svg_scan_word(&at, "none"))
        return !*at;
    for (; *at; at = svg_skip_separator(at)) {
        affine next;
        if (!scan_function(&at, &next))
            return false;
        *map = svg_compose(*map, next);
    }
    return true;
}

bool svg_view_box(const char *text, svg_box *view)
{
    double v[4];
    const char *at = svg_skip_space(text);
    if (svg_scan_numbers(&at, v, 4) != 4 || *at)
        return false;
    *view = (svg_box){{v[0], v[1]}, {v[2], v[3]}};
    return view->size.x >= 0 && view->size.y >= 0;
}

/* Gives the share of the spare room that goes before the picture. */
static bool scan_alignment(const char **at, const char *axis, double *share)
{
    static const char *const SIDES[] = {"Min", "Mid", "Max"};
    if (!svg_scan_word(at, axis))
        return false;
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++) {
        if (svg_scan_word(at, SIDES[i])) {
            *share = (double)i / 2;
            return true;
        }
    }
    return false;
}

bool svg_fit(const char *aspect, svg_box view, svg_box port, affine *map)
{
    const char *at = svg_skip_space(aspect);
    svg_scan_word(&at, "defer");
    vec share = {0.5, 0.5};
    bool stretch = svg_scan_word(&at, "none");
    if (*at && !stretch &&
        !(scan_alignment(&at, "x", &share.x) && scan_alignment(&at, "Y", &share.y)))
        return false;
    bool slice = !svg_scan_word(&at, "meet") && svg_scan_word(&at, "slice");
    vec zoom = {port.size.x / view.size.x, port.size.y / view.size.y};
    if (!stretch)
        zoom.x = zoom.y = slice ? fmax(zoom.x, zoom.y) : fmin(zoom.x, zoom.y);
    vec spare = {port.size.x - view.size.x * zoom.x, port.size.y - view.size.y * zoom.y};
    *map = (affine){{zoom.x, 0},
                    {0, zoom.y},
                    {port.corner.x - view.corner.x * zoom.x + spare.x * share.x,
                     port.corner.y - view.corner.y * zoom.y + spare.y * share.y}};
    return !*at;
}
