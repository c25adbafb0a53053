/* Drawing the level's image and the grid, as SVG. */
#ifndef WRITE_PICTURES_BACKDROP_DRAW_H
#define WRITE_PICTURES_BACKDROP_DRAW_H

#include "write/pictures/backdrop.h"
#include "write/pictures/canvas.h"

/* Where the level's image lies. */
box backdrop_bounds(const backdrop *self, bool y_up);

/* Where the console's screen lies: in the level's corner that is at the origin. */
box backdrop_screen(const backdrop *self, bool y_up);

/* Embeds the image, once in a file, for any number of backdrop_draw. */
void backdrop_define(const backdrop *self, bool y_up, sink *out);

void backdrop_draw(const backdrop *self, bool y_up, const canvas *picture);

#endif
