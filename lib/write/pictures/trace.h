/* A table's paths in a picture: a dot for each frame, and a bullet that flies along them. */
#ifndef WRITE_PICTURES_TRACE_H
#define WRITE_PICTURES_TRACE_H

#include "write/pictures/canvas.h"

/* The colour of the table with this index. */
const char *trace_color(size_t index);

/* A volley's directions follow each other, so its first frames are direction 0's. */
vec trace_point(const table *self, size_t frame);

/* Every frame of every direction; an aim or lob table has none. */
void trace_include(const table *self, box *bounds);

/* A path, or a volley's direction 0. */
void trace_path(const table *self, size_t index, const canvas *picture);

/* A diamond on each mark and a ring on each wait, with labels. */
void trace_stops(const table *self, size_t index, canvas *picture);

/* The rest of a volley, faintly, so that direction 0 stands out. */
void trace_other_directions(const table *self, size_t index, const canvas *picture);

#endif
