/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*): the C library's switch for asprintf */
#define _GNU_SOURCE

#include "join.h"

#include <stdio.h>

char *join_text(const char *start, size_t length, const char *middle, const char *end)
{
    char *text;
    return asprintf(&text, "%.*s%s%s", (int)length, start, middle, end) < 0 ? NULL : text;
}
