/* SVG's coordinate systems: transform lists, and the fitting of a viewBox to its viewport. */
#ifndef READ_SVG_SVG_TRANSFORM_H
#define READ_SVG_SVG_TRANSFORM_H

#include "curve/piece.h"

#include <stdbool.h>

typedef struct {
    vec corner, size;
} svg_box;

static inline affine svg_translation(vec offset)
{
    return (affine){{1, 0}, {0, 1}, offset};
}

/* The map that applies `inner`, then `outer`. */
affine svg_compose(affine outer, affine inner);

/* Each reads a whole attribute, and returns false if it is malformed. */
bool svg_transform(const char *text, affine *map);
bool svg_view_box(const char *text, svg_box *view);

/* Gives the map from `view` to `port` that a preserveAspectRatio asks for. */
bool svg_fit(const char *aspect, svg_box view, svg_box port, affine *map);

#endif
