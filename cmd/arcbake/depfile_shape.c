#include "depfile_shape.h"

#include "contents.h"

#include <stdlib.h>
#include <string.h>

/* One rule, and then an empty rule for each of its prerequisites, in their order. */
static bool has_shape(const char *text)
{
    const char *end = strchr(text, '\n');
    if (!end || end == text)
        return false;
    const char *colon = end[-1] == ':' ? end - 1 : strstr(text, ": ");
    if (!colon || colon > end)
        return false;
    const char *name = colon + 1;
    for (const char *line = end + 1; *line;) {
        const char *line_end = strstr(line, ":\n");
        size_t length = line_end ? (size_t)(line_end - line) : 0;
        if (!length || *name != ' ' || strncmp(name + 1, line, length) != 0)
            return false;
        name += length + 1;
        line = line_end + 2;
    }
    return name == end;
}

bool depfile_recognize(const char *path)
{
    char *text = contents_text(path);
    if (!text)
        return false;
    /* git may have added carriage returns. */
    char *kept = text;
    for (const char *at = text; *at; at++)
        if (*at != '\r')
            *kept++ = *at;
    *kept = '\0';
    bool recognized = has_shape(text);
    free(text);
    return recognized;
}
