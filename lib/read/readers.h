/* The kinds of input that paths are read from. Each is a row of the table in readers.c. */
#ifndef READ_READERS_H
#define READ_READERS_H

#include "read/drawn/drawings.h"

/* A reader has one of `rows`, `shapes` and `refusal`. */
typedef struct {
    const char *extensions[2];
    const char *root; /* the root element, if it is a kind of XML */
    void (*rows)(const source *file, resolver *paths, diag *report); /* takes decoded text */
    drawing_reader *shapes;
    const char *refusal;
} reader;

/* Readies a file's bytes for its reader, or refuses a kind of file that has none. */
bool readers_prepare(source *file, diag *report);

/* The extension picks a prepared file's reader. Without a known one, as on stdin, a leading < means
 * XML, and the root element then says which kind. */
const reader *readers_choose(const source *file);

#endif
