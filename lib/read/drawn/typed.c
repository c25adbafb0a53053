#include "read/drawn/typed.h"

#include "base/number.h"
#include "base/word.h"
#include "spec/misspelt.h"

#include <stdio.h>
#include <string.h>

enum { CAUSE_BYTES = 256 };

static const char SEPARATORS[] = "_- .:/";

/* What follows `prefix` in any letter case, or null. */
static const char *after_prefix(const char *text, const char *prefix)
{
    for (; *prefix; prefix++, text++)
        if (to_lower(*text) != *prefix)
            return NULL;
    return text;
}

bool typed_find_setting(const char *key, setting_id *id)
{
    field column;
    if (setting_find_option(key, id))
        return true;
    if (!setting_find_column(key, &column) || setting_parts(column.id) != 1)
        return false;
    *id = column.id;
    return true;
}

static const char *likely_meant(const char *key)
{
    field meant;
    if (word_slips(key, WAIT_KEY))
        return WAIT_KEY;
    return misspelt_setting(key, &meant) ? SETTINGS[meant.id].columns[meant.part] : NULL;
}

static bool is_for_drawings(const char *key)
{
    setting_id id;
    return word_matches(key, WAIT_KEY) ||
           (typed_find_setting(key, &id) && setting_applies(id, KIND_ROUTE) &&
            SETTINGS[id].scope != SCOPE_RUN && id != SET_NAME && setting_parts(id) == 1);
}

static bool take_loose_key(typed_setting *self, const char *key, bool allows_slips)
{
    const char *meant = allows_slips ? likely_meant(key) : NULL;
    self->is_loose = true;
    self->key = is_for_drawings(key) || (meant && is_for_drawings(meant)) ? key : NULL;
    return self->key != NULL;
}

bool typed_find_key(typed_setting *self, const char *reserved)
{
    const char *name = self->label + strspn(self->label, " ");
    self->key = after_prefix(name, reserved);
    if (self->key)
        return true;
    const char *after_data = after_prefix(name, "data");
    const char *rest =
        after_prefix(after_data ? after_data + strspn(after_data, SEPARATORS) : name, "arc");
    if (!rest)
        return false;
    /* In "archer" no word ends after "arc". */
    size_t gap = strspn(rest, SEPARATORS);
    return take_loose_key(self, rest + gap, gap || (rest[-1] == 'c' && *rest != to_lower(*rest)));
}

bool typed_find_bare_key(typed_setting *self)
{
    return take_loose_key(self, self->label, true);
}

bool typed_is_known(const typed_setting *self)
{
    setting_id id;
    return word_matches(self->key, WAIT_KEY) || word_matches(self->key, "scale") ||
           typed_find_setting(self->key, &id);
}

bool typed_refuse_unknown(const typed_setting *self, diag *report)
{
    const char *meant = likely_meant(self->key);
    int prefix = self->is_loose ? 0 : (int)(self->key - self->label);
    char hint[CAUSE_BYTES] = "arcbake --help lists them.";
    if (meant)
        (void)snprintf(hint, sizeof hint, "did you mean %.*s%s?", prefix,
                       diag_excerpt(self->label).text, meant);
    diag_checkpoint before = diag_here(report);
    diag_error(
        report, self->where,
        "%s is no setting; %s If it is a property of your own, rename it, such as to " OWN_PREFIX
        "%s",
        diag_excerpt(self->label).text, hint, diag_excerpt(self->key).text);
    forget_repeats(report, before);
    return false;
}

bool typed_add(typed_list *self, typed_setting added, diag *report)
{
    for (size_t i = 0; i < self->count; i++) {
        const typed_setting *other = &self->items[i];
        if (other->distance < added.distance && !other->is_unset && !other->is_loose &&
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
    return !self->value[strspn(self->value, " \t\r\n")];
}

bool typed_asks_nothing(const typed_setting *self)
{
    number parsed;
    return typed_is_empty(self) || (number_parse(self->value, &parsed) && parsed.value == 0);
}

bool typed_is_for_stop(const typed_setting *self)
{
    setting_id id;
    return !typed_is_empty(self) && (word_matches(self->key, WAIT_KEY) ||
                                     (typed_find_setting(self->key, &id) && id == SET_MARK));
}

bool typed_makes_stop(const typed_list *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (typed_is_for_stop(&self->items[i]))
            return true;
    return false;
}

bool typed_refuse(const typed_setting *self, const char *cause, diag *report)
{
    diag_checkpoint before = diag_here(report);
    diag_error(report, self->where, "%s cannot be used, since %s", diag_excerpt(self->label).text,
               cause);
    forget_repeats(report, before);
    return false;
}

bool typed_check_no_stop(const typed_setting *self, diag *report)
{
    return !typed_is_for_stop(self) || typed_asks_nothing(self) ||
           typed_refuse(self, "only a Tiled point or an SVG circle is a stop; put it on one",
                        report);
}

static void ignore(const typed_setting *self, const char *cause, bool is_note, diag *report)
{
    diag_checkpoint before = diag_here(report);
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

void forget_repeats(diag *report, diag_checkpoint since)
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
