#include "spec/patterns.h"

#include "base/word.h"

static bool stands_for(char typed, char named)
{
    if (typed == ' ' || typed == '-')
        return named == '_';
    return typed == '?' || to_lower(typed) == to_lower(named);
}

/* After a mismatch only the last star need take more, so no pattern is slow. */
bool pattern_matches(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    const char *star_end = name;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = name;
        } else if (stands_for(*pattern, *name)) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++star_end;
        } else {
            return false;
        }
    }
    while (*pattern == '*')
        pattern++;
    return !*pattern;
}

bool patterns_keep(const patterns *self, const char *name)
{
    for (size_t i = 0; i < self->count; i++)
        if (pattern_matches(self->items[i], name))
            return true;
    return !self->count;
}
