/* Decimal numbers, read the same in every locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>

typedef struct {
    double value;
    char decimal_sign; /* '.', ',', or 0 for none */
    bool ambiguous;    /* the sign could as well group thousands: 1,250 or 1.250 */
} number;

/* Reads all of `text` as a sign, digits, a fraction and an exponent. No hex, NaN or infinity. */
bool number_parse(const char *text, number *result);

#endif
