/* The settings that decided a path, wherever they were given, by the names of their columns. A
 * setting that lost to another, as a speed does to frames, is left out. */
#ifndef BAKE_DESCRIBE_H
#define BAKE_DESCRIBE_H

#include "spec/path.h"

typedef struct {
    /* The setting's value is `word`, or a number if that is null. */
    void (*take)(void *context, const char *column, const char *word, double value);
    void *context;
} describer;

void describe_path(const path_spec *spec, describer to);
void describe_leg(const leg_spec *spec, describer to);

#endif
