#include "write/pictures/trace.h"

#include <stdio.h>

enum { PAUSE_FRAMES = 30 };

const char *trace_color(size_t index)
{
    static const char *const COLORS[] = {"#ff8a5c", "#5cc8ff", "#9be564", "#ff7eb6",
                                         "#ffe066", "#b69cff", "#4fe3c1", "#ff6262",
                                         "#8fa8ff", "#d9b38c", "#e9a6ff"};
    return COLORS[index % (sizeof COLORS / sizeof *COLORS)];
}

vec trace_point(const table *self, size_t frame)
{
    double scale = TABLE_FORMATS[self->type].scale;
    vec at = {(double)self->start[0] / (double)START_UNITS + self->pairs[frame][0] / scale,
              (double)self->start[1] / (double)START_UNITS + self->pairs[frame][1] / scale};
    return self->y_up ? (vec){at.x, (double)SCREEN_HEIGHT - at.y} : at;
}

void trace_include(const table *self, box *bounds)
{
    for (size_t frame = 0; table_paths(self) && frame < table_pairs(self); frame++)
        box_include(bounds, trace_point(self, frame));
}

static void list_points(const table *self, size_t repeats, const char *before, const char *after,
                        sink *out)
{
    for (size_t i = 0; i < self->rows + repeats; i++) {
        vec at = trace_point(self, i < self->rows ? i : self->rows - 1);
        sink_printf(out, "%s%s,%s%s", i || *after ? before : "", SVG(at.x), SVG(at.y), after);
    }
}

void trace_other_directions(const table *self, size_t index, const canvas *picture)
{
    sink *out = picture->out;
    sink_printf(out, "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" opacity=\"%s\">\n",
                trace_color(index), SVG(0.3 * picture->unit), SVG(picture->faint));
    for (unsigned direction = 1; direction < self->directions; direction++) {
        table path = table_path(self, direction);
        sink_text(out, "<polyline points=\"");
        list_points(&path, 0, " ", "", out);
        sink_printf(out, "\"><title>%s, direction %u</title></polyline>\n", self->name, direction);
    }
    sink_text(out, "</g>\n");
}

void trace_path(const table *self, size_t index, const canvas *picture)
{
    sink *out = picture->out;
    sink_printf(out, "<g fill=\"none\" stroke=\"%s\"><title>%s</title>\n", trace_color(index),
                self->name);
    sink_printf(out, "<polyline stroke-width=\"%s\" opacity=\"0.45\" points=\"",
                SVG(0.4 * picture->unit));
    list_points(self, 0, " ", "", out);
    /* A stroke of no length with round caps is a dot, in far fewer bytes than a circle. */
    sink_printf(out, "\"/>\n<path stroke-width=\"%s\" stroke-linecap=\"round\" d=\"",
                SVG(1.3 * picture->unit));
    list_points(self, 0, "M", "h0", out);
    vec start = trace_point(self, 0);
    sink_printf(out,
                "\"/>\n<circle r=\"%s\" fill=\"%s\" stroke=\"none\" transform=\"translate(%s,%s)\">"
                "<animateTransform attributeName=\"transform\" type=\"translate\" "
                "calcMode=\"discrete\" repeatCount=\"indefinite\" dur=\"%ss\" values=\"",
                SVG(2.2 * picture->unit), trace_color(index), SVG(start.x), SVG(start.y),
                decimal_of((double)(self->rows + PAUSE_FRAMES) / (self->pal ? 50 : 60), 5).text);
    list_points(self, PAUSE_FRAMES, ";", "", out);
    sink_text(out, "\"/></circle>\n</g>\n");
}

static void draw_mark(const table *self, const table_mark *mark, const char *color, canvas *picture)
{
    vec at = trace_point(self, mark->frame);
    decimal size = decimal_of(2.4 * picture->unit, 3);
    sink_printf(picture->out,
                "<path class=\"mark\" fill=\"#fff\" d=\"M%s,%sm-%s,0l%s,-%s %s,%s -%s,%sz\"/>\n",
                SVG(at.x), SVG(at.y), size.text, size.text, size.text, size.text, size.text,
                size.text, size.text);
    char text[MAX_NAME + sizeof ", frame 4294967295"];
    (void)snprintf(text, sizeof text, "%s, frame %lu", mark->name, (unsigned long)mark->frame);
    canvas_label(picture, at, text, color);
}

static void draw_wait(vec at, uint32_t frames, const char *color, canvas *picture)
{
    sink_printf(picture->out,
                "<circle class=\"wait\" cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"none\" stroke=\"#fff\" "
                "stroke-width=\"%s\"/>\n",
                SVG(at.x), SVG(at.y), SVG(3.6 * picture->unit), SVG(0.5 * picture->unit));
    char text[sizeof "wait 4294967295"];
    (void)snprintf(text, sizeof text, "wait %lu", (unsigned long)frames);
    canvas_label(picture, at, text, color);
}

void trace_stops(const table *self, size_t index, canvas *picture)
{
    for (size_t i = 0; i < self->mark_count; i++)
        draw_mark(self, &self->marks[i], trace_color(index), picture);
    size_t frame = 0;
    for (size_t i = 0; i < self->leg_count; frame += self->legs[i++].frames)
        if (self->legs[i].length == 0 && self->leg_count > 1)
            draw_wait(
                trace_point(self, self->play == PLAY_REVERSE ? self->rows - 1 - frame : frame),
                self->legs[i].frames, trace_color(index), picture);
}
