/* Numbers as text, faster than printf and the same on every system. Each call writes at `at`, adds
 * no NUL, and returns the end. */
#ifndef EMIT_DECIMAL_H
#define EMIT_DECIMAL_H

#include <stdint.h>

/* Ten places hold any fix32 exactly. */
#define DECIMAL_UNITS INT64_C(10000000000)

char *put_integer(char *at, int64_t value);

/* value / DECIMAL_UNITS, with no trailing zeros. */
char *put_decimal(char *at, int64_t value);

typedef struct {
    char text[32];
} decimal;

/* A string for printf: rounded to `places`, with no trailing zeros and never "-0". */
decimal decimal_of(double value, unsigned places);

#endif
