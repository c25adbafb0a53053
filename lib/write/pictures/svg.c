/* A picture of the paths over the screen. Names stand in a legend, and numbers on the picture tie
 * each to its path, so that nothing overlaps however the paths crowd. */
#include "write/pictures/backdrop_draw.h"
#include "write/pictures/construction.h"
#include "write/pictures/trace.h"
#include "write/writers.h"

#include <stdio.h>
#include <string.h>

enum { LEGEND_ROWS = 32, LEGEND_MAX_COLUMNS = 4, ZOOM = 3 };

static const double MARGIN = 14;
static const double LEGEND_SIZE = 5.5;
static const double LEGEND_PITCH = 7.2;

typedef struct {
    size_t rows;
    double column_width;
    vec size;
} legend;

typedef struct {
    char text[2 * MAX_NAME];
} caption;

static const table *lone_arc(const table_set *set)
{
    const table *first = &set->items[0];
    bool alone = set->count == 1 || (set->count == 2 && first->twin == 1);
    return alone && table_is_path(first) && first->leg_count == 1 && first->legs[0].kind == KIND_ARC
               ? first
               : NULL;
}

static caption caption_of(const table *self, size_t index)
{
    caption result;
    if (table_is_path(self))
        (void)snprintf(result.text, sizeof result.text, "%zu %s (%zu frames)", index, self->name,
                       self->rows - 1);
    else if (self->type == TABLE_VOLLEY)
        (void)snprintf(result.text, sizeof result.text, "%zu %s (%zu frames, %u directions)", index,
                       self->name, self->rows - 1, self->directions);
    else
        (void)snprintf(result.text, sizeof result.text, "%zu %s (%s table)", index, self->name,
                       TABLE_FORMATS[self->type].name);
    return result;
}

static void fit_plot(const table_set *set, const table *arc, const backdrop *behind,
                     canvas *picture)
{
    box bounds = backdrop_screen(behind, backdrop_is_y_up(set));
    for (size_t i = 0; i < set->count; i++)
        trace_include(&set->items[i], &bounds);
    box level = backdrop_bounds(behind, backdrop_is_y_up(set));
    box_include(&bounds, level.low);
    box_include(&bounds, level.high);
    if (arc)
        construction_include(arc, &bounds);
    vec size = vec_sub(bounds.high, bounds.low);
    picture->unit = fmax(size.x, size.y) / (double)SCREEN_WIDTH;
    /* A long level scrolls in the browser, rather than shrink below its own pixels. */
    if (behind->png)
        picture->unit = fmin(picture->unit, ZOOM);
    vec margin = {MARGIN * picture->unit, MARGIN * picture->unit};
    picture->plot = (box){vec_sub(bounds.low, margin), vec_add(bounds.high, margin)};
}

static legend lay_out_legend(const table_set *set, double unit)
{
    size_t longest = 0;
    for (size_t i = 0; i < set->count; i++) {
        size_t length = strlen(caption_of(&set->items[i], i).text);
        longest = length > longest ? length : longest;
    }
    size_t columns = (set->count + LEGEND_ROWS - 1) / LEGEND_ROWS;
    if (columns > LEGEND_MAX_COLUMNS)
        columns = LEGEND_MAX_COLUMNS;
    legend layout = {.rows = columns > 1 ? (set->count + columns - 1) / columns : set->count,
                     .column_width = ((double)longest * 0.61 + 1.5) * LEGEND_SIZE * unit};
    layout.size = (vec){layout.column_width * (double)columns,
                        ((double)layout.rows * LEGEND_PITCH + 1.5 * MARGIN) * unit};
    return layout;
}

static void open_picture(const canvas *picture, vec size)
{
    double unit = picture->unit;
    vec low = picture->plot.low;
    sink_printf(picture->out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" "
                "viewBox=\"%s %s %s %s\" font-family=\"" FONTS "\">\n",
                decimal_of(size.x / unit * (double)ZOOM, 0).text,
                decimal_of(size.y / unit * (double)ZOOM, 0).text, SVG(low.x), SVG(low.y),
                SVG(size.x), SVG(size.y));
    sink_printf(picture->out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>\n",
                SVG(low.x), SVG(low.y), SVG(size.x), SVG(size.y), PAPER);
}

static void draw_legend(const table_set *set, const canvas *picture, legend layout, vec size)
{
    vec corner = {picture->plot.high.x, picture->plot.low.y};
    sink_printf(picture->out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"%s\"/>\n",
                SVG(corner.x), SVG(corner.y), SVG(layout.size.x), SVG(size.y), PAPER);
    size_t column = 0;
    for (size_t i = 0, row = 0; i < set->count; i++, row++) {
        if (row == layout.rows) {
            row = 0;
            column++;
        }
        double down = MARGIN + LEGEND_SIZE + (double)row * LEGEND_PITCH;
        sink_printf(picture->out,
                    "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"%s\">%s</text>\n",
                    SVG(corner.x + (double)column * layout.column_width),
                    SVG(corner.y + down * picture->unit), SVG(LEGEND_SIZE * picture->unit),
                    trace_color(i), caption_of(&set->items[i], i).text);
    }
}

/* A path's number goes on its last frame, or its middle one if it returns to its start. */
static void number_path(const table *self, size_t index, canvas *picture)
{
    char text[24];
    (void)snprintf(text, sizeof text, "%zu", index);
    vec end = trace_point(self, self->rows - 1);
    bool closed = vec_length(vec_sub(end, trace_point(self, 0))) < picture->unit;
    canvas_label(picture, closed ? trace_point(self, self->rows / 2) : end, text,
                 trace_color(index));
}

static void paint_svg(const table_set *set, const backdrop *behind, sink *out)
{
    canvas picture = {.out = out, .faint = behind->png ? 0.8 : 0.3};
    const table *arc = lone_arc(set);
    fit_plot(set, arc, behind, &picture);
    legend layout = lay_out_legend(set, picture.unit);
    vec plot_size = vec_sub(picture.plot.high, picture.plot.low);
    vec size = {plot_size.x + layout.size.x, fmax(plot_size.y, layout.size.y)};
    open_picture(&picture, size);
    canvas_screen(&picture, backdrop_screen(behind, backdrop_is_y_up(set)));
    bool y_up = backdrop_is_y_up(set);
    backdrop_define(behind, y_up, out);
    backdrop_draw(behind, y_up, &picture);
    for (size_t i = 0; i < set->count && !out->error; i++)
        if (set->items[i].type == TABLE_VOLLEY)
            trace_other_directions(&set->items[i], i, &picture);
    for (size_t i = 0; i < set->count && !out->error; i++)
        if (table_paths(&set->items[i]))
            trace_path(&set->items[i], i, &picture);
    if (arc)
        construction_draw(arc, &picture);
    for (size_t i = 0; i < set->count && !arc; i++)
        if (table_paths(&set->items[i]))
            number_path(&set->items[i], i, &picture);
    for (size_t i = 0; i < set->count && !out->error; i++)
        trace_stops(&set->items[i], i, &picture);
    draw_legend(set, &picture, layout, size);
    sink_text(out, "</svg>\n");
}

void emit_svg(const table_set *set, sink *out)
{
    paint_svg(set, &(backdrop){0}, out);
}

/* A drawing program keeps a picture's elements and comments when it saves, but lays the text out in
 * its own way. So this goes by the layout, and an edited picture is no longer arcbake's. */
static bool recognize_svg(const source *opening)
{
    return recognize_pattern(opening,
                             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%\" height=\"%\" "
                             "viewBox=\"%\" font-family=\"%\">\n<rect x=\"%/>\n"
                             "<rect width=\"320\" height=\"224\" %><title>the screen</title>");
}

const output_format SVG_FORMAT = {
    .name = "svg",
    .extension = ".svg",
    .description = "an SVG picture",
    .paint = paint_svg,
    .recognize = recognize_svg,
    .needs_legs = true,
    .from_bank = true,
};
