#include "spec/misspelt.h"

#include "base/word.h"

#include <limits.h>
#include <string.h>

/* These are a slip or two from a setting, but are far more likely to be meant as they are. */
static const char *const ORDINARY_WORDS[] = {
    "ace",          "aces",  "ages",     "archive",  "axe",       "axel",   "axis",   "axles",
    "band",         "base",  "bind",     "blend",    "bond",      "burn",   "case",   "cave",
    "clay",         "court", "dark",     "director", "directory", "east",   "easy",   "end",
    "face",         "fame",  "fist",     "flames",   "game",      "gist",   "haunch", "heading",
    "king",         "last",  "launch_x", "launch_y", "legend",    "legion", "lest",   "lift",
    "lint",         "lisp",  "lists",    "lit",      "lost",      "lunch",  "lust",   "mask",
    "min_distance", "mind",  "mist",     "mount",    "pack",      "page",   "park",   "pay",
    "peace",        "place", "plan",     "race",     "same",      "save",   "score",  "seed",
    "send",         "shore", "slay",     "snore",    "sore",      "space",  "spore",  "stare",
    "steed",        "stoke", "stole",    "stone",    "stored",    "stores", "storey", "stork",
    "storm",        "story", "stove",    "tame",     "taxes",     "wake",   "weight", "wind",
    "xp",
};

static bool is_ordinary(const char *typed)
{
    for (size_t i = 0; i < sizeof ORDINARY_WORDS / sizeof *ORDINARY_WORDS; i++)
        if (word_matches(typed, ORDINARY_WORDS[i]))
            return true;
    return false;
}

/* Two slips that include the first letter make another word, such as wind_speed for end_speed. */
static unsigned slips_from(const char *typed, const char *name)
{
    unsigned slips = word_slips(typed, name);
    return slips == 1 || (slips && to_lower(*typed) == *name) ? slips : UINT_MAX;
}

static bool find_nearest(const char *typed, field *meant)
{
    unsigned fewest = UINT_MAX;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const setting *about = &SETTINGS[id];
        for (unsigned part = 0; part < setting_parts(id); part++) {
            unsigned slips = slips_from(typed, about->columns[part]);
            if (slips == UINT_MAX && about->stored_column)
                slips = slips_from(typed, about->stored_column);
            if (slips < fewest) {
                *meant = (field){id, part};
                fewest = slips;
            }
        }
    }
    return fewest != UINT_MAX;
}

bool misspelt_is_reserved(const char *typed)
{
    for (const char *expected = "leg_"; *expected; expected++)
        if (to_lower(*typed++) != *expected)
            return false;
    return true;
}

bool misspelt_setting(const char *typed, field *meant)
{
    if (!misspelt_is_reserved(typed))
        return !is_ordinary(typed) && find_nearest(typed, meant);
    const char *rest = typed + strlen("leg_");
    return setting_find_column(rest, meant) || find_nearest(rest, meant) ||
           find_nearest(typed, meant);
}
