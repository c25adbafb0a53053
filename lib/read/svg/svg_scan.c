#include "read/svg/svg_scan.h"

#include "base/word.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PIXELS_AN_INCH = 96 }; /* CSS's */

const char *svg_skip_space(const char *at)
{
    while (svg_is_space(*at))
        at++;
    return at;
}

const char *svg_skip_separator(const char *at)
{
    at = svg_skip_space(at);
    return *at == ',' ? svg_skip_space(at + 1) : at;
}

bool svg_scan_word(const char **at, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*at, word, length) != 0)
        return false;
    *at = svg_skip_space(*at + length);
    return true;
}

/* SVG's numbers are strtod's, but for hexadecimal ones, infinity and NaN. */
static bool scan_number(const char **at, double *value)
{
    const char *digits = *at + (**at == '+' || **at == '-');
    if (!is_digit(digits[*digits == '.']))
        return false;
    if (digits[0] == '0' && to_lower(digits[1]) == 'x') {
        *value = 0;
        *at = digits + 1;
        return true;
    }
    char *end;
    *value = strtod(*at, &end) + 0.0; /* the sum turns -0 into 0 */
    if (fabs(*value) == HUGE_VAL)
        return false;
    *at = end;
    return true;
}

size_t svg_scan_numbers(const char **at, double *values, size_t most)
{
    size_t count = 0;
    for (; count < most && scan_number(at, &values[count]); count++)
        *at = svg_skip_separator(*at);
    return count;
}

static bool is_unit(const char *at, const char *unit)
{
    for (; *unit; at++, unit++)
        if (to_lower(*at) != *unit)
            return false;
    return !*svg_skip_space(at);
}

const char *svg_length(const char *text, double whole, double *pixels)
{
    static const struct {
        const char *name;
        double an_inch;
    } UNITS[] = {{"in", 1}, {"cm", 2.54}, {"mm", 25.4}, {"q", 101.6}, {"pt", 72}, {"pc", 6}};
    const char *at = svg_skip_space(text);
    if (!scan_number(&at, pixels))
        return "is not a length";
    if (is_unit(at, "") || is_unit(at, "px"))
        return NULL;
    if (is_unit(at, "%")) {
        *pixels = *pixels * whole / 100;
        return svg_is_unknown(whole) ? "is a share of an unknown size: give the document a viewBox"
                                     : NULL;
    }
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++) {
        if (is_unit(at, UNITS[i].name)) {
            *pixels = *pixels * (double)PIXELS_AN_INCH / UNITS[i].an_inch;
            return NULL;
        }
    }
    return "is in no fixed unit: use px, mm, cm, in, pt, pc or %";
}
