/* The table of output formats. The help and the messages list them from here. */
#ifndef WRITE_FORMATS_H
#define WRITE_FORMATS_H

#include "write/format.h"

/* The first is the default, and a null pointer follows the last. */
extern const output_format *const FORMATS[];

/* Null if there is no such format. */
const output_format *format_named(const char *name);

/* Likewise. `extension` has its dot. */
const output_format *format_with_extension(const char *extension);

typedef struct {
    char text[256];
} format_list;

/* Makes a list such as "csv, svg or html". It leaves out a format whose word is null. */
format_list formats_list(const char *(*word_for)(const output_format *row), const char *between,
                         const char *before_last);

#endif
