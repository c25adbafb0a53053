#include "read/drawn/asked.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool asked_start(asked_names *self, const char *const *names, size_t count)
{
    *self = (asked_names){.names = names, .count = count, .met = calloc(count + 1, sizeof(bool))};
    return self->met != NULL;
}

static bool is_same(const char *asked, const char *name, size_t length)
{
    return strncmp(asked, name, length) == 0 && !asked[length];
}

bool asked_has(const asked_names *self, const char *name, size_t length)
{
    for (size_t i = 0; i < self->count; i++)
        if (is_same(self->names[i], name, length))
            return true;
    return false;
}

static void list_name(asked_names *self, const char *name, size_t length)
{
    char start[2 * sizeof(excerpt)];
    (void)snprintf(start, sizeof start, "%.*s", (int)length, name);
    char quoted[sizeof(excerpt) + 2];
    (void)snprintf(quoted, sizeof quoted, "\"%s\"", diag_excerpt(start).text);
    if (strstr(self->list, quoted))
        return;
    size_t used = strlen(self->list);
    size_t room = sizeof self->list - used;
    self->list_is_full = strlen(quoted) + sizeof ", " > room;
    if (!self->list_is_full)
        (void)snprintf(self->list + used, room, "%s%s", used ? ", " : "", quoted);
}

void asked_meet(asked_names *self, const char *name, size_t length)
{
    for (size_t i = 0; i < self->count; i++)
        self->met[i] |= is_same(self->names[i], name, length);
    if (self->count && length && !self->list_is_full)
        list_name(self, name, length);
}

bool asked_check_met(const asked_names *self, asked_wording words, place where, diag *report)
{
    bool all_met = true;
    for (size_t i = 0; i < self->count; i++)
        if (!self->met[i])
            all_met = diag_error(report, where, "%s \"%s\" matches nothing; %s%s%s", words.option,
                                 diag_excerpt(self->names[i]).text,
                                 *self->list ? words.before_list : words.without_list, self->list,
                                 self->list_is_full ? " and more" : "");
    return all_met;
}

void asked_free(asked_names *self)
{
    free(self->met);
}
