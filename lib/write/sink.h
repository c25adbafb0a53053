/* Where a writer's bytes go: a buffer that the command drains. The first failure sticks, so writers
 * need not check each call. */
#ifndef WRITE_SINK_H
#define WRITE_SINK_H

#include "base/diag.h"

enum { SINK_BYTES = 1 << 16, SINK_LINE_BYTES = 2048 };

typedef struct {
    /* Returns 0, or an errno value. */
    int (*drain)(void *context, const char *bytes, size_t size);
    void *context;
    int error;
    size_t used;
    char buffer[SINK_BYTES];
} sink;

void sink_flush(sink *out);

void sink_bytes(sink *out, const void *bytes, size_t size);

void sink_text(sink *out, const char *text);

/* For at most SINK_LINE_BYTES. */
PRINTF_LIKE(2) void sink_printf(sink *out, const char *format, ...);

#endif
