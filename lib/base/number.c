#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 120 };

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92" /* U+2212, which some spreadsheets write */

bool number_parse(const char *text, number *result)
{
    size_t minus = strncmp(text, MINUS_SIGN, 3) == 0 ? 3 : *text == '-';
    const char *digits = text + (minus ? minus : *text == '+');
    size_t length = strlen(digits);
    /* strtod would also take spaces, a second sign, hex, "inf" and "nan". */
    if (length > LONGEST_NUMBER || !strspn(digits, DIGITS ".,") ||
        strspn(digits, DIGITS ".,eE+-") < length)
        return false;

    *result = (number){0};
    char plain[LONGEST_NUMBER + 1];
    memcpy(plain, digits, length + 1);
    size_t whole = strspn(plain, DIGITS);
    if (plain[whole] == '.' || plain[whole] == ',') {
        result->decimal_sign = plain[whole];
        result->ambiguous = whole >= 1 && whole <= 3 && *plain != '0' && length == whole + 4 &&
                            strspn(plain + whole + 1, DIGITS) == 3;
        plain[whole] = '.'; /* the program never sets a locale, so strtod takes a point */
    }
    char *end;
    double size = strtod(plain, &end);
    result->value = minus && size != 0 ? -size : size;
    return !*end && size < HUGE_VAL;
}
