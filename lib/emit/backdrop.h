/* What lies under the paths in a picture: the level's image, and a grid of tiles. Both start at the
 * origin, which with y up is the screen's bottom left corner. */
#ifndef EMIT_BACKDROP_H
#define EMIT_BACKDROP_H

#include "bake/table.h"
#include "spec/text.h"

enum { MAX_TILE = 1024 };

typedef struct {
    const source *png; /* null for none */
    vec size;
    unsigned tile;       /* the grid's pitch in pixels, or 0 for none */
    bool under_drawing;  /* which runs down from the origin even with y up, so the image does too */
    const diag *failure; /* under --watch, errors for the preview page to show; or null */
} backdrop;

/* Borrows the file, if it is a whole PNG. */
bool backdrop_take_png(backdrop *self, const source *file, diag *report);

#endif
