/* What a reader of drawings finds: first every stop, and then the groups and their shapes, in the
 * order they were drawn. A reader knows its format alone. Names, the meaning of settings and timing
 * are drawings.c's. All that a call is given lasts only for that call, but for the text in a
 * setting, which lasts until the reader returns. */
#ifndef DRAWN_DRAWING_H
#define DRAWN_DRAWING_H

#include "curve/piece.h"
#include "drawn/typed.h"
#include "spec/text.h"

/* A map or a page, a group or a layer. */
typedef struct {
    uint32_t number; /* no other group of the file has it */
    uint16_t depth;  /* how many groups are around it, which is below MAX_GROUP_DEPTH */
} drawn_group;

enum { MAX_GROUP_DEPTH = MAX_XML_DEPTH };
_Static_assert((int)MAX_SVG_DEPTH <= MAX_GROUP_DEPTH, "copies may nest deeper than groups can");

/* One unbroken stroke, in pixels with y down. */
typedef struct {
    const char *name; /* UTF-8 as drawn, or the format's default; never empty */
    place where;
    drawn_group group;
    /* Each starts where the last ended; there may be none, or no length. The taker may move them.
     */
    piece *pieces;
    size_t piece_count;
    const typed_list *settings;
} drawn_shape;

/* A point that has a mark or a wait. */
typedef struct {
    vec at;
    place where;
    drawn_group group;
    const typed_list *settings;
    bool is_shared; /* with routes that --layer leaves out, so it may go unused */
} drawn_point;

typedef struct {
    /* With any, only the layers or groups of these names are read, hidden or not. */
    const char *const *layers;
    size_t layer_count;
    /* Is told each name by which a layer or group may be asked for. */
    void (*meet_layer)(void *context, const char *name);
    /* Comes before the group's shapes and inner groups. */
    void (*enter)(void *context, drawn_group group, const typed_list *settings);
    /* Returning false ends the reading. */
    bool (*take)(void *context, const drawn_shape *shape);
    bool (*take_stop)(void *context, const drawn_point *stop);
    /* Gives the bytes of the file at `path` from the drawing's folder, which stay the giver's, or
     * null and the cause. Only a map's templates are asked for. */
    const source *(*open_beside)(void *context, const source *drawing, const char *path,
                                 const char **cause);
    void *context;
} drawing_sink;

/* Each takes a file's bytes as they were saved. Returns false after reporting a fault. */
bool tmx_read(const source *file, const drawing_sink *sink, diag *report);
bool svg_read(const source *file, const drawing_sink *sink, diag *report);

#endif
