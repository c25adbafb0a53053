#include "emit/decimal.h"

#include "curve/round.h"

#include <stdio.h>
#include <string.h>

static const char PAIRS[] = "00010203040506070809101112131415161718192021222324252627282930313233"
                            "34353637383940414243444546474849505152535455565758596061626364656667"
                            "6869707172737475767778798081828384858687888990919293949596979899";

/* Writes exactly `count` digits. */
static inline char *put_digits(char *at, uint64_t value, unsigned count)
{
    unsigned left = count;
    for (; left >= 2; value /= 100) {
        left -= 2;
        memcpy(at + left, PAIRS + value % 100 * 2, 2);
    }
    if (left)
        *at = (char)('0' + value);
    return at + count;
}

static inline char *put_unsigned(char *at, uint64_t value)
{
    unsigned count = 1;
    for (uint64_t limit = 10; value >= limit && count < 19; limit *= 10)
        count++;
    return put_digits(at, value, count);
}

static inline char *put_sign(char *at, int64_t value, uint64_t *size)
{
    *size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    *at = '-';
    return at + (value < 0);
}

static inline char *put_fraction(char *at, uint64_t fraction, unsigned places)
{
    if (!fraction)
        return at;
    *at++ = '.';
    at = put_digits(at, fraction, places);
    while (at[-1] == '0')
        at--;
    return at;
}

char *put_integer(char *at, int64_t value)
{
    uint64_t size;
    at = put_sign(at, value, &size);
    return put_unsigned(at, size);
}

char *put_decimal(char *at, int64_t value)
{
    uint64_t size;
    at = put_sign(at, value, &size);
    at = put_unsigned(at, size / DECIMAL_UNITS);
    uint64_t fraction = size % DECIMAL_UNITS;
    /* A fix16 has six places at most. */
    return fraction % 10000 ? put_fraction(at, fraction, 10)
                            : put_fraction(at, fraction / 10000, 6);
}

decimal decimal_of(double value, unsigned places)
{
    decimal result;
    uint64_t unit = 1;
    for (unsigned i = 0; i < places; i++)
        unit *= 10;
    if (!(fabs(value) * (double)unit < 1e14)) {
        (void)snprintf(result.text, sizeof result.text, "%.10g", value);
        return result;
    }
    uint64_t size;
    char *at = put_sign(result.text, round_nearest(value * (double)unit), &size);
    *put_fraction(put_unsigned(at, size / unit), size % unit, places) = '\0';
    return result;
}
