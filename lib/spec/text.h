/* From a file's bytes to plain lines, however it was saved. */
#ifndef SPEC_TEXT_H
#define SPEC_TEXT_H

#include "spec/diag.h"

/* A file's name, for messages, and its bytes, which are on the heap. */
typedef struct {
    const char *name;
    char *bytes;
    size_t size;
} source;

/* Rewrites the bytes: no byte order mark, UTF-16 as UTF-8, every line ended by one LF, and a NUL
 * after the last. Other encodings pass as they are, since all that is ever read is ASCII. */
bool text_decode(source *file, diag *report);

#endif
