/* The paths of all of a run's inputs, with repeated names made unique and --only applied. */
#ifndef READ_PATHS_H
#define READ_PATHS_H

#include "read/readers.h"
#include "spec/path_source.h"

typedef struct {
    const run_choices *chosen;
    const source *files; /* prepared; with none, the options describe one path */
    size_t file_count;
    const drawing_options *drawings; /* null for every visible layer, and no templates */
} path_inputs;

/* Gives the paths of the shot lists, and then those of the drawings. `from` must outlive the
 * result. */
path_source paths_from(const path_inputs *from);

#endif
