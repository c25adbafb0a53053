/* Hidden shapes are not baked. This tells the user of them, and how to get them. */
#ifndef READ_DRAWN_HIDDEN_H
#define READ_DRAWN_HIDDEN_H

#include "read/drawn/drawing.h"
#include "spec/patterns.h"

typedef struct {
    const patterns *only;
    struct hidden_match *matches; /* one for each of those */
    const char *noted_layer;      /* of the last note; it is only compared, never read */
} hidden_shapes;

/* Returns false without memory. The caller frees `self`, whatever the result. */
bool hidden_start(hidden_shapes *self, const patterns *only);

/* Notes a shape, unless --only leaves it out anyway. `name` is its path's, or null if unknown. */
void hidden_note(hidden_shapes *self, const drawn_hidden *shape, const char *name, diag *report);

/* For a pattern of --only that has matched no path. If it matches a hidden shape, this reports that
 * as an error and returns true. */
bool hidden_explain(const hidden_shapes *self, size_t pattern, diag *report);

void hidden_free(hidden_shapes *self);

#endif
