/* Words as people type them: in any letter case, and with spaces, hyphens or underscores. All of
 * this is ASCII, whatever the locale. */
#ifndef BASE_WORD_H
#define BASE_WORD_H

#include <stdbool.h>

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) != to_upper(c);
}

/* Like strcmp, but letter case does not count. */
int word_compare(const char *a, const char *b);

static inline bool word_equals(const char *a, const char *b)
{
    return word_compare(a, b) == 0;
}

/* Equal but for letter case, spaces, hyphens and underscores. */
bool word_matches(const char *typed, const char *word);

/* How many slips turn `typed` into `word`, or 0 if it is the same or too far to be a slip. */
unsigned word_slips(const char *typed, const char *word);

/* Cuts white space, also the no-break and zero-width kinds, from both ends in place. */
char *word_trim(char *text);

/* Letters, digits and _, with no leading digit. */
bool word_is_identifier(const char *text);

#endif
