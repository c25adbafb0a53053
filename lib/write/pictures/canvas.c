#include "write/pictures/canvas.h"

#include "curve/angle.h"

#include <string.h>

enum { RINGS = 14, SPOTS_A_RING = 12 };

static const double LABEL_SIZE = 5.5;

void box_include(box *self, vec at)
{
    self->low = (vec){fmin(self->low.x, at.x), fmin(self->low.y, at.y)};
    self->high = (vec){fmax(self->high.x, at.x), fmax(self->high.y, at.y)};
}

void canvas_screen(const canvas *self, box screen)
{
    sink_text(self->out, "<rect");
    if (screen.low.y != 0)
        sink_printf(self->out, " y=\"%s\"", SVG(screen.low.y));
    sink_printf(self->out,
                " width=\"%d\" height=\"%d\" fill=\"#232838\" stroke=\"#4a5270\" "
                "stroke-width=\"%s\"><title>the screen</title></rect>\n",
                SCREEN_WIDTH, SCREEN_HEIGHT, SVG(0.5 * self->unit));
}

void canvas_end_guide(const canvas *self, bool dashed)
{
    sink_printf(self->out, " fill=\"none\" stroke=\"#8a90a8\" stroke-width=\"%s\"",
                SVG(0.35 * self->unit));
    if (dashed)
        sink_printf(self->out, " stroke-dasharray=\"%s\"", SVG(1.5 * self->unit));
    sink_text(self->out, "/>\n");
}

void canvas_line(canvas *self, vec from, vec to, bool dashed)
{
    sink_printf(self->out, "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\"", SVG(from.x),
                SVG(from.y), SVG(to.x), SVG(to.y));
    canvas_end_guide(self, dashed);
}

static bool is_free(const canvas *self, box spot)
{
    if (spot.low.x < self->plot.low.x || spot.high.x > self->plot.high.x ||
        spot.low.y < self->plot.low.y || spot.high.y > self->plot.high.y)
        return false;
    for (size_t i = 0; i < self->label_count; i++) {
        const box *other = &self->labels[i];
        if (spot.low.x < other->high.x && other->low.x < spot.high.x &&
            spot.low.y < other->high.y && other->low.y < spot.high.y)
            return false;
    }
    return true;
}

static void write_label(canvas *self, vec center, const char *text, const char *color)
{
    vec baseline = {center.x, center.y + 0.35 * LABEL_SIZE * self->unit};
    sink_printf(self->out,
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\" text-anchor=\"middle\" fill=\"%s\" "
                "stroke=\"" PAPER "\" stroke-width=\"%s\" stroke-linejoin=\"round\" "
                "paint-order=\"stroke\">%s</text>\n",
                SVG(baseline.x), SVG(baseline.y), SVG(LABEL_SIZE * self->unit), color,
                SVG(1.6 * self->unit), text);
}

void canvas_label(canvas *self, vec at, const char *text, const char *color)
{
    if (self->label_count == MAX_LABELS)
        return;
    double size = LABEL_SIZE * self->unit;
    vec half = {((double)strlen(text) * 0.31 + 0.2) * size, 0.6 * size};
    for (unsigned tried = 0; tried < RINGS * SPOTS_A_RING; tried++) {
        unsigned ring = tried / SPOTS_A_RING;
        /* Above first, then further round on alternate sides. */
        unsigned steps = (tried % SPOTS_A_RING + 1) / 2;
        vec direction = angle_direction(-90 + (tried % 2 ? 30.0 : -30.0) * steps);
        vec edge = vec_add(at, vec_scale(direction, (0.4 + ring) * size));
        vec center = vec_add(edge, (vec){direction.x * half.x, direction.y * half.y});
        box spot = {vec_sub(center, half), vec_add(center, half)};
        if (!is_free(self, spot))
            continue;
        self->labels[self->label_count++] = spot;
        if (ring)
            canvas_line(self, at, edge, false);
        write_label(self, center, text, color);
        return;
    }
}
