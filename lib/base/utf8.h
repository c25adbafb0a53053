/* Cutting UTF-8 text short. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>

/* The most bytes, up to `length`, that end between two characters. The text must be longer. */
static inline size_t utf8_cut(const char *text, size_t length)
{
    for (int back = 0; back < 3 && (text[length] & 0xC0) == 0x80; back++)
        length--;
    return length;
}

#endif
