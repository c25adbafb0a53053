#include "spec/number.h"

#include "spec/word.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 120 };

static const char MINUS_SIGN[] = "\xE2\x88\x92";

static size_t count_digits(const char *at)
{
    size_t count = 0;
    while (is_digit(at[count]))
        count++;
    return count;
}

static const char *skip_exponent(const char *at)
{
    if (to_lower(*at) != 'e')
        return at;
    const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
    return is_digit(*digits) ? digits + count_digits(digits) : at;
}

bool number_parse(const char *text, number *result)
{
    size_t minus = *text == '-' ? 1 : strncmp(text, MINUS_SIGN, 3) == 0 ? 3 : 0;
    const char *digits = text + (minus ? minus : *text == '+');
    size_t whole = count_digits(digits);
    const char *at = digits + whole;
    size_t fraction = 0;
    result->mark = 0;
    if (*at == '.' || *at == ',') {
        result->mark = *at++;
        fraction = count_digits(at);
        at += fraction;
    }
    const char *end = skip_exponent(at);
    size_t length = (size_t)(end - digits);
    if (*end || whole + fraction == 0 || length > LONGEST_NUMBER)
        return false;
    result->ambiguous = fraction == 3 && whole >= 1 && whole <= 3 && *digits != '0' && end == at;

    /* The program never sets a locale, so strtod takes a point. */
    char plain[LONGEST_NUMBER + 1];
    memcpy(plain, digits, length + 1);
    if (result->mark)
        plain[whole] = '.';
    double size = strtod(plain, NULL);
    result->value = minus && size != 0 ? -size : size;
    return size < HUGE_VAL;
}
