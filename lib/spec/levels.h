/* Precedence: a leg's own row, its path's first row, the options, the config, the defaults. */
#ifndef SPEC_LEVELS_H
#define SPEC_LEVELS_H

#include "spec/choices.h"

enum { LEVEL_OWN, LEVEL_FIRST, LEVEL_OPTIONS, LEVEL_CONFIG, LEVEL_DEFAULTS, LEVELS };

typedef struct {
    const choices *at[LEVELS];
} levels;

/* The highest level that gives a setting, or LEVELS. */
static inline unsigned level_of(const levels *self, setting_id id)
{
    unsigned level = 0;
    while (level < LEVELS && !choices_has(self->at[level], id))
        level++;
    return level;
}

/* 0 where no level gives it. */
static inline double part_of(const levels *self, setting_id id, unsigned part)
{
    for (unsigned level = 0; level < LEVELS; level++)
        if (self->at[level]->given[id][part])
            return self->at[level]->values[id][part];
    return 0;
}

static inline double value_of(const levels *self, setting_id id)
{
    return part_of(self, id, 0);
}

/* "" where no level gives it. */
static inline const char *given_name(const levels *self, setting_id id)
{
    unsigned level = level_of(self, id);
    return level < LEVELS ? choices_name(self->at[level], id) : "";
}

static inline point point_of(const levels *self, setting_id id)
{
    return (point){part_of(self, id, 0), part_of(self, id, 1)};
}

#endif
