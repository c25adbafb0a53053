/* Geometry that both formats need. */
#ifndef READ_DRAWN_OUTLINE_H
#define READ_DRAWN_OUTLINE_H

#include "curve/piece.h"

#include <stdbool.h>
#include <stddef.h>

enum { RECTANGLE_PIECES = 8 };

/* Traces a rectangle clockwise from the left end of its top side, and returns how many pieces that
 * takes. Its corners have these radii, up to half of its size. */
size_t outline_rectangle(vec corner, vec size, vec radii, piece pieces[RECTANGLE_PIECES]);

bool outline_has_length(const piece *pieces, size_t count);

/* Whether a point is near enough to the origin for distances from it to be finite. */
bool outline_is_finite(vec point);
bool outline_is_computable(const piece *part);

/* Multiplies every coordinate. Then a start that is within 0.001 px of a whole pixel moves onto it,
 * and the rest moves along. Returns false if the result is too large to compute with. */
bool outline_place(piece *pieces, size_t count, double scale);

#endif
