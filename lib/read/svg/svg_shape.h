/* From a path or a basic shape to strokes in pixels, one for each subpath. */
#ifndef READ_SVG_SVG_SHAPE_H
#define READ_SVG_SVG_SHAPE_H

#include "read/drawn/drawing.h"
#include "read/svg/svg_space.h"

/* What lasts from one shape of a file to the next. `pieces` is on the heap. */
typedef struct {
    const drawing_sink *sink; /* null to look for faults only */
    diag *report;
    piece *pieces;
    size_t capacity;
    size_t points; /* so far */
} svg_plotter;

/* `stroke` has all but the pieces. Returns false after reporting a fault. */
bool svg_plot(svg_plotter *self, const xml_element *element, svg_space space, drawn_shape stroke);

/* Finds a circle's center in pixels. Returns false after reporting a fault. */
bool svg_center(const xml_element *circle, svg_space space, vec *center, diag *report);

#endif
