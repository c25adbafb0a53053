/* The gallery: a panel for each path, whole fan or volley. */
#ifndef WRITE_PICTURES_GALLERY_H
#define WRITE_PICTURES_GALLERY_H

#include "write/pictures/backdrop_draw.h"

/* Whether a table is in the same panel as the one before it. */
bool gallery_joins(const table_set *set, size_t index);

/* Writes the elements of a page's body. */
void gallery_write(const table_set *set, const backdrop *behind, sink *out);

#endif
