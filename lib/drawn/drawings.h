/* The drawings of one run, on their way into the resolver: a shape's name becomes an identifier,
 * its properties become settings, it is scaled and given its stops, and each layer that was asked
 * for must turn up. */
#ifndef DRAWN_DRAWINGS_H
#define DRAWN_DRAWINGS_H

#include "drawn/groups.h"
#include "spec/resolve.h"

/* What drawings need from outside their files; drawing_sink explains each. */
typedef struct {
    const char *const *layers;
    size_t layer_count;
    const source *(*open_beside)(void *context, const source *drawing, const char *path,
                                 const char **cause);
    void *context;
    double scale; /* of every coordinate; 0 where none is given */
} drawing_options;

typedef bool drawing_reader(const source *file, const drawing_sink *sink, diag *report);

enum { LAYER_LIST_BYTES = 400 };

typedef struct {
    drawing_options options;
    resolver *paths;
    diag *report;
    const char *first_file;
    size_t shapes;
    bool cut_short;
    groups *groups;    /* of the file that is being read, */
    bool has_left_out; /* and whether --only has left out any of its routes */
    bool *layers_met;  /* one for each of options.layers */
    char layer_list[LAYER_LIST_BYTES];
    bool more_layers; /* than the list has room for */
} drawings;

/* `options` may be null. The caller finishes `self`, whatever the result. */
bool drawings_start(drawings *self, const drawing_options *options, resolver *paths, diag *report);

/* Names may repeat among the paths that this passes on. */
void drawings_read(drawings *self, drawing_reader *read, const source *file);

/* Reports the layers that no drawing had, and frees `self`. */
void drawings_finish(drawings *self);

#endif
