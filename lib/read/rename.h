/* Shapes in a drawing may share a name: the second "hook" becomes hook_2, and the third hook_3. A
 * shape is also renamed if a member of its fan or its PAL twin would take a name that is in use. */
#ifndef READ_RENAME_H
#define READ_RENAME_H

#include "base/name_set.h"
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
