/* Lists the settings that are in force for a path or a leg, by the names of their columns. */
#ifndef SPEC_DESCRIBE_H
#define SPEC_DESCRIBE_H

#include "spec/path.h"

typedef struct {
    /* The setting's value is `word`, or a number if that is null. */
    void (*take)(void *context, const char *column, const char *word, double value);
    void *context;
} describer;

void describe_path(const path_spec *path, describer to);
void describe_leg(const path_spec *path, size_t index, describer to);

#endif
