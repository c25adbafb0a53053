#include "join.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *join_text(const char *start, size_t length, const char *middle, const char *end)
{
    size_t size = length + strlen(middle) + strlen(end) + 1;
    char *text = malloc(size);
    if (text)
        (void)snprintf(text, size, "%.*s%s%s", (int)length, start, middle, end);
    return text;
}
