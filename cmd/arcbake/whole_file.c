#include "whole_file.h"

#include "write/tables/bank.h"

#include <errno.h>
#include <stdlib.h>

enum { FIRST_READ_BYTES = 1 << 12 };

void listener_tell(read_listener listener, const char *path)
{
    if (listener.hear)
        listener.hear(listener.context, path);
}

/* Whatever arcbake can write as a bank, it can read back. */
size_t whole_file_limit(const source *file)
{
    return bank_has_magic(file) ? BANK_MAX_BYTES : MAX_INPUT_BYTES;
}

int whole_file_read(FILE *stream, source *file)
{
    for (size_t capacity = FIRST_READ_BYTES;;) {
        char *bytes = realloc(file->bytes, capacity);
        if (!bytes)
            return ENOMEM;
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
        if (ferror(stream))
            return errno;
        size_t limit = whole_file_limit(file);
        if (file->size < capacity || file->size > limit)
            return 0;
        capacity = capacity * 2 > limit ? limit + 1 : capacity * 2;
    }
}
