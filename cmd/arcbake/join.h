/* Putting file names together. */
#ifndef ARCBAKE_JOIN_H
#define ARCBAKE_JOIN_H

#include <stddef.h>

/* Joins the first `length` bytes of `start` to the rest, on the heap. Null if memory ran out. */
char *join_text(const char *start, size_t length, const char *middle, const char *end);

#endif
