/* The drawings of one run, on their way into the resolver: a shape's name becomes an identifier,
 * its properties become settings, it is scaled and given its stops, and each layer and class that
 * was asked for must turn up. */
#ifndef READ_DRAWN_DRAWINGS_H
#define READ_DRAWN_DRAWINGS_H

#include "read/drawn/groups.h"
#include "read/drawn/hidden.h"
#include "spec/resolve.h"

/* What drawings need from outside their files; drawing_sink explains each. */
typedef struct {
    const char *const *layers;
    size_t layer_count;
    const source *(*open_beside)(void *context, const source *drawing, const char *path,
                                 const char **cause);
    void *context;
    double scale; /* of every coordinate; 0 where none is given */
    const char *const *classes;
    size_t class_count;
} drawing_options;

typedef bool drawing_reader(const source *file, const drawing_sink *sink, diag *report);

typedef struct {
    drawing_options options;
    resolver *paths;
    diag *report;
    const char *first_file;
    size_t shapes, shapes_of_class;
    bool cut_short;
    groups *groups; /* of the file that is being read */
    hidden_shapes hidden;
    size_t left_out_trials; /* of stops against the routes that --only or --class leaves out */
    asked_names layers, classes;
} drawings;

/* `options` may be null. The caller frees `self`, whatever the result. */
bool drawings_start(drawings *self, const drawing_options *options, resolver *paths, diag *report);

/* Names may repeat among the paths that this passes on. */
void drawings_read(drawings *self, drawing_reader *read, const source *file);

/* Reports the layers and classes that no drawing had. */
void drawings_finish(const drawings *self);

void drawings_free(drawings *self);

#endif
