/* Reads a whole file into memory, up to the limit for its kind. */
#ifndef ARCBAKE_WHOLE_FILE_H
#define ARCBAKE_WHOLE_FILE_H

#include "base/source.h"

#include <stdio.h>

/* --watch hears each file's name just before the file is read. */
typedef struct {
    void (*hear)(void *context, const char *path); /* null for none */
    void *context;
} read_listener;

void listener_tell(read_listener listener, const char *path);

/* In bytes. It depends on how the file starts. */
size_t whole_file_limit(const source *file);

/* Reads to the end, or to a byte past the limit. Returns 0 or an errno. */
int whole_file_read(FILE *stream, source *file);

#endif
