#include "spec/settings.h"

#include "base/limits.h"
#include "base/word.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    ARC = 1 << KIND_ARC,
    LINE = 1 << KIND_LINE,
    AIM = 1 << KIND_AIM,
    LOB = 1 << KIND_LOB,
    FREE = 1 << KIND_FREE,
    TARGETED = ARC | LINE | 1 << KIND_ROUTE | 1 << KIND_SPLINE,
    PATH = TARGETED | FREE,
    ANY = PATH | AIM | LOB,
    MAX_DEGREES = 1000 * 360,
};

const setting SETTINGS[SETTING_COUNT] = {
#define SETTING(id, its_type, ...) [id] = {__VA_ARGS__, .type = (its_type)},
#include "spec/settings.def"
#undef SETTING
};

unsigned setting_name_slot(setting_id id)
{
    unsigned slot = 0;
    for (setting_id before = 0; before < id; before++)
        slot += SETTINGS[before].type == VALUE_NAME;
    return slot;
}

bool setting_find_option(const char *typed, setting_id *id)
{
    for (*id = 0; *id < SETTING_COUNT; ++*id)
        if (word_matches(typed, SETTINGS[*id].option))
            return true;
    return false;
}

bool setting_is_stored_column(const char *typed, setting_id id)
{
    return SETTINGS[id].stored_column && word_matches(typed, SETTINGS[id].stored_column);
}

bool setting_find_column(const char *typed, field *found)
{
    for (found->id = 0; found->id < SETTING_COUNT; found->id++)
        for (found->part = 0; found->part < setting_parts(found->id); found->part++)
            if (word_matches(typed, SETTINGS[found->id].columns[found->part]) ||
                setting_is_stored_column(typed, found->id))
                return true;
    return false;
}

const char *setting_suggest_option(const char *typed)
{
    const char *best = NULL;
    unsigned fewest = UINT_MAX;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        unsigned slips = word_slips(typed, SETTINGS[id].option);
        if (slips && slips < fewest) {
            best = SETTINGS[id].option;
            fewest = slips;
        }
    }
    return best;
}

void setting_list_words(setting_id id, const char *separator, char *out, size_t capacity)
{
    size_t used = 0;
    for (size_t i = 0; i < MAX_CHOICES && SETTINGS[id].words[i] && used < capacity; i++)
        used += (size_t)snprintf(out + used, capacity - used, "%s%s", i ? separator : "",
                                 SETTINGS[id].words[i]);
}
