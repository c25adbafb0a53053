/* The kinds of input that paths are read from. Each is a row of one table. */
#ifndef BAKE_READERS_H
#define BAKE_READERS_H

#include "drawn/drawings.h"

typedef struct {
    const run_layers *layers;
    const source *files; /* prepared; with none, the layers describe one path */
    size_t file_count;
    const drawing_options *drawings; /* null for every visible layer, and no templates */
} path_inputs;

/* Readies a file's bytes for its reader, or refuses a kind of file that has none. */
bool readers_prepare(source *file, diag *report);

bool readers_is_drawing(const source *file);

/* Passes every path to `sink`: those of the shot lists, and then those of the drawings. */
void readers_read(const path_inputs *from, path_sink sink, diag *report);

#endif
