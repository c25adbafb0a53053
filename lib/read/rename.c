#include "read/rename.h"

#include "spec/variant_name.h"

#include <stdio.h>

enum { LONGEST_STEM = MAX_NAME - (sizeof "_4294967295" - 1) };

typedef bool name_step(renamer *self, const char *name);

/* A fan's own name counts too, so that a later path of that name is a repeat. */
static bool for_each_name(renamer *self, const path_spec *path, name_step *step)
{
    char room[VARIANT_NAME_BYTES];
    uint32_t members = path_members(path);
    for (unsigned twin = 0; twin <= self->twins; twin++) {
        if (!step(self, names_variant(room, path->name, 0, 1, twin)))
            return false;
        for (uint32_t member = 0; members > 1 && member < members; member++)
            if (!step(self, names_variant(room, path->name, member, members, twin)))
                return false;
    }
    return true;
}

static bool is_free(renamer *self, const char *name)
{
    return !names_is_reserved(name) && !name_set_find(&self->taken, name);
}

static name_entry *find_or_add(name_set *set, const char *name)
{
    name_entry *entry = name_set_find(set, name);
    return entry ? entry : name_set_add(set, name, COMMAND_LINE);
}

static bool take(renamer *self, const char *name)
{
    return find_or_add(&self->taken, name) != NULL;
}

bool renamer_reserve(renamer *self, const path_spec *path)
{
    return for_each_name(self, path, take);
}

static bool add_suffix(renamer *self, path_spec *path)
{
    char stem[LONGEST_STEM + 1];
    (void)snprintf(stem, sizeof stem, "%.*s", LONGEST_STEM, path->name);
    name_entry *used = find_or_add(&self->stems, stem);
    if (!used)
        return false;
    do
        (void)snprintf(path->name, sizeof path->name, "%s_%u", stem,
                       (unsigned)(2 + used->counter++));
    while (!for_each_name(self, path, is_free));
    return true;
}

bool renamer_make_free(renamer *self, path_spec *path)
{
    return (for_each_name(self, path, is_free) || add_suffix(self, path)) &&
           renamer_reserve(self, path);
}

void renamer_free(renamer *self)
{
    name_set_free(&self->taken);
    name_set_free(&self->stems);
}
