#include "write/pictures/backdrop_draw.h"

#include "write/base64.h"

box backdrop_bounds(const backdrop *self, bool y_up)
{
    double above_origin = self->under_drawing ? 0 : self->size.y;
    vec low = {0, y_up ? (double)SCREEN_HEIGHT - above_origin : 0};
    return (box){low, vec_add(low, self->size)};
}

box backdrop_screen(const backdrop *self, bool y_up)
{
    backdrop screen = {.size = {SCREEN_WIDTH, SCREEN_HEIGHT}, .under_drawing = self->under_drawing};
    return backdrop_bounds(&screen, y_up);
}

void backdrop_define(const backdrop *self, bool y_up, sink *out)
{
    if (!self->png)
        return;
    sink_printf(out,
                "<defs><image id=\"level\" y=\"%s\" width=\"%s\" height=\"%s\" "
                "style=\"image-rendering:pixelated\" href=\"data:image/png;base64,",
                SVG(backdrop_bounds(self, y_up).low.y), SVG(self->size.x), SVG(self->size.y));
    base64_write(self->png, out);
    sink_text(out, "\"/></defs>\n");
}

/* The lines of one direction are the dashes of one stroke, as wide as the plot, so a grid takes the
 * same few bytes however far the paths go. */
static void draw_grid(double tile, double origin_y, const canvas *picture)
{
    box plot = picture->plot;
    vec size = vec_sub(plot.high, plot.low);
    vec middle = vec_add(plot.low, vec_scale(size, 0.5));
    /* In eighths, which print exactly, so that the dashes do not drift off the tiles. */
    double line = fmin(ceil(2 * picture->unit), tile) / 8;
    vec first = {floor(plot.low.x / tile) * tile - line / 2,
                 floor((plot.low.y - origin_y) / tile) * tile + origin_y - line / 2};
    sink_printf(picture->out,
                "<g class=\"grid\" stroke=\"#fff\" opacity=\"0.2\" stroke-dasharray=\"%s %s\">"
                "<path d=\"M%s,%sH%s\" stroke-width=\"%s\"/>"
                "<path d=\"M%s,%sV%s\" stroke-width=\"%s\"/></g>\n",
                SVG(line), SVG(tile - line), SVG(first.x), SVG(middle.y), SVG(plot.high.x),
                SVG(size.y), SVG(middle.x), SVG(first.y), SVG(plot.high.y), SVG(size.x));
}

void backdrop_draw(const backdrop *self, bool y_up, const canvas *picture)
{
    /* Dimmed, so that the paths' light colours show on any level. */
    if (self->png)
        sink_text(picture->out, "<use href=\"#level\" opacity=\"0.3\"/>\n");
    if (self->tile)
        draw_grid(self->tile, y_up ? SCREEN_HEIGHT : 0, picture);
}
