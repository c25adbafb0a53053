#include "write/recognize.h"

#include <string.h>

bool recognize_pattern(const source *opening, const char *pattern)
{
    size_t at = opening->size >= 3 && memcmp(opening->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (; *pattern && at < opening->size; at++) {
        char next = opening->bytes[at];
        if (*pattern == '%')
            pattern += next && next == pattern[1] ? 2 : 0;
        else if (next != '\r' && next != *pattern++)
            return false;
    }
    return !*pattern;
}

bool recognize_source(const source *opening)
{
    return recognize_pattern(opening, GENERATED_SIGNATURE);
}

bool recognize_header_alone(const source *opening)
{
    return recognize_pattern(opening, HEADER_ALONE_SIGNATURE);
}
