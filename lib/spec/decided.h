/* The settings that are in force for a leg or a path, wherever they were given. A setting that
 * does not apply is absent. So is one that lost to another, as a speed does to frames. */
#ifndef SPEC_DECIDED_H
#define SPEC_DECIDED_H

#include "spec/settings.h"

typedef struct {
    bool has[SETTING_COUNT];
    double values[SETTING_COUNT][2]; /* 0 for a setting that is absent */
} decided;

static inline double decided_value(const decided *self, setting_id id)
{
    return self->values[id][0];
}

static inline void decided_set(decided *self, setting_id id, double first, double second)
{
    self->has[id] = true;
    self->values[id][0] = first;
    self->values[id][1] = second;
}

static inline void decided_drop(decided *self, setting_id id)
{
    decided_set(self, id, 0, 0);
    self->has[id] = false;
}

#endif
