/* A drawn name is never refused. One that is taken, or whose fan or PAL twin would be, gets the
 * first free _2, _3 and so on. */
#ifndef BAKE_RENAME_H
#define BAKE_RENAME_H

#include "bake/names.h"
#include "spec/path.h"

typedef struct {
    bool twins; /* each path has a PAL twin */
    name_set taken;
    name_set stems; /* each counts the suffixes that it has used up */
} renamer;

/* Each returns false when out of memory. */
bool renamer_reserve(renamer *self, const path_spec *path);
bool renamer_make_free(renamer *self, path_spec *path);

void renamer_free(renamer *self);

#endif
