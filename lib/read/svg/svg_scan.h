/* The numbers and lengths in SVG's attributes. Each scanner moves `*at` past what it read, and
 * leaves it alone when it returns false. */
#ifndef READ_SVG_SVG_SCAN_H
#define READ_SVG_SVG_SCAN_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

static inline bool svg_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

const char *svg_skip_space(const char *at);

/* Skips white space with at most one comma in it. */
const char *svg_skip_separator(const char *at);

/* Reads exactly `word`, and the white space after it. */
bool svg_scan_word(const char **at, const char *word);

/* Reads up to `most` numbers, each with the separator after it, and returns how many. A number is
 * as long as it can be, so "1-2.5.5" is three. */
size_t svg_scan_numbers(const char **at, double *values, size_t most);

/* A length that is not known is NaN. MinGW's isnan() warns of every double that it is given. */
static inline bool svg_is_unknown(double length)
{
    return isunordered(length, 0.0);
}

/* Reads all of `text` as a length in CSS pixels. `whole` is what 100% is, or NaN if unknown.
 * Returns null, or what is wrong with it. */
const char *svg_length(const char *text, double whole, double *pixels);

#endif
