/* A file that has been read into memory. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define UTF8_BOM "\xEF\xBB\xBF"

typedef struct {
    const char *name; /* for messages */
    char *bytes;      /* on the heap */
    size_t size;
} source;

static inline bool source_starts_with(const source *file, const char *prefix)
{
    return file->size >= strlen(prefix) && memcmp(file->bytes, prefix, strlen(prefix)) == 0;
}

/* The line that the byte at `offset` is on. A line ends in LF, CRLF or CR. */
static inline uint32_t source_line_at(const source *file, size_t offset)
{
    uint32_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += file->bytes[i] == '\r' ||
                (file->bytes[i] == '\n' && (!i || file->bytes[i - 1] != '\r'));
    return line;
}

#endif
