/* What lies under the paths in a picture: the level's image, and a grid of tiles. Both start at the
 * origin, which with y up is the screen's bottom left corner. */
#ifndef WRITE_PICTURES_BACKDROP_H
#define WRITE_PICTURES_BACKDROP_H

#include "bake/table.h"
#include "base/text.h"

enum { MAX_TILE = 1024 };

typedef struct {
    const source *png; /* null for none */
    vec size;
    unsigned tile;      /* the grid's pitch in pixels, or 0 for none */
    bool under_drawing; /* the paths were drawn on the image, so it hangs down from the origin */
} backdrop;

/* Borrows the file, if it is a whole PNG. */
bool backdrop_take_png(backdrop *self, const source *file, diag *report);

/* This reads every table, so ask once for a file. */
bool backdrop_is_y_up(const table_set *set);

#endif
