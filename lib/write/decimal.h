/* Fractions as text, with no trailing zeros and never "-0". They are printed from whole numbers,
 * because systems differ in how they round a double's last digit. */
#ifndef WRITE_DECIMAL_H
#define WRITE_DECIMAL_H

#include <stdint.h>

typedef struct {
    char text[40];
} decimal;

/* decimal_exact(-1250, 3) is "-1.25". */
decimal decimal_exact(int64_t value, unsigned places);

/* A value rounded to `places`. */
decimal decimal_of(double value, unsigned places);

#endif
