/* The table of output formats, and how a file's name and -f choose among them. */
#ifndef ARCBAKE_FORMATS_H
#define ARCBAKE_FORMATS_H

#include "emit/emit.h"

typedef struct {
    const char *name; /* as -f takes it */
    const char *extension;
    writer *write;
    painter *paint; /* in place of `write`, for a picture */
    /* A format either goes into a ROM and has a size there, or is described in words. */
    size_t (*rom_bytes)(const table_set *set);
    const char *description;
    const char *mark;          /* how an existing file must begin to be replaced, or null */
    const char *header_suffix; /* null if it has no header beside it */
    writer *write_header;
    /* Refuses tables that the format cannot hold. Null if it holds any. */
    bool (*accepts)(const table_set *set, diag *report);
    bool needs_legs, from_bank;
    bool shows_settings; /* and, under --watch, errors */
    /* Earlier releases did not know this extension and obeyed -f, which scripts may rely on. */
    bool yields_to_option;
} format;

extern const format *const DEFAULT_FORMAT;

/* Null if there is no such format. */
const format *format_named(const char *name);

/* The format of a file. `extension` has its dot, and `option` is what -f names. Either may be null,
 * and the result is null if neither names a format. */
const format *format_of_file(const char *extension, const format *option);

#endif
