#include "write/decimal.h"

#include "curve/round.h"

#include <stdio.h>
#include <stdlib.h>

static long long ten_to_the(unsigned places)
{
    long long power = 1;
    while (places--)
        power *= 10;
    return power;
}

decimal decimal_exact(int64_t value, unsigned places)
{
    decimal result;
    lldiv_t parts = lldiv(llabs(value), ten_to_the(places));
    int length = snprintf(result.text, sizeof result.text, "%s%lld.%0*lld", value < 0 ? "-" : "",
                          parts.quot, (int)places, parts.rem);
    while (result.text[length - 1] == '0')
        length--;
    result.text[length - (result.text[length - 1] == '.')] = '\0';
    return result;
}

decimal decimal_of(double value, unsigned places)
{
    double scaled = value * (double)ten_to_the(places);
    if (fabs(scaled) < 1e14)
        return decimal_exact(round_nearest(scaled), places);
    decimal result;
    (void)snprintf(result.text, sizeof result.text, "%.10g", value);
    return result;
}
