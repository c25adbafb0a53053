/* Each panel is drawn at the scale that fills it. The browser flows them to its window's width. */
#include "write/pictures/gallery.h"

#include "write/pictures/samples.h"
#include "write/pictures/trace.h"

/* In the page's pixels. preview/preview.css has the width too. */
enum { PANEL_WIDTH = 280, PANEL_HEIGHT = 196, PANEL_MARGIN = 14, PANEL_UNIT = 2, MAX_ZOOM = 8 };

/* A run of the set's tables. */
typedef struct {
    const table *tables;
    size_t first_id, count;
} panel;

bool gallery_joins(const table_set *set, size_t index)
{
    return set->items[index - 1].next == (int32_t)index && table_paths(&set->items[index - 1]) &&
           table_paths(&set->items[index]);
}

static panel panel_at(const table_set *set, size_t first)
{
    size_t end = first + 1;
    while (end < set->count && gallery_joins(set, end))
        end++;
    return (panel){&set->items[first], first, end - first};
}

static box bounds_of(panel self, const sample_set *samples)
{
    box bounds = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    samples_include(samples, &bounds);
    for (size_t i = 0; i < self.count; i++)
        trace_include(&self.tables[i], &bounds);
    return bounds;
}

/* The page's pixels for one of the console's. */
static double scale_for(vec size)
{
    double tightest =
        fmax(size.x / (PANEL_WIDTH - 2 * PANEL_MARGIN), size.y / (PANEL_HEIGHT - 2 * PANEL_MARGIN));
    return 1 / fmax(tightest, 1 / (double)MAX_ZOOM);
}

static void write_scale(vec size, double scale, sink *out)
{
    sink_printf(out, "<p>%s&times;%s px, scale %s:%s</p>\n", decimal_of(size.x, 0).text,
                decimal_of(size.y, 0).text, decimal_of(fmax(scale, 1), 2).text,
                decimal_of(fmax(1 / scale, 1), 2).text);
}

static void draw_panel(panel self, bool y_up, const backdrop *behind, sink *out)
{
    sample_set samples = samples_of(self.tables);
    box bounds = bounds_of(self, &samples);
    vec size = vec_sub(bounds.high, bounds.low);
    double scale = scale_for(size);
    vec view = {(double)PANEL_WIDTH / scale, (double)PANEL_HEIGHT / scale};
    vec low = vec_sub(bounds.low, vec_scale(vec_sub(view, size), 0.5));
    canvas picture = {.out = out,
                      .plot = {low, vec_add(low, view)},
                      .unit = (double)PANEL_UNIT / scale,
                      .faint = 0.8};
    sink_printf(out, "<svg width=\"%d\" height=\"%d\" viewBox=\"%s %s %s %s\">\n", PANEL_WIDTH,
                PANEL_HEIGHT, SVG(low.x), SVG(low.y), SVG(view.x), SVG(view.y));
    canvas_screen(&picture, backdrop_screen(behind, y_up));
    backdrop_draw(behind, y_up, &picture);
    samples_draw(&samples, trace_color(self.first_id), &picture);
    for (size_t i = 0; i < self.count && !samples.count && !out->error; i++) {
        if (self.tables[i].type == TABLE_VOLLEY)
            trace_other_directions(&self.tables[i], self.first_id + i, &picture);
        trace_path(&self.tables[i], self.first_id + i, &picture);
    }
    trace_stops(self.tables, self.first_id, &picture);
    sink_text(out, "</svg>\n");
    write_scale(size, scale, out);
}

static void write_frames(panel self, sink *out)
{
    size_t fewest = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < self.count; i++) {
        size_t frames = self.tables[i].rows - 1;
        fewest = frames < fewest ? frames : fewest;
        most = frames > most ? frames : most;
    }
    if (fewest < most)
        sink_printf(out, "%zu to ", fewest);
    sink_printf(out, "%zu frame%s, ", most, most == 1 ? "" : "s");
}

static void write_cost(panel self, sink *out)
{
    sink_text(out, "<p>");
    if (self.count > 1)
        sink_printf(out, "%zu paths, ", self.count);
    if (self.tables->type == TABLE_VOLLEY)
        sink_printf(out, "%u directions, ", self.tables->directions);
    if (table_paths(self.tables))
        write_frames(self, out);
    else
        sink_printf(out, "%s table, ", TABLE_FORMATS[self.tables->type].name);
    size_t bytes = 0;
    for (size_t i = 0; i < self.count; i++)
        bytes += table_data_bytes(&self.tables[i]);
    sink_printf(out, "%zu bytes</p>\n", bytes);
}

static void write_panel(panel self, bool y_up, const backdrop *behind, sink *out)
{
    sink_printf(out, "<figure>\n<figcaption style=\"color:%s\">%s", trace_color(self.first_id),
                self.tables->name);
    if (self.count > 1)
        sink_printf(out, " to %s", self.tables[self.count - 1].name);
    sink_text(out, "</figcaption>\n");
    draw_panel(self, y_up, behind, out);
    write_cost(self, out);
    sink_text(out, "</figure>\n");
}

void gallery_write(const table_set *set, const backdrop *behind, sink *out)
{
    bool y_up = backdrop_is_y_up(set);
    if (behind->png) {
        sink_text(out, "<svg width=\"0\" height=\"0\" style=\"position:absolute\">\n");
        backdrop_define(behind, y_up, out);
        sink_text(out, "</svg>\n");
    }
    for (size_t first = 0; first < set->count && !out->error;) {
        panel next = panel_at(set, first);
        write_panel(next, y_up, behind, out);
        first += next.count;
    }
}
