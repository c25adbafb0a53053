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

/* Puts `count` points in the order in which they are played. A yoyo makes more. */
static void put_in_order(vec *points, size_t count, play_order play)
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
        break;
    }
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

/* Pixels in a table's units. A huge value is clamped, to one that still fits no table. */
static int64_t in_units(double pixels, const table_format *format)
{
    return round_nearest((fabs(pixels) < 1e9 ? pixels : 1e9) * format->scale);
}

static bool fits(double pixels, const table_format *format)
{
    return llabs(in_units(pixels, format)) <= format->largest;
}

/* A volley's directions are tables of pixels, with a smaller limit. */
static const table_format *format_of(const variant *what, const table *path)
{
    return what->spec->directions ? &TABLE_FORMATS[TABLE_VOLLEY] : table_number(path);
}

/* The first value that a table cannot hold. */
typedef struct {
    size_t frame;
    unsigned axis;
    bool is_too_far; /* for any layout */
} misfit;

/* Rounds the points into the table's pairs. Only what its layout stores has to fit its number
 * format. The rest may go as far as a fix32 does. */
static bool round_points(const variant *what, const vec *points, table *out, misfit *found)
{
    const table_format *format = format_of(what, out);
    const table_format *widest = &TABLE_FORMATS[TABLE_FIX32];
    int64_t farthest = (int64_t)(widest->largest / widest->scale) * format->scale;
    vec base = base_of(what);
    /* The origin is rounded on its own, so that a reversed path has the very same positions. */
    vec first = plan_flip(origin_of(what, points), out->y_up);
    const int64_t zero[2] = {in_units(first.x, format), in_units(first.y, format)};
    for (size_t frame = 0; frame < out->rows; frame++) {
        vec at = plan_flip(vec_add(base, points[frame]), out->y_up);
        for (unsigned axis = 0; axis < 2; axis++) {
            int64_t offset = in_units(axis ? at.y : at.x, format) - zero[axis];
            int64_t before = out->layout.steps && frame ? out->pairs[frame - 1][axis] : 0;
            bool overflows = table_has_axis(out, axis) && llabs(offset - before) > format->largest;
            if (overflows || llabs(offset) > farthest) {
                *found = (misfit){frame, axis, !overflows};
                return false;
            }
            out->pairs[frame][axis] = (int32_t)offset;
        }
    }
    return true;
}

/* Spoils the pairs that `trial` shares with the table that did not fit. */
static bool would_fit(const variant *what, const vec *points, table trial)
{
    misfit found;
    return round_points(what, points, &trial, &found);
}

static const char *wider_number(const variant *what, const vec *points, table trial)
{
    trial.layout.bytes = false;
    trial.type = TABLE_PIXEL;
    if (would_fit(what, points, trial))
        return "use --number pixel or fix32";
    trial.type = TABLE_FIX32;
    return would_fit(what, points, trial) ? "use --number fix32"
                                          : "shorten the path, or lower its arc";
}

static const char *other_rows(const variant *what, const vec *points, table trial)
{
    if (trial.absolute)
        return ", or drop --absolute";
    trial.layout.steps = true;
    return !what->spec->directions && would_fit(what, points, trial) ? ", or --store steps" : "";
}

static size_t leg_of_frame(const leg_plan *legs, size_t frame)
{
    size_t i = 0;
    for (; frame > (size_t)legs[i].timed.frames; i++)
        frame -= (size_t)legs[i].timed.frames;
    return i;
}

/* Whether an arc's ends fit, and only the height that its angle gives it does not. */
static bool is_too_steep(const leg_plan *plan, vec base, const table_format *format)
{
    vec end = vec_add(base, plan->timed.end);
    return circle_is_steep(&plan->construction) &&
           plan->construction.lift > (double)SCREEN_HEIGHT && fits(end.x, format) &&
           fits(end.y, format);
}

static bool refuse_misfit(const variant *what, const workspace *room, const table *out,
                          misfit found, diag *report)
{
    const table_format *format = format_of(what, out);
    const vec *points = room->points;
    size_t frame = found.frame;
    size_t index =
        leg_of_frame(room->legs, what->spec->play == PLAY_REVERSE ? out->rows - 1 - frame : frame);
    const leg_spec *asked = &what->spec->legs[index];
    vec base = vec_sub(base_of(what), origin_of(what, points));
    if (found.axis == 1 && is_too_steep(&room->legs[index], base, format))
        return diag_error(report, asked->where,
                          "path %s: the angle range %g,%g lifts the arc by %.0f px, which does "
                          "not fit %s; give --angle-range larger angles, which make lower arcs",
                          what->name, spec_angles(asked).angle_min, spec_angles(asked).angle_max,
                          room->legs[index].construction.lift, format->name);
    bool is_step = out->layout.steps && frame && !found.is_too_far;
    vec at = plan_flip(is_step ? vec_sub(points[frame], points[frame - 1])
                               : vec_add(base, points[frame]),
                       out->y_up);
    if (found.is_too_far)
        format = &TABLE_FORMATS[TABLE_FIX32];
    const char *holder = found.is_too_far         ? "any path"
                         : what->spec->directions ? "a volley"
                                                  : format->name;
    return diag_error(
        report, asked->where,
        "path %s, frame %zu: the %c %s %.7g does not fit, as %s holds at most %.9g; %s%s",
        what->name, frame, "xy"[found.axis],
        is_step         ? "step"
        : out->absolute ? "position"
                        : "offset",
        found.axis ? at.y : at.x, holder, (double)format->largest / format->scale,
        wider_number(what, points, *out), other_rows(what, points, *out));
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
                memset(out->heading_at, heading, frame);
            has_moved = true;
        }
        out->heading_at[frame] = heading;
    }
    out->heading_at[out->rows - 1] = heading;
}

bool sample_check_settings(const path_spec *spec, const run_spec *run, diag *report)
{
    return !run->absolute || decided_value(&spec->settings, SET_STORE) != (double)STORE_STEPS ||
           diag_invalid(report, spec->legs[0].where,
                        "path %s stores steps, which are not positions; drop --absolute, or store "
                        "offsets",
                        spec->name);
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
    out->layout =
        (table_layout){.bytes = decided_value(&spec->settings, SET_NUMBER) == (double)NUMBER_BYTE,
                       .axes = (stored_axes)decided_value(&spec->settings, SET_AXES),
                       .steps = decided_value(&spec->settings, SET_STORE) == (double)STORE_STEPS};
    return table_allocate(out, spec->play == PLAY_YOYO ? 2 * rows - 1 : rows);
}

/* `by` is 0,0 unless the path is reversed, and so starts where its last leg ends. */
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

/* A game adds rounded offsets to a whole start, and two roundings could miss the target by a pixel.
 * So a fractional start is rounded in the direction that puts `frame` on the pixel of `target`. */
static void round_start(const variant *what, size_t frame, vec target, table *out)
{
    table_type type = sample_type(what->spec);
    double scale = TABLE_FORMATS[type].scale;
    for (unsigned axis = 0; axis < 2; axis++) {
        double start = (double)out->start[axis] / (double)START_UNITS;
        double offset = floor(out->pairs[frame][axis] / scale + 0.5); /* as the player rounds */
        double wanted = (double)round_nearest(axis ? target.y : target.x) - offset;
        double pixel = wanted > start ? ceil(start) : floor(start);
        /* A table of whole pixels has whole positions too. */
        if (type == TABLE_PIXEL)
            out->start[axis] = (int64_t)pixel * START_UNITS;
        else
            out->start_rounds_up[axis] = pixel > start;
    }
}

bool sample_fill(const variant *what, const workspace *room, table *out, diag *report)
{
    size_t sampled = sample_legs(room->legs, what->spec->leg_count, room->points);
    put_in_order(room->points, sampled, what->spec->play);
    misfit found;
    if (!round_points(what, room->points, out, &found))
        return refuse_misfit(what, room, out, found, report);
    if (out->heading_at)
        find_headings(room->points, out);
    if (out->absolute)
        return true;
    const table_format *format = table_number(out);
    vec first = plan_flip(room->points[0], out->y_up);
    vec moved = {(double)in_units(first.x, format) / format->scale,
                 (double)in_units(first.y, format) / format->scale};
    if (!place_start(what, moved, out, report))
        return false;
    vec target = vec_add((vec){what->spec->from.x, what->spec->from.y},
                         plan_flip(room->points[sampled - 1], out->y_up));
    round_start(what, sampled - 1, target, out);
    return true;
}
