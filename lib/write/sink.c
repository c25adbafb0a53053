#include "write/sink.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void sink_flush(sink *out)
{
    if (!out->error && out->used)
        out->error = out->drain(out->context, out->buffer, out->used);
    out->used = 0;
}

void sink_bytes(sink *out, const void *bytes, size_t size)
{
    if (size > SINK_BYTES - out->used)
        sink_flush(out);
    if (size <= SINK_BYTES) {
        memcpy(out->buffer + out->used, bytes, size);
        out->used += size;
    } else if (!out->error) {
        out->error = out->drain(out->context, bytes, size);
    }
}

void sink_text(sink *out, const char *text)
{
    sink_bytes(out, text, strlen(text));
}

void sink_printf(sink *out, const char *format, ...)
{
    if (out->used > SINK_BYTES - SINK_LINE_BYTES)
        sink_flush(out);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(out->buffer + out->used, SINK_LINE_BYTES, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < SINK_LINE_BYTES)
        out->used += (size_t)length;
    else if (!out->error)
        out->error = EOVERFLOW;
}
