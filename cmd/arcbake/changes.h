/* Noticing that files have changed, by asking about them again and again. Files are known by their
 * names, so it does not matter whether an editor writes into a file or replaces it. */
#ifndef ARCBAKE_CHANGES_H
#define ARCBAKE_CHANGES_H

#include "system.h"

enum { POLL_MILLISECONDS = 100 };

typedef struct watched_file watched_file;

typedef struct {
    watched_file *files;
    size_t count, capacity;
    bool is_out_of_memory;
} changes;

/* Notes a file as it is now. It need not exist. `context` is the changes. */
void changes_add(void *context, const char *path);

/* Notes a name that matters only for what it names: a file, a folder or nothing. */
void changes_expect(changes *self, const char *path, file_kind kind);

/* Whether anything has changed since the last call, or since it was noted. */
bool changes_poll(changes *self);

void changes_free(changes *self);

#endif
