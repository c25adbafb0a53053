/* What a reader of drawings finds: first every stop, and then the groups and their shapes, in the
 * order they were drawn. A reader knows its format alone. drawings.c gives the shapes their names,
 * settings and timing. A callback's arguments last only for that call, except a setting's text,
 * which lasts until the reader returns. */
#ifndef READ_DRAWN_DRAWING_H
#define READ_DRAWN_DRAWING_H

#include "base/text.h"
#include "curve/piece.h"
#include "read/drawn/asked.h"
#include "read/drawn/typed.h"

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
    /* Each starts where the last ended. There may be none, and the sink may change them.
     */
    piece *pieces;
    size_t piece_count;
    const typed_list *settings;
    bool is_other_class; /* --class leaves it out, so it only accounts for its stops */
} drawn_shape;

/* A point that has a mark or a wait. */
typedef struct {
    vec at;
    place where;
    drawn_group group;
    const typed_list *settings;
    bool is_shared; /* it may be for a route that --layer leaves out, so it may go unused */
} drawn_point;

/* A shape that is not read, only because it or a layer around it is hidden. */
typedef struct {
    const char *name;  /* as a drawn_shape's; null if a template that is not read would give it */
    const char *layer; /* the name by which --layer would read it, or null if there is none */
    place where;       /* of that layer, or else of the shape */
    drawn_group group;
} drawn_hidden;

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
    /* Opens a map's template, whose `path` starts from the drawing's folder. Returns a file that
     * the reader must not free, or null and the cause. */
    const source *(*open_beside)(void *context, const source *drawing, const char *path,
                                 const char **cause);
    void *context;
    void (*meet_hidden)(void *context, const drawn_hidden *shape);
    /* Those of --class, or null without it. The reader tells it the classes of each visible path.
     */
    asked_names *classes;
    /* Stands in for a shape of another class that is hidden or has a mistake. */
    void (*skip_other_class)(void *context, drawn_group group);
} drawing_sink;

/* Each takes a file's bytes as they were saved. Returns false after reporting a fault. */
bool tmx_read(const source *file, const drawing_sink *sink, diag *report);
bool svg_read(const source *file, const drawing_sink *sink, diag *report);

#endif
