/* The circle and the points from which a lone arc was found, drawn over its path. */
#ifndef WRITE_PICTURES_CONSTRUCTION_H
#define WRITE_PICTURES_CONSTRUCTION_H

#include "write/pictures/canvas.h"

/* Both need a path of one arc leg. */
void construction_include(const table *arc, box *bounds);
void construction_draw(const table *arc, canvas *picture);

#endif
