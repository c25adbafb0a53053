#include "bake/names.h"

#include "base/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void names_of_fan(char fan[VARIANT_NAME_BYTES], const char *first)
{
    const char *zero = strrchr(first, '0');
    (void)snprintf(fan, VARIANT_NAME_BYTES, "%.*s%s", (int)(zero - 1 - first), first, zero + 1);
}

static bool check_unreserved(const char *name, place where, diag *report)
{
    return !names_is_reserved(name) ||
           diag_invalid(report, where, "the name %s makes a macro that SGDK has; rename it", name);
}

bool names_claim(name_set *self, const char *name, place where, diag *report)
{
    if (!check_unreserved(name, where, report))
        return false;
    const name_entry *entry = name_set_find(self, name);
    if (entry)
        return diag_error(report, where,
                          "the name %s is taken by %s at %s:%lu; rename one (letter case "
                          "does not count, and fans and PAL twins add names of their own)",
                          name, entry->name, entry->where.file ? entry->where.file : "arcbake",
                          (unsigned long)entry->where.line);
    return name_set_add(self, name, where) || diag_no_memory(report);
}

bool names_claim_mark(name_set *self, const char *path, const char *mark, place where, diag *report)
{
    char macro[VARIANT_NAME_BYTES + MAX_NAME + sizeof "__FRAME"];
    (void)snprintf(macro, sizeof macro, "%s_%s_FRAME", path, mark);
    for (char *letter = macro; *letter; letter++)
        *letter = to_upper(*letter);
    const name_entry *entry = name_set_find(self, macro);
    if (entry)
        return diag_error(report, where,
                          "the mark %s of %s makes %s, and so does the mark at %s:%lu; rename one",
                          mark, path, macro, entry->where.file ? entry->where.file : "arcbake",
                          (unsigned long)entry->where.line);
    return name_set_add(self, macro, where) || diag_no_memory(report);
}

bool names_check_fans(const table_set *set, diag *report)
{
    name_set fans = {0};
    for (size_t i = 0; i < set->count && !report->errors; i++) {
        if (!set->items[i].fan_size)
            continue;
        char name[VARIANT_NAME_BYTES];
        names_of_fan(name, set->items[i].name);
        if (name_set_find(&fans, name))
            diag_error(report, COMMAND_LINE,
                       "the fan %s and another fan's PAL twin would both define %s_fan; rename one",
                       name, name);
        else if (!name_set_add(&fans, name, COMMAND_LINE))
            diag_no_memory(report);
    }
    name_set_free(&fans);
    return !report->errors;
}

/* SGDK has each of these with _INDEX after it. */
static bool makes_index_of_sgdk(const char *name)
{
    static const char *const TAKEN[] = {"bmp_base_tile",    "bmp_end_tile", "bmp_fb0_tile",
                                        "bmp_fb0_end_tile", "bmp_fb1_tile", "bmp_fb1_end_tile",
                                        "tile_font",        "tile_max",     "tile_sprite",
                                        "tile_system",      "tile_user",    "tile_user_max"};
    for (size_t i = 0; i < sizeof TAKEN / sizeof *TAKEN; i++)
        if (word_equals(name, TAKEN[i]))
            return true;
    return false;
}

bool names_check_lists(const table_set *set, diag *report)
{
    for (const table *path = set->items; path < set->items + set->count; path++) {
        if (!path->list.name)
            continue;
        if (strcmp(path->list.name, "va") == 0)
            return diag_invalid(report, path->where,
                                "the list va makes va_list, which SGDK has; rename it");
        if (makes_index_of_sgdk(path->name))
            return diag_invalid(report, path->where,
                                "in a list, the path %s makes an _INDEX macro that SGDK has; "
                                "rename it",
                                path->name);
    }
    return true;
}

bool names_check_starts(const table_set *set, diag *report)
{
    name_set starts = {0};
    for (const table *path = set->items; path < set->items + set->count; path++) {
        char name[VARIANT_NAME_BYTES + sizeof "_start"];
        (void)snprintf(name, sizeof name, "%s_start", path->name);
        if (!name_set_add(&starts, name, path->where))
            diag_no_memory(report);
    }
    for (const table *path = set->items; path < set->items + set->count; path++)
        if (table_columns(path) == 1 && !path->layout.steps && name_set_find(&starts, path->name))
            diag_error(report, path->where,
                       "the array %s_%s and the start of %.*s have one name, in an assembler that "
                       "ignores letter case; rename either path",
                       path->name, table_suffix(path), (int)(strlen(path->name) - strlen("_start")),
                       path->name);
    name_set_free(&starts);
    return !report->errors;
}

static bool add_prefix(char **name, const char *prefix, diag *report)
{
    const char *joint = prefix[strlen(prefix) - 1] == '_' ? "" : "_";
    char whole[MAX_NAME + 1];
    int length = snprintf(whole, sizeof whole, "%s%s%s", prefix, joint, *name);
    if (length < 0 || length > MAX_NAME)
        return diag_invalid(report, COMMAND_LINE,
                            "--prefix gives %s a name of %d characters, over the limit of %d; "
                            "shorten either",
                            diag_excerpt(*name).text, length, MAX_NAME);
    char *copy = table_copy_name(whole);
    if (!copy)
        return diag_no_memory(report);
    free(*name);
    *name = copy;
    return true;
}

bool names_prefix(table_set *set, const char *prefix, diag *report)
{
    for (table *self = set->items; self < set->items + set->count; self++)
        if (!add_prefix(&self->name, prefix, report) ||
            !check_unreserved(self->name, COMMAND_LINE, report) ||
            (self->list.name && !add_prefix(&self->list.name, prefix, report)))
            return false;
    return names_check_lists(set, report);
}
