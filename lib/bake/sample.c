#include "bake/sample.h"

#include "curve/angle.h"
#include "curve/round.h"

#include <stdlib.h>
#include <string.h>

table_type sample_type(const path_spec *spec)
{
    return spec->directions               ? TABLE_VOLLEY
           : spec->number == NUMBER_FIX16 ? TABLE_FIX16
           : spec->number == NUMBER_FIX32 ? TABLE_FIX32
                                          : TABLE_PIXEL;
}

/* Returns the number of points. */
static size_t sample_legs(const leg_plan *legs, size_t count, vec *points)
{
    size_t frame = 0;
    points[0] = (vec){0, 0};
    for (size_t i = 0; i < count; i++) {
        leg_sample(&legs[i].timed, points + frame);
        frame += (size_t)legs[i].timed.frames;
    }
    return frame + 1;
}

/* Puts `count` points in the order in which they are played, and returns how many that makes. */
static size_t put_in_order(vec *points, size_t count, play_order play)
{
    size_t last = count - 1;
    switch (play) {
    case PLAY_FORWARD:
        break;
    case PLAY_REVERSE:
        for (size_t i = 0; i < count / 2; i++) {
            vec early = points[i];
            points[i] = points[last - i];
            points[last - i] = early;
        }
        break;
    case PLAY_YOYO:
        for (size_t i = 0; i < last; i++)
            points[2 * last - i] = points[i];
        return 2 * last + 1;
    }
    return count;
}

/* What is added to each offset before it is stored, with y down. */
static vec base_of(const variant *what)
{
    return what->run->absolute ? plan_on_screen(what->spec->from, what->run->y_up) : (vec){0, 0};
}

/* What is taken from each point. Only a reversed path's first point is not 0,0. */
static vec origin_of(const variant *what, const vec *points)
{
    return what->run->absolute ? (vec){0, 0} : points[0];
}

/* Pixels in a table's units. Far more than any table holds counts as only somewhat more. */
static int64_t in_units(double pixels, const table_format *format)
{
    return round_nearest((fabs(pixels) < 1e9 ? pixels : 1e9) * format->scale);
}

static bool fits(double pixels, table_type type)
{
    const table_format *format = &TABLE_FORMATS[type];
    return llabs(in_units(pixels, format)) <= format->largest;
}

static const char *way_out(const vec *points, size_t count, vec base, table_type type)
{
    bool fits_pixel = type != TABLE_VOLLEY;
    bool fits_fix32 = type != TABLE_VOLLEY;
    for (size_t i = 0; i < count; i++) {
        double size = fmax(fabs(base.x + points[i].x), fabs(base.y + points[i].y));
        fits_pixel &= fits(size, TABLE_PIXEL);
        fits_fix32 &= fits(size, TABLE_FIX32);
    }
    if (fits_pixel && type != TABLE_PIXEL)
        return "use --number pixel or fix32";
    return fits_fix32 ? "use --number fix32" : "shorten the path, or lower its arc";
}

static size_t leg_of_frame(const leg_plan *legs, size_t frame)
{
    size_t i = 0;
    for (; frame > (size_t)legs[i].timed.frames; i++)
        frame -= (size_t)legs[i].timed.frames;
    return i;
}

/* Whether an arc's ends fit, and only the height that its angle gives it does not. */
static bool is_too_steep(const leg_plan *plan, vec base, table_type type)
{
    vec end = vec_add(base, plan->timed.end);
    return circle_is_steep(&plan->construction) && plan->construction.lift > SCREEN_HEIGHT &&
           fits(end.x, type) && fits(end.y, type);
}

/* Explains why a frame does not fit its table. */
static bool refuse_frame(const variant *what, const workspace *room, size_t count, size_t frame,
                         diag *report)
{
    table_type type = sample_type(what->spec);
    const table_format *format = &TABLE_FORMATS[type];
    vec base = vec_sub(base_of(what), origin_of(what, room->points));
    vec at = plan_flip(vec_add(base, room->points[frame]), what->run->y_up);
    bool x_fits = fits(at.x, type);
    size_t index =
        leg_of_frame(room->legs, what->spec->play == PLAY_REVERSE ? count - 1 - frame : frame);
    const leg_spec *asked = &what->spec->legs[index];
    if (x_fits && is_too_steep(&room->legs[index], base, type))
        return diag_error(report, asked->where,
                          "path %s: the angle range %g,%g lifts the arc by %.0f px, which does "
                          "not fit %s; give --angle-range larger angles, which make lower arcs",
                          what->name, asked->angles.angle_min, asked->angles.angle_max,
                          room->legs[index].construction.lift, format->name);
    return diag_error(
        report, asked->where,
        "path %s, frame %zu: the %c %s %.7g does not fit, as %s holds at most %.9g; %s%s",
        what->name, frame, x_fits ? 'y' : 'x', what->run->absolute ? "position" : "offset",
        x_fits ? at.y : at.x, type == TABLE_VOLLEY ? "a volley" : format->name,
        (double)format->largest / format->scale, way_out(room->points, count, base, type),
        what->run->absolute ? ", or drop --absolute" : "");
}

static void find_headings(const vec *points, table *out)
{
    uint8_t heading = 0;
    bool has_moved = false;
    for (size_t frame = 0; frame + 1 < out->rows; frame++) {
        vec step = vec_sub(points[frame + 1], points[frame]);
        if (vec_length(step) > TIE_TOLERANCE) {
            heading = angle_heading(step, out->headings);
            if (!has_moved)
                memset(out->turns, heading, frame);
            has_moved = true;
        }
        out->turns[frame] = heading;
    }
    out->turns[out->rows - 1] = heading;
}

bool sample_prepare(const variant *what, const leg_plan *legs, table *out)
{
    const path_spec *spec = what->spec;
    out->y_up = what->run->y_up;
    out->absolute = what->run->absolute;
    out->headings = what->run->headings;
    out->from = plan_on_screen(spec->from, out->y_up);
    size_t rows = 1;
    for (size_t i = 0; i < spec->leg_count; i++)
        rows += (size_t)legs[i].timed.frames;
    out->play = spec->play;
    return table_allocate(out, spec->play == PLAY_YOYO ? 2 * rows - 1 : rows);
}

/* `by` is 0,0, but for a reversed path, which starts where its last leg ends. */
static bool place_start(const variant *what, vec by, table *out, diag *report)
{
    vec start = vec_add((vec){what->spec->from.x, what->spec->from.y}, by);
    if (!(fabs(start.x) <= (double)MAX_COORDINATE && fabs(start.y) <= (double)MAX_COORDINATE))
        return diag_error(report, what->spec->legs[0].where,
                          "path %s in reverse starts at %.7g,%.7g, and coordinates end at %d "
                          "either way; move it",
                          what->name, start.x, start.y, MAX_COORDINATE);
    out->start[0] = llround(start.x * (double)START_UNITS);
    out->start[1] = llround(start.y * (double)START_UNITS);
    return true;
}

bool sample_fill(const variant *what, const workspace *room, table *out, diag *report)
{
    size_t sampled = sample_legs(room->legs, what->spec->leg_count, room->points);
    size_t rows = put_in_order(room->points, sampled, what->spec->play);
    const table_format *format = &TABLE_FORMATS[sample_type(what->spec)];
    vec base = base_of(what);
    /* The origin is rounded on its own, so that a reversed path has the very same positions. */
    vec first = plan_flip(origin_of(what, room->points), out->y_up);
    int64_t first_x = in_units(first.x, format);
    int64_t first_y = in_units(first.y, format);
    for (size_t frame = 0; frame < rows; frame++) {
        vec at = plan_flip(vec_add(base, room->points[frame]), out->y_up);
        int64_t x = in_units(at.x, format) - first_x;
        int64_t y = in_units(at.y, format) - first_y;
        if (llabs(x) > format->largest || llabs(y) > format->largest)
            return refuse_frame(what, room, rows, frame, report);
        out->pairs[frame][0] = (int32_t)x;
        out->pairs[frame][1] = (int32_t)y;
    }
    if (out->turns)
        find_headings(room->points, out);
    vec moved = {(double)first_x / format->scale, (double)first_y / format->scale};
    return out->absolute || place_start(what, moved, out, report);
}
