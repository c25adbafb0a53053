#include "base/word.h"

#include <string.h>

enum { LONGEST_WORD = 32 };

int word_compare(const char *a, const char *b)
{
    for (; *a && to_lower(*a) == to_lower(*b); a++)
        b++;
    return to_lower(*a) - to_lower(*b);
}

static size_t wide_space_length(const char *at)
{
    static const char *const WIDE[] = {"\xC2\xA0", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xE3\x80\x80",
                                       "\xEF\xBB\xBF"};
    for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE; i++)
        if (strncmp(at, WIDE[i], strlen(WIDE[i])) == 0)
            return strlen(WIDE[i]);
    return 0;
}

/* The length of the white space that starts here, or 0. */
static inline size_t space_length(const char *at)
{
    if ((unsigned char)*at >= 0x80)
        return wide_space_length(at);
    return *at == ' ' || *at == '\t' || *at == '\n';
}

/* Returns the length, which is LONGEST_WORD if the text was cut. */
static size_t fold(char folded[LONGEST_WORD + 1], const char *text)
{
    size_t length = 0;
    while (*text && length < LONGEST_WORD) {
        size_t gap = *text == '-' || *text == '_' ? 1 : space_length(text);
        if (gap)
            text += gap;
        else
            folded[length++] = to_lower(*text++);
    }
    folded[length] = '\0';
    return length;
}

bool word_matches(const char *typed, const char *word)
{
    char a[LONGEST_WORD + 1];
    char b[LONGEST_WORD + 1];
    return fold(a, typed) == fold(b, word) && strcmp(a, b) == 0;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

unsigned word_slips(const char *typed, const char *word)
{
    char a[LONGEST_WORD + 1];
    char b[LONGEST_WORD + 1];
    size_t a_length = fold(a, typed);
    size_t b_length = fold(b, word);
    /* A unit or a copy's number after the word: "speed (px)", "height.1". */
    if (a_length > b_length && strncmp(a, b, b_length) == 0 && !is_letter(a[b_length]))
        return 1;
    size_t distance = edit_distance(a, a_length, b, b_length);
    return distance <= (b_length > 6 ? 2U : 1U) ? (unsigned)distance : 0;
}

char *word_trim(char *text)
{
    for (size_t gap; (gap = space_length(text)) != 0;)
        text += gap;
    char *end = text;
    while ((unsigned char)*end > ' ' && (unsigned char)*end < 0x80) /* most cells are one word */
        end++;
    for (char *at = end; *at;) {
        size_t gap = space_length(at);
        at += gap ? gap : 1;
        if (!gap)
            end = at;
    }
    *end = '\0';
    return text;
}

bool word_is_identifier(const char *text)
{
    if (!*text || is_digit(*text))
        return false;
    while (is_letter(*text) || is_digit(*text) || *text == '_')
        text++;
    return !*text;
}
