#include "bake/names.h"

#include "spec/array.h"
#include "spec/bytes.h"
#include "spec/word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1 << 15 };

struct name_entry {
    uint32_t next; /* in its bucket */
    uint32_t counter;
    size_t name_at; /* in the set's text */
    place where;
};

static size_t bucket_of(const char *name)
{
    uint32_t hash = HASH_START;
    for (; *name; name++)
        hash = hash_mix(hash, (uint8_t)to_lower(*name));
    return (hash ^ hash >> 15) % BUCKETS;
}

/* With a suffix of ours, each of these is an identifier in SGDK 1.80 to 2.11. */
static bool is_reserved(const char *name)
{
    return word_equals(name, "lsd_buf") || word_equals(name, "mw_ms_to") ||
           word_equals(name, "mw_cmd_flash");
}

const char *names_variant(char room[VARIANT_NAME_BYTES], const char *name, uint32_t member,
                          uint32_t members, bool twin)
{
    const char *suffix = twin ? "_pal" : "";
    if (members > 1)
        (void)snprintf(room, VARIANT_NAME_BYTES, "%s_%lu%s", name, (unsigned long)member, suffix);
    else if (twin)
        (void)snprintf(room, VARIANT_NAME_BYTES, "%s%s", name, suffix);
    else
        return name;
    return room;
}

void names_of_fan(char fan[VARIANT_NAME_BYTES], const char *first)
{
    const char *zero = strrchr(first, '0');
    (void)snprintf(fan, VARIANT_NAME_BYTES, "%.*s%s", (int)(zero - 1 - first), first, zero + 1);
}

static name_entry *find(const name_set *self, const char *name)
{
    for (uint32_t link = self->count ? self->buckets[bucket_of(name)] : 0; link;) {
        name_entry *entry = &self->entries[link - 1];
        if (word_equals(self->text + entry->name_at, name))
            return entry;
        link = entry->next;
    }
    return NULL;
}

static bool make_room(name_set *self, size_t name_size)
{
    if (!self->buckets)
        self->buckets = calloc(BUCKETS, sizeof *self->buckets);
    name_entry *entries =
        array_reserve(self->entries, &self->capacity, self->count + 1, sizeof *entries);
    if (entries)
        self->entries = entries;
    char *text = array_reserve(self->text, &self->text_capacity, self->text_size + name_size, 1);
    if (text)
        self->text = text;
    return self->buckets && entries && text;
}

static name_entry *add(name_set *self, const char *name, place where)
{
    size_t size = strlen(name) + 1;
    if (!make_room(self, size))
        return NULL;
    uint32_t *bucket = &self->buckets[bucket_of(name)];
    name_entry *entry = &self->entries[self->count++];
    *entry = (name_entry){.next = *bucket, .name_at = self->text_size, .where = where};
    *bucket = (uint32_t)self->count;
    memcpy(self->text + self->text_size, name, size);
    self->text_size += size;
    return entry;
}

static bool check_unreserved(const char *name, place where, diag *report)
{
    return !is_reserved(name) ||
           diag_invalid(report, where, "the name %s makes a macro that SGDK has; rename it", name);
}

bool names_claim(name_set *self, const char *name, place where, diag *report)
{
    if (!check_unreserved(name, where, report))
        return false;
    const name_entry *entry = find(self, name);
    if (entry)
        return diag_error(report, where,
                          "the name %s is taken by %s at %s:%lu; rename one (letter case "
                          "does not count, and fans and PAL twins add names of their own)",
                          name, self->text + entry->name_at,
                          entry->where.file ? entry->where.file : "arcbake",
                          (unsigned long)entry->where.line);
    return add(self, name, where) || diag_no_memory(report);
}

bool names_claim_mark(name_set *self, const char *path, const char *mark, place where, diag *report)
{
    char macro[VARIANT_NAME_BYTES + MAX_NAME + sizeof "__FRAME"];
    (void)snprintf(macro, sizeof macro, "%s_%s_FRAME", path, mark);
    for (char *letter = macro; *letter; letter++)
        *letter = to_upper(*letter);
    const name_entry *entry = find(self, macro);
    if (entry)
        return diag_error(report, where,
                          "the mark %s of %s makes %s, and so does the mark at %s:%lu; rename one",
                          mark, path, macro, entry->where.file ? entry->where.file : "arcbake",
                          (unsigned long)entry->where.line);
    return add(self, macro, where) || diag_no_memory(report);
}

bool names_is_free(const name_set *self, const char *name)
{
    return !is_reserved(name) && !find(self, name);
}

uint32_t *names_counter(name_set *self, const char *name)
{
    name_entry *entry = find(self, name);
    if (!entry)
        entry = add(self, name, COMMAND_LINE);
    return entry ? &entry->counter : NULL;
}

bool names_check_fans(const table_set *set, diag *report)
{
    name_set fans = {0};
    for (size_t i = 0; i < set->count && !report->errors; i++) {
        if (!set->items[i].fan_size)
            continue;
        char name[VARIANT_NAME_BYTES];
        names_of_fan(name, set->items[i].name);
        if (find(&fans, name))
            diag_error(report, COMMAND_LINE,
                       "the fan %s and another fan's PAL twin would both define %s_fan; rename one",
                       name, name);
        else if (!add(&fans, name, COMMAND_LINE))
            diag_no_memory(report);
    }
    names_free(&fans);
    return !report->errors;
}

bool names_prefix(table_set *set, const char *prefix, diag *report)
{
    const char *joint = prefix[strlen(prefix) - 1] == '_' ? "" : "_";
    for (size_t i = 0; i < set->count; i++) {
        table *self = &set->items[i];
        char whole[MAX_NAME + 1];
        int length = snprintf(whole, sizeof whole, "%s%s%s", prefix, joint, self->name);
        if (length < 0 || length > MAX_NAME)
            return diag_invalid(report, COMMAND_LINE,
                                "--prefix gives %s a name of %d characters, over the limit of %d; "
                                "shorten either",
                                diag_excerpt(self->name).text, length, MAX_NAME);
        char *name = malloc((size_t)length + 1);
        if (!name)
            return diag_no_memory(report);
        memcpy(name, whole, (size_t)length + 1);
        free(self->name);
        self->name = name;
        if (!check_unreserved(name, COMMAND_LINE, report))
            return false;
    }
    return true;
}

void names_free(name_set *self)
{
    free(self->buckets);
    free(self->entries);
    free(self->text);
    *self = (name_set){0};
}
