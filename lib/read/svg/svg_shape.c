#include "read/svg/svg_shape.h"

#include "base/array.h"
#include "curve/angle.h"
#include "read/drawn/outline.h"
#include "read/svg/svg_path.h"
#include "read/svg/svg_scan.h"

#include <string.h>

typedef struct {
    svg_plotter *plotter;
    const xml_element *element;
    svg_space space;
    drawn_shape stroke;
} plot;

static bool count_point(const plot *self)
{
    return ++self->plotter->points <= MAX_SVG_POINTS ||
           diag_error(self->plotter->report, self->stroke.where,
                      "more than %d points, which is the limit; simplify the paths",
                      MAX_SVG_POINTS);
}

static bool draw(void *context, piece part)
{
    plot *self = context;
    svg_plotter *plotter = self->plotter;
    part = piece_mapped(&part, self->space.to_pixels);
    if (!outline_is_computable(&part))
        svg_space_fail(&self->space, self->element, NULL, "is too large to be placed");
    if (!svg_space_check(&self->space, plotter->report) || !count_point(self))
        return false;
    if (!plotter->sink)
        return true;
    piece *pieces = array_reserve(plotter->pieces, &plotter->capacity, self->stroke.piece_count + 1,
                                  sizeof *pieces);
    if (!pieces)
        return diag_no_memory(plotter->report);
    self->stroke.pieces = plotter->pieces = pieces;
    pieces[self->stroke.piece_count++] = part;
    return true;
}

static bool lift(void *context)
{
    plot *self = context;
    const drawing_sink *sink = self->plotter->sink;
    bool taken = self->stroke.piece_count == 0 || sink->take(sink->context, &self->stroke);
    self->stroke.piece_count = 0;
    return taken;
}

static bool plot_line(plot *self)
{
    vec start = svg_space_point(&self->space, self->element, "x1", "y1");
    vec end = svg_space_point(&self->space, self->element, "x2", "y2");
    return draw(self, piece_straight(start, end)) && lift(self);
}

static bool plot_round(plot *self, vec radii)
{
    vec center = svg_space_point(&self->space, self->element, "cx", "cy");
    if (!(radii.x > 0 && radii.y > 0))
        return svg_space_check(&self->space, self->plotter->report);
    vec start = {center.x + radii.x, center.y};
    piece part = {.kind = PIECE_ELLIPTIC,
                  .start = start,
                  .end = start,
                  .ellipse = {center, {radii.x, 0}, {0, radii.y}, 0, 360 * RADIANS_PER_DEGREE}};
    return draw(self, part) && lift(self);
}

static bool plot_circle(plot *self)
{
    double diagonal = vec_length(self->space.viewport) / sqrt(2);
    double radius = svg_space_size(&self->space, self->element, "r", diagonal, 0);
    return plot_round(self, (vec){radius, radius});
}

/* A missing radius is the other one. */
static vec radii_of(plot *self)
{
    vec whole = self->space.viewport;
    double across = svg_space_size(&self->space, self->element, "rx", whole.x, NAN);
    double down = svg_space_size(&self->space, self->element, "ry", whole.y, across);
    return (vec){svg_is_unknown(across) ? down : across, down};
}

static bool plot_rectangle(plot *self)
{
    vec whole = self->space.viewport;
    vec corner = svg_space_point(&self->space, self->element, "x", "y");
    double width = svg_space_size(&self->space, self->element, "width", whole.x, 0);
    double height = svg_space_size(&self->space, self->element, "height", whole.y, 0);
    if (!(width > 0 && height > 0))
        return svg_space_check(&self->space, self->plotter->report);
    piece pieces[RECTANGLE_PIECES];
    size_t count = outline_rectangle(corner, (vec){width, height}, radii_of(self), pieces);
    for (size_t i = 0; i < count; i++)
        if (!draw(self, pieces[i]))
            return false;
    return lift(self);
}

static bool plot_data(plot *self, const char *attribute,
                      bool (*trace)(const char *, const svg_pen *, svg_path_fault *))
{
    const char *data = xml_value(self->element, attribute);
    svg_path_fault fault;
    if (!data || trace(data, &(svg_pen){draw, lift, self}, &fault))
        return true;
    if (!fault.expected)
        return false;
    diag *report = self->plotter->report;
    if (!*fault.at)
        return diag_error(report, self->element->where, "<%s>'s %s ends where it needs %s",
                          self->element->name, attribute, fault.expected);
    return diag_error(report, self->element->where, "<%s>'s %s needs %s at \"%s\"",
                      self->element->name, attribute, fault.expected, diag_excerpt(fault.at).text);
}

bool svg_plot(svg_plotter *self, const xml_element *element, svg_space space, drawn_shape stroke)
{
    plot shape = {self, element, space, stroke};
    if (strcmp(element->name, "path") == 0)
        return plot_data(&shape, "d", svg_trace_path);
    if (strcmp(element->name, "polyline") == 0)
        return plot_data(&shape, "points", svg_trace_polyline);
    if (strcmp(element->name, "polygon") == 0)
        return plot_data(&shape, "points", svg_trace_polygon);
    if (strcmp(element->name, "line") == 0)
        return plot_line(&shape);
    if (strcmp(element->name, "rect") == 0)
        return plot_rectangle(&shape);
    if (strcmp(element->name, "circle") == 0)
        return plot_circle(&shape);
    return plot_round(&shape, radii_of(&shape));
}

bool svg_center(const xml_element *circle, svg_space space, vec *center, diag *report)
{
    vec own = svg_space_point(&space, circle, "cx", "cy");
    *center = svg_compose(space.to_pixels, svg_translation(own)).origin;
    if (!outline_is_finite(*center))
        svg_space_fail(&space, circle, NULL, "is too large to be placed");
    return svg_space_check(&space, report);
}
