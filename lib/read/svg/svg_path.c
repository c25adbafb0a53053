/* The grammar is SVG 1.1's section 8.3.9, and arcs follow its implementation notes, F.6. A browser
 * draws faulty data up to the fault; half a route is of no use, so here the fault is returned. */
#include "read/svg/svg_path.h"

#include "base/word.h"
#include "curve/angle.h"
#include "read/svg/svg_scan.h"

#include <string.h>

typedef struct {
    const char *at;
    const svg_pen *pen;
    svg_path_fault *fault;
    vec first, current; /* of the subpath */
    vec origin;         /* what this command's coordinates count from */
    char previous;      /* the command before, in upper case */
    vec control;        /* its last control point, if it was a curve */
} tracer;

/* An arc as a path gives it, without its ends. */
typedef struct {
    vec radii;
    double degrees;
    bool large, clockwise;
} arc_form;

static bool expected(tracer *self, const char *what)
{
    *self->fault = (svg_path_fault){what, self->at};
    return false;
}

static bool scan_number(tracer *self, double *value)
{
    return svg_scan_numbers(&self->at, value, 1) == 1 || expected(self, "a number");
}

static bool scan_coordinate(tracer *self, double origin, double *value)
{
    if (!scan_number(self, value))
        return false;
    *value += origin;
    return true;
}

static bool scan_point(tracer *self, vec *point)
{
    return scan_coordinate(self, self->origin.x, &point->x) &&
           scan_coordinate(self, self->origin.y, &point->y);
}

/* A flag is one digit, and needs no separator after it. */
static bool scan_flag(tracer *self, bool *flag)
{
    if (*self->at != '0' && *self->at != '1')
        return expected(self, "an arc's flag, 0 or 1");
    *flag = *self->at == '1';
    self->at = svg_skip_separator(self->at + 1);
    return true;
}

static bool draw(tracer *self, piece part)
{
    part.start = self->current;
    self->current = part.end;
    return self->pen->draw(self->pen->context, part);
}

static bool lift(const tracer *self)
{
    return self->pen->lift(self->pen->context);
}

static bool line_to(tracer *self, vec end)
{
    return draw(self, (piece){.kind = PIECE_STRAIGHT, .end = end});
}

static bool move(tracer *self)
{
    if (!scan_point(self, &self->first))
        return false;
    self->current = self->first;
    return lift(self);
}

/* Relative steps that return to the start may miss it by a rounding error. Closing the shape must
 * not add a side for that gap. */
static bool close_subpath(tracer *self)
{
    static const double NO_GAP = 1e-12;
    double gap = vec_length(vec_sub(self->first, self->current));
    if (gap > NO_GAP * vec_length(self->first) && !line_to(self, self->first))
        return false;
    self->current = self->first;
    return lift(self);
}

/* A smooth curve's first control mirrors the last one of a curve of its own degree. */
static vec mirrored_control(const tracer *self, char plain, char smooth)
{
    if (self->previous != plain && self->previous != smooth)
        return self->current;
    return vec_sub(vec_scale(self->current, 2), self->control);
}

static bool cubic(tracer *self, bool smooth)
{
    piece part = {.kind = PIECE_CUBIC, .controls = {mirrored_control(self, 'C', 'S')}};
    if ((!smooth && !scan_point(self, &part.controls[0])) || !scan_point(self, &part.controls[1]) ||
        !scan_point(self, &part.end))
        return false;
    self->control = part.controls[1];
    return draw(self, part);
}

static vec two_thirds(vec from, vec to)
{
    return vec_add(from, vec_scale(vec_sub(to, from), 2.0 / 3));
}

static bool quadratic(tracer *self, bool smooth)
{
    piece part = {.kind = PIECE_CUBIC};
    self->control = mirrored_control(self, 'Q', 'T');
    if ((!smooth && !scan_point(self, &self->control)) || !scan_point(self, &part.end))
        return false;
    part.controls[0] = two_thirds(self->current, self->control);
    part.controls[1] = two_thirds(part.end, self->control);
    return draw(self, part);
}

/* Works where the ellipse is a unit circle, with the chord's middle as the origin. */
static piece arc_between(vec start, vec end, arc_form form)
{
    static const double FLAT =
        1e-8; /* a center this far away would cost more precision than the arc's bend */
    vec axis = angle_direction(fmod(form.degrees, 360));
    vec half = angle_turn(vec_scale(vec_sub(start, end), 0.5), (vec){axis.x, -axis.y});
    half = (vec){half.x / form.radii.x, half.y / form.radii.y};
    double reach = vec_length(half);
    if (reach < FLAT && !form.large)
        return piece_straight(start, end);
    if (reach > 1) { /* radii too small for the chord grow until they span it */
        form.radii = vec_scale(form.radii, reach);
        half = vec_scale(half, 1 / reach);
        reach = 1;
    }
    double rise = sqrt(1 - reach * reach);
    double side = form.large != form.clockwise ? 1 : -1;
    vec center = vec_scale((vec){half.y, -half.x}, side * rise / reach);
    double small = 2 * atan2(reach, rise);
    double sweep = form.large ? 360 * RADIANS_PER_DEGREE - small : small;

    piece part = {.kind = PIECE_ELLIPTIC, .end = end};
    part.ellipse.across = angle_turn((vec){form.radii.x, 0}, axis);
    part.ellipse.down = angle_turn((vec){0, form.radii.y}, axis);
    part.ellipse.center =
        vec_add(vec_scale(vec_add(start, end), 0.5),
                angle_turn((vec){center.x * form.radii.x, center.y * form.radii.y}, axis));
    part.ellipse.from = atan2(half.y - center.y, half.x - center.x);
    part.ellipse.sweep = form.clockwise ? sweep : -sweep;
    return part;
}

static bool arc(tracer *self)
{
    arc_form form;
    vec end;
    if (!scan_number(self, &form.radii.x) || !scan_number(self, &form.radii.y) ||
        !scan_number(self, &form.degrees) || !scan_flag(self, &form.large) ||
        !scan_flag(self, &form.clockwise) || !scan_point(self, &end))
        return false;
    form.radii = (vec){fabs(form.radii.x), fabs(form.radii.y)};
    if (form.radii.x == 0 || form.radii.y == 0 || vec_length(vec_sub(end, self->current)) == 0)
        return line_to(self, end);
    return draw(self, arc_between(self->current, end, form));
}

/* Reads and draws one set of a command's arguments. */
static bool obey(tracer *self, char command)
{
    vec end = self->current;
    switch (command) {
    case 'M':
        return move(self);
    case 'L':
        return scan_point(self, &end) && line_to(self, end);
    case 'H':
        return scan_coordinate(self, self->origin.x, &end.x) && line_to(self, end);
    case 'V':
        return scan_coordinate(self, self->origin.y, &end.y) && line_to(self, end);
    case 'C':
    case 'S':
        return cubic(self, command == 'S');
    case 'Q':
    case 'T':
        return quadratic(self, command == 'T');
    case 'A':
        return arc(self);
    default:
        return close_subpath(self);
    }
}

bool svg_trace_path(const char *data, const svg_pen *pen, svg_path_fault *fault)
{
    tracer self = {.at = svg_skip_space(data), .pen = pen, .fault = fault};
    *fault = (svg_path_fault){0};
    if (!*self.at || strcmp(self.at, "none") == 0)
        return true;
    if (to_upper(*self.at) != 'M')
        return expected(&self, "M");
    bool relative = false;
    while (*self.at) {
        /* More numbers repeat a command, and after a move they are lines. */
        char command = (char)(self.previous == 'M' ? 'L' : self.previous);
        if (strchr("MLHVCSQTAZ", to_upper(*self.at))) {
            command = to_upper(*self.at);
            relative = command != *self.at;
            self.at = svg_skip_space(self.at + 1);
        } else if (command == 'Z' || is_letter(*self.at)) {
            return expected(&self, "a command");
        }
        self.origin = relative ? self.current : (vec){0, 0};
        if (!obey(&self, command))
            return false;
        self.previous = command;
    }
    return lift(&self);
}

static bool trace_points(const char *points, bool closed, const svg_pen *pen, svg_path_fault *fault)
{
    tracer self = {.at = svg_skip_space(points), .pen = pen, .fault = fault};
    *fault = (svg_path_fault){0};
    for (char command = 'M'; *self.at; command = 'L')
        if (!obey(&self, command))
            return false;
    return closed ? close_subpath(&self) : lift(&self);
}

bool svg_trace_polyline(const char *points, const svg_pen *pen, svg_path_fault *fault)
{
    return trace_points(points, false, pen, fault);
}

bool svg_trace_polygon(const char *points, const svg_pen *pen, svg_path_fault *fault)
{
    return trace_points(points, true, pen, fault);
}
