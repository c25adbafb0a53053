/* The picture of how one arc was found: chord, circle, center, angle and reference point. */
#include "write/pictures/construction.h"

#include <stdio.h>

static const char INK[] = "#e8e8f0";

/* A nearly flat arc's circle would dwarf the throw, and is left to run off the picture. */
static const double LARGEST_FITTED_RADIUS = 4;

typedef struct {
    vec start, end, middle, reference, center;
    bool has_circle;
} landmarks;

static landmarks find_landmarks(const table *arc)
{
    const leg_outline *plan = &arc->legs[0];
    vec start = vec_add(arc->from, (vec){0, arc->y_up ? SCREEN_HEIGHT : 0});
    return (landmarks){
        .start = start,
        .end = vec_add(start, plan->chord),
        .middle = vec_add(start, vec_scale(plan->chord, 0.5)),
        .reference = vec_add(start, outline_reference(plan)),
        .center = vec_add(start, plan->construction.center),
        .has_circle = plan->construction.radius > 0,
    };
}

void construction_include(const table *arc, box *bounds)
{
    landmarks at = find_landmarks(arc);
    double radius = arc->legs[0].construction.radius;
    box_include(bounds, at.reference);
    if (at.has_circle && radius <= LARGEST_FITTED_RADIUS * vec_length(vec_sub(at.end, at.start))) {
        box_include(bounds, vec_sub(at.center, (vec){radius, radius}));
        box_include(bounds, vec_add(at.center, (vec){radius, radius}));
    }
}

static void draw_point(canvas *picture, vec at, const char *text)
{
    sink_printf(picture->out, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"%s\"/>\n", SVG(at.x),
                SVG(at.y), SVG(1.4 * picture->unit), INK);
    canvas_label(picture, at, text, INK);
}

/* The angle is the one that opens downward, away from the arc. */
static void draw_angle(canvas *picture, landmarks at, const circle *round)
{
    double radius = fmin(12 * picture->unit, round->radius / 2);
    vec from = vec_add(at.center, vec_scale(vec_sub(at.start, at.center), radius / round->radius));
    vec to = vec_add(at.center, vec_scale(vec_sub(at.end, at.center), radius / round->radius));
    sink_printf(picture->out,
                "<path d=\"M%s %s A%s %s 0 %d %d %s %s\" fill=\"none\" stroke=\"#ffd166\" "
                "stroke-width=\"%s\"/>\n",
                SVG(from.x), SVG(from.y), SVG(radius), SVG(radius), round->angle > 180,
                at.end.x < at.start.x, SVG(to.x), SVG(to.y), SVG(0.7 * picture->unit));
    char text[64];
    (void)snprintf(text, sizeof text, "angle %s\xC2\xB0", decimal_of(round->angle, 1).text);
    canvas_label(picture, vec_add(at.center, (vec){0, radius + 10 * picture->unit}), text,
                 "#ffd166");
}

void construction_draw(const table *arc, canvas *picture)
{
    landmarks at = find_landmarks(arc);
    const circle *round = &arc->legs[0].construction;
    sink_text(picture->out, "<g id=\"construction\">\n");
    canvas_line(picture, at.start, at.end, false);
    canvas_line(picture, at.middle, at.reference, true);
    if (at.has_circle) {
        sink_printf(picture->out, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\"", SVG(at.center.x),
                    SVG(at.center.y), SVG(round->radius));
        canvas_end_guide(picture, false);
        canvas_line(picture, at.center, at.start, true);
        canvas_line(picture, at.center, at.end, true);
    }
    char text[64];
    vec bow = arc->legs[0].bow;
    (void)snprintf(text, sizeof text, "reference point, %s %s", bow.x == 0 ? "lift" : "bend",
                   decimal_of(bow.x == 0 ? -bow.y : vec_length(bow), 1).text);
    draw_point(picture, at.reference, text);
    if (at.has_circle) {
        draw_angle(picture, at, round);
        draw_point(picture, at.center, "center");
    }
    draw_point(picture, at.start, "start");
    draw_point(picture, at.end, "target");
    canvas_label(picture, vec_scale(vec_add(at.start, at.middle), 0.5), "chord", INK);
    vec under_descent = vec_add(vec_scale(arc->legs[0].chord, 0.75), vec_scale(bow, 0.4));
    canvas_label(picture, vec_add(at.start, under_descent), "parabola", INK);
    sink_text(picture->out, "</g>\n");
}
