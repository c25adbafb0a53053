/* SVG's path data and lists of points, as pieces in the element's own coordinates. */
#ifndef READ_SVG_SVG_PATH_H
#define READ_SVG_SVG_PATH_H

#include "curve/piece.h"

#include <stdbool.h>

/* Either call returns false to end the reading. */
typedef struct {
    bool (*draw)(void *context, piece part);
    bool (*lift)(void *context); /* after each subpath; also where there was none to end */
    void *context;
} svg_pen;

typedef struct {
    const char *expected; /* null if it was the pen that stopped */
    const char *at;       /* the text found instead */
} svg_path_fault;

bool svg_trace_path(const char *data, const svg_pen *pen, svg_path_fault *fault);
bool svg_trace_polyline(const char *points, const svg_pen *pen, svg_path_fault *fault);
bool svg_trace_polygon(const char *points, const svg_pen *pen, svg_path_fault *fault);

#endif
