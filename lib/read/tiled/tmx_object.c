/* An object is drawn from its own origin, turned about it, and moved to its place in the layer.
 * An instance of a template takes from it whatever it does not set itself, except its position. */
#include "read/tiled/tmx_object.h"

#include "base/array.h"
#include "base/number.h"
#include "curve/angle.h"
#include "read/drawn/outline.h"
#include "read/tiled/tmx_properties.h"

#include <stdio.h>
#include <string.h>

enum { POINT_BYTES = 128, DEFAULT_NAME_BYTES = 1024 };

static const char BLANKS[] = " \t\r\n";
static const double FULL_TURN = 6.283185307179586;

typedef struct {
    const xml_element *own;
    const xml_element *base; /* the template's object; without a template, `own` again */
} instance;

typedef struct {
    vec origin, direction;
} placement;

static bool parse_number(const char *text, double *value)
{
    number parsed;
    if (!number_parse(text, &parsed) || parsed.decimal_sign == ',' ||
        fabs(parsed.value) > (double)MAX_COORDINATE)
        return false;
    *value = parsed.value;
    return true;
}

bool tmx_number(const xml_element *element, const char *name, double *value, diag *report)
{
    const char *text = xml_value(element, name);
    return !text || parse_number(text, value) ||
           diag_error(report, element->where, "%s is \"%s\", not a number from -%d to %d", name,
                      diag_excerpt(text).text, MAX_COORDINATE, MAX_COORDINATE);
}

bool tmx_is_hidden(const xml_element *element)
{
    const char *visible = xml_value(element, "visible");
    return visible && strcmp(visible, "0") == 0;
}

/* An attribute's value, unless that is empty. */
static const char *stated(const xml_element *element, const char *name)
{
    const char *value = xml_value(element, name);
    return value && *value ? value : NULL;
}

/* The one of the two whose attribute counts. */
static const xml_element *giver(instance object, const char *name)
{
    return stated(object.own, name) ? object.own : object.base;
}

/* The child that says what an object is. A rectangle and a tile have none. */
static const xml_element *outline_of(const xml_element *object)
{
    static const char *const OUTLINES[] = {"polyline", "polygon", "ellipse",
                                           "point",    "text",    "capsule"};
    for (const xml_element *child = object->first_child; child; child = child->next)
        for (size_t i = 0; i < sizeof OUTLINES / sizeof *OUTLINES; i++)
            if (xml_is(child, OUTLINES[i]))
                return child;
    return NULL;
}

static bool find_placement(instance object, vec offset, placement *result, diag *report)
{
    vec position = {0, 0};
    double rotation = 0;
    if (!tmx_number(object.own, "x", &position.x, report) ||
        !tmx_number(object.own, "y", &position.y, report) ||
        !tmx_number(giver(object, "rotation"), "rotation", &rotation, report))
        return false;
    *result = (placement){vec_add(offset, position), angle_direction(rotation)};
    return true;
}

static vec placed(placement at, vec point)
{
    return vec_add(at.origin, angle_turn(point, at.direction));
}

/* Makes room for a shape of so many points, which has at most as many pieces. */
static bool admit_points(tmx_reader *reader, size_t count, place where)
{
    reader->points += count;
    if (reader->points > MAX_MAP_POINTS)
        return diag_error(reader->report, where,
                          "more than %d points, which is the limit; choose layers with --layer",
                          MAX_MAP_POINTS);
    piece *pieces = array_reserve(reader->pieces, &reader->piece_capacity, count, sizeof *pieces);
    if (!pieces)
        return diag_no_memory(reader->report);
    reader->pieces = pieces;
    return true;
}

static bool read_size(const xml_element *object, vec *size, diag *report)
{
    *size = (vec){0, 0};
    return tmx_number(object, "width", &size->x, report) &&
           tmx_number(object, "height", &size->y, report);
}

/* As in Tiled, an instance's size counts whole or not at all. */
static bool find_size(instance object, vec *size, diag *report)
{
    return read_size(object.own, size, report) &&
           ((size->x > 0 && size->y > 0) || read_size(object.base, size, report));
}

/* The origin is the top left corner. A capsule's shorter sides are half circles. */
static bool trace_box(tmx_reader *reader, instance object, bool is_capsule, placement at,
                      drawn_shape *shape)
{
    vec size;
    if (!find_size(object, &size, reader->report) ||
        !admit_points(reader, RECTANGLE_PIECES, shape->where))
        return false;
    vec corner = {fmin(size.x, 0), fmin(size.y, 0)};
    size = (vec){fabs(size.x), fabs(size.y)};
    double radius = is_capsule ? fmin(size.x, size.y) / 2 : 0;
    shape->piece_count = outline_rectangle(corner, size, (vec){radius, radius}, reader->pieces);
    affine map = {at.direction, angle_turn((vec){0, 1}, at.direction), at.origin};
    for (size_t i = 0; i < shape->piece_count; i++)
        reader->pieces[i] = piece_mapped(&reader->pieces[i], map);
    return true;
}

/* The origin is the top left corner of the ellipse's box. */
static bool trace_ellipse(tmx_reader *reader, instance object, placement at, drawn_shape *shape)
{
    vec size;
    if (!find_size(object, &size, reader->report))
        return false;
    if (!admit_points(reader, 1, shape->where))
        return false;
    vec center = placed(at, vec_scale(size, 0.5));
    vec across = angle_turn((vec){fabs(size.x) / 2, 0}, at.direction);
    vec down = angle_turn((vec){0, fabs(size.y) / 2}, at.direction);
    vec start = vec_add(center, across);
    reader->pieces[shape->piece_count++] =
        (piece){PIECE_ELLIPTIC, start, start, .ellipse = {center, across, down, 0, FULL_TURN}};
    return true;
}

static bool parse_point(const char *text, size_t length, vec *point)
{
    char pair[POINT_BYTES];
    if (length >= sizeof pair)
        return false;
    memcpy(pair, text, length);
    pair[length] = '\0';
    char *comma = strchr(pair, ',');
    if (!comma)
        return false;
    *comma = '\0';
    return parse_number(pair, &point->x) && parse_number(comma + 1, &point->y);
}

static bool trace_points(tmx_reader *reader, const xml_element *outline, placement at,
                         drawn_shape *shape)
{
    const char *text = xml_value(outline, "points");
    if (!text)
        return diag_error(reader->report, outline->where, "<%s> has no points", outline->name);
    size_t commas = 0;
    for (const char *c = text; *c; c++)
        commas += *c == ',';
    if (!admit_points(reader, commas, shape->where))
        return false;
    vec last = {0, 0};
    for (size_t count = 0; *(text += strspn(text, BLANKS)); count++) {
        size_t length = strcspn(text, BLANKS);
        vec point;
        if (!parse_point(text, length, &point))
            return diag_error(reader->report, outline->where,
                              "point %zu, at \"%s\", is not x,y with each from -%d to %d",
                              count + 1, diag_excerpt(text).text, MAX_COORDINATE, MAX_COORDINATE);
        point = placed(at, point);
        if (count)
            reader->pieces[shape->piece_count++] =
                (piece){.kind = PIECE_STRAIGHT, .start = last, .end = point};
        last = point;
        text += length;
    }
    if (shape->piece_count && xml_is(outline, "polygon"))
        reader->pieces[shape->piece_count++] =
            (piece){.kind = PIECE_STRAIGHT, .start = last, .end = reader->pieces[0].start};
    return true;
}

static void name_by_layer(const xml_element *object, size_t ordinal, char name[DEFAULT_NAME_BYTES])
{
    const char *layer = stated(object->parent, "name");
    const char *id = stated(object, "id");
    int used = snprintf(name, DEFAULT_NAME_BYTES, "%.*s_", DEFAULT_NAME_BYTES - 32,
                        layer ? layer : "layer");
    if (id)
        (void)snprintf(name + used, (size_t)(DEFAULT_NAME_BYTES - used), "%.20s", id);
    else
        (void)snprintf(name + used, (size_t)(DEFAULT_NAME_BYTES - used), "%zu", ordinal);
}

typedef enum {
    FORM_POINTS,
    FORM_ELLIPSE,
    FORM_RECTANGLE,
    FORM_CAPSULE,
    FORM_POINT,
    FORM_OTHER
} form;

static form form_of(instance object, const xml_element *outline)
{
    const char *tile = stated(giver(object, "gid"), "gid");
    if (tile && strcmp(tile, "0") != 0)
        return FORM_OTHER;
    if (!outline)
        return FORM_RECTANGLE;
    return xml_is(outline, "text")      ? FORM_OTHER
           : xml_is(outline, "point")   ? FORM_POINT
           : xml_is(outline, "capsule") ? FORM_CAPSULE
           : xml_is(outline, "ellipse") ? FORM_ELLIPSE
                                        : FORM_POINTS;
}

static bool gather_settings(instance object, bool is_lenient, typed_list *settings, diag *report)
{
    settings->count = 0;
    return tmx_gather(object.own, (typed_setting){.is_lenient = is_lenient}, settings, report) &&
           (object.base == object.own ||
            tmx_gather(object.base, (typed_setting){.distance = 1, .is_lenient = is_lenient},
                       settings, report));
}

static bool read_point(tmx_reader *reader, instance object, tmx_site site)
{
    typed_list settings;
    if (!gather_settings(object, false, &settings, reader->report))
        return false;
    if (!typed_makes_stop(&settings)) {
        for (size_t i = 0; i < settings.count; i++) {
            const typed_setting *typed = &settings.items[i];
            if (!typed_is_empty(typed) && !typed->is_unset && !typed_is_known(typed))
                return typed_refuse_unknown(typed, reader->report);
        }
        typed_ignore_all(&settings,
                         "a point is no path, and only arc_mark or arc_wait makes it a stop",
                         reader->report);
        return true;
    }
    placement at;
    const drawing_sink *sink = reader->templates.sink;
    return find_placement(object, site.offset, &at, reader->report) &&
           sink->take_stop(sink->context, &(drawn_point){at.origin, object.own->where, site.layer,
                                                         &settings, false});
}

static bool read_tile_or_text(tmx_reader *reader, instance object)
{
    typed_list settings;
    if (!gather_settings(object, true, &settings, reader->report))
        return false;
    for (size_t i = 0; i < settings.count; i++)
        if (!typed_check_no_stop(&settings.items[i], reader->report))
            return false;
    typed_ignore_all(&settings, "a tile or a text is no path", reader->report);
    return true;
}

static const char *name_of(instance object, tmx_site site, char default_name[DEFAULT_NAME_BYTES])
{
    const char *name = stated(giver(object, "name"), "name");
    if (!name)
        name_by_layer(object.own, site.ordinal, default_name);
    return name ? name : default_name;
}

static bool is_path(instance object, form drawn)
{
    if (drawn == FORM_RECTANGLE || drawn == FORM_CAPSULE)
        return tmx_has_settings(object.own) || tmx_has_settings(object.base);
    return drawn == FORM_POINTS || drawn == FORM_ELLIPSE;
}

/* Tiled 1.9 saves the class as `class`, and other versions as `type`. Null if there is none. */
static const char *own_class(const xml_element *object)
{
    const char *name = stated(object, "class");
    return name ? name : stated(object, "type");
}

static const char *class_of(instance object)
{
    const char *name = own_class(object.own);
    return name ? name : own_class(object.base);
}

static bool is_other_class(const drawing_sink *sink, instance object)
{
    const char *name = class_of(object);
    return sink->classes && !(name && asked_has(sink->classes, name, strlen(name)));
}

void tmx_pass_hidden(const tmx_reader *reader, const xml_element *own, const xml_element *layer,
                     tmx_site site)
{
    instance object = {own, own};
    bool has_template = stated(own, "template") != NULL;
    if (tmx_is_hidden(own) || !(has_template || is_path(object, form_of(object, outline_of(own)))))
        return;
    const drawing_sink *sink = reader->templates.sink;
    if (is_other_class(sink, object) && (!has_template || own_class(own))) {
        sink->skip_other_class(sink->context, site.layer);
        return;
    }
    char default_name[DEFAULT_NAME_BYTES];
    const char *layer_name = stated(layer, "name");
    drawn_hidden shape = {has_template ? stated(own, "name") : name_of(object, site, default_name),
                          layer_name ? layer_name : stated(layer, "id"), layer->where, site.layer};
    sink->meet_hidden(sink->context, &shape);
}

static void pass_hidden_object(const tmx_reader *reader, instance object, form drawn, tmx_site site)
{
    if (!is_path(object, drawn)) {
        tmx_ignore_within(object.own, "its object is hidden", reader->report);
        tmx_ignore_within(object.base, "its object is hidden", reader->report);
        return;
    }
    char default_name[DEFAULT_NAME_BYTES];
    const drawing_sink *sink = reader->templates.sink;
    sink->meet_hidden(sink->context, &(drawn_hidden){name_of(object, site, default_name), NULL,
                                                     object.own->where, site.layer});
}

/* A level is full of rectangles that are no routes, so only a setting makes one a path. */
static bool read_shape(tmx_reader *reader, instance object, const xml_element *outline, form drawn,
                       tmx_site site)
{
    bool is_box = drawn == FORM_RECTANGLE || drawn == FORM_CAPSULE;
    typed_list settings;
    if (!gather_settings(object, is_box, &settings, reader->report))
        return false;
    if (is_box && !settings.count)
        return true;
    placement at;
    const drawing_sink *sink = reader->templates.sink;
    drawn_shape shape = {.where = object.own->where,
                         .group = site.layer,
                         .settings = &settings,
                         .is_other_class = is_other_class(sink, object)};
    if (!find_placement(object, site.offset, &at, reader->report) ||
        !(is_box                  ? trace_box(reader, object, drawn == FORM_CAPSULE, at, &shape)
          : drawn == FORM_ELLIPSE ? trace_ellipse(reader, object, at, &shape)
                                  : trace_points(reader, outline, at, &shape)))
        return false;
    char default_name[DEFAULT_NAME_BYTES];
    shape.name = name_of(object, site, default_name);
    shape.pieces = reader->pieces;
    reader->shapes++;
    return sink->take(sink->context, &shape);
}

/* A path of another class is traced for the sake of its stops, and its mistakes are taken back. */
static void pass_other_class(tmx_reader *reader, instance object, const xml_element *outline,
                             form drawn, tmx_site site)
{
    const drawing_sink *sink = reader->templates.sink;
    diag_checkpoint before = diag_here(reader->report);
    if (tmx_is_hidden(giver(object, "visible")) ||
        !read_shape(reader, object, outline, drawn, site))
        sink->skip_other_class(sink->context, site.layer);
    diag_rewind(reader->report, before);
}

bool tmx_read_object(tmx_reader *reader, const xml_element *own, tmx_site site)
{
    instance object = {own, own};
    const char *path = stated(own, "template");
    if (path)
        object.base = tmx_template_object(&reader->templates, path, own->where, reader->report);
    if (!object.base)
        return false;
    const xml_element *outline = outline_of(own);
    if (!outline)
        outline = outline_of(object.base);
    form drawn = form_of(object, outline);
    if (reader->wants_stops != (drawn == FORM_POINT))
        return true;
    const drawing_sink *sink = reader->templates.sink;
    bool is_hidden = tmx_is_hidden(giver(object, "visible"));
    if (sink->classes && class_of(object) && !is_hidden && is_path(object, drawn))
        asked_meet(sink->classes, class_of(object), strlen(class_of(object)));
    /* A point of any class may be a stop on a route that is kept. */
    if (is_other_class(sink, object) && drawn != FORM_POINT) {
        if (is_path(object, drawn))
            pass_other_class(reader, object, outline, drawn, site);
        return true;
    }
    if (is_hidden) {
        pass_hidden_object(reader, object, drawn, site);
        return true;
    }
    if (drawn == FORM_OTHER)
        return read_tile_or_text(reader, object);
    return drawn == FORM_POINT ? read_point(reader, object, site)
                               : read_shape(reader, object, outline, drawn, site);
}
