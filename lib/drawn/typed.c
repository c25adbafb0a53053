#include "drawn/typed.h"

#include "spec/settings.h"
#include "spec/word.h"

#include <string.h>

bool typed_add(typed_list *self, typed_setting added, diag *report)
{
    for (size_t i = 0; i < self->count; i++) {
        const typed_setting *other = &self->items[i];
        if (other->distance < added.distance && !other->obstacle &&
            strcmp(other->key, added.key) == 0)
            return true;
    }
    if (self->count == MAX_DRAWN_SETTINGS)
        return diag_error(report, added.where,
                          "more than %d settings on one shape or group, which is the limit",
                          MAX_DRAWN_SETTINGS);
    self->items[self->count++] = added;
    return true;
}

bool typed_is_empty(const typed_setting *self)
{
    return !self->obstacle && !self->value[strspn(self->value, " \t\r\n")];
}

bool typed_is_for_stop(const typed_setting *self)
{
    const setting *mark = &SETTINGS[SET_MARK];
    return !self->obstacle && !typed_is_empty(self) &&
           (word_matches(self->key, WAIT_KEY) || word_matches(self->key, mark->option) ||
            word_matches(self->key, mark->columns[0]));
}

bool typed_makes_stop(const typed_list *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (typed_is_for_stop(&self->items[i]))
            return true;
    return false;
}

static void ignore(const typed_setting *self, const char *cause, bool is_note, diag *report)
{
    diag_mark before = diag_here(report);
    excerpt label = diag_excerpt(self->label);
    if (is_note)
        diag_note(report, self->where, "%s is ignored, since %s", label.text, cause);
    else
        diag_warning(report, self->where, "%s is ignored, since %s", label.text, cause);
    forget_repeats(report, before);
}

void typed_ignore(const typed_setting *self, const char *cause, diag *report)
{
    ignore(self, cause, self->is_lenient, report);
}

void typed_ignore_all(const typed_list *self, const char *cause, diag *report)
{
    for (size_t i = 0; i < self->count; i++)
        if (!typed_is_empty(&self->items[i]))
            ignore(&self->items[i], cause, true, report);
}

static bool is_among_first(const diag *report, size_t count, const char *line)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(report->lines[i], line) == 0)
            return true;
    return false;
}

void forget_repeats(diag *report, diag_mark since)
{
    size_t added = report->errors - since.errors + report->warnings - since.warnings +
                   report->notes - since.notes;
    /* A message past the limit is counted and not kept, so it cannot be compared. */
    if (added != report->line_count - since.line_count)
        return;
    for (size_t i = since.line_count; i < report->line_count; i++)
        if (!is_among_first(report, since.line_count, report->lines[i]))
            return;
    diag_rewind(report, since);
}
