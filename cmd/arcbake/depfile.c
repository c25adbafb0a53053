#include "depfile.h"

#include "base/array.h"
#include "base/word.h"

#include <string.h>

typedef struct {
    char *text;
    size_t size, capacity;
    diag *report;
} rule;

static bool append(rule *self, const char *text)
{
    size_t length = strlen(text);
    char *grown = array_reserve(self->text, &self->capacity, self->size + length + 1, 1);
    if (!grown)
        return diag_no_memory(self->report);
    self->text = grown;
    memcpy(grown + self->size, text, length + 1);
    self->size += length;
    return true;
}

static bool has_windows_paths(void)
{
    return !*system_base_name("\\");
}

/* Whether make would take this character of a path for its own syntax, with no escape that ninja
 * and CMake share. A final ) names a member of an archive, and a final & groups targets. */
static bool is_syntax(const char *path, const char *at)
{
    if (has_windows_paths() && (*at == '\\' || (*at == ':' && at == path + 1 && is_letter(*path))))
        return false;
    return (unsigned char)*at < ' ' || strchr(":;=%|*?[\\", *at) || (at == path && *at == '~') ||
           (!at[1] && strchr(" )&", *at));
}

static bool append_path(rule *self, const char *before, const char *path, const char *after)
{
    bool added = append(self, before);
    for (const char *at = path; added && *at; at++) {
        char plain[] = {*at, '\0'};
        if (is_syntax(path, at))
            return diag_error(self->report, (place){path, 0},
                              "--depfile cannot name this file, because make would misread the "
                              "\"%s\" in its path; rename it",
                              plain);
        const char *escape = *at == '$' ? "$" : *at == ' ' || *at == '#' ? "\\" : "";
        added = append(self, escape) && append(self, *at == '\\' ? "/" : plain);
    }
    return added && append(self, after);
}

static bool append_targets(rule *self, const outputs *planned)
{
    for (const output *item = planned->items; item < planned->items + planned->count; item++) {
        bool is_baked = item->as || item->write;
        if (is_baked && item->to == TO_FILE &&
            !append_path(self, self->size ? " " : "", item->path, ""))
            return false;
    }
    return append(self, self->size ? ":" : "-:");
}

static bool append_input(rule *self, const char *before, const char *path, const char *after)
{
    return !path || !outputs_names_file(path) || append_path(self, before, path, after);
}

static bool append_inputs(rule *self, const request *asked, const inputs *read, const char *before,
                          const char *after)
{
    for (size_t i = 0; i < asked->input_count; i++)
        if (!append_input(self, before, asked->inputs[i], after))
            return false;
    for (const template_file *file = read->templates.first; file; file = file->next)
        if (!append_input(self, before, file->path, after))
            return false;
    return append_input(self, before, asked->given[OPTION_CONFIG], after) &&
           append_input(self, before, asked->given[OPTION_BACKGROUND], after);
}

bool depfile_fill(outputs *planned, const request *asked, const inputs *read, diag *report)
{
    rule made = {.report = report};
    bool whole = append_targets(&made, planned) && append_inputs(&made, asked, read, " ", "") &&
                 append(&made, "\n") && append_inputs(&made, asked, read, "", ":\n");
    planned->depfile_text = made.text;
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].is_depfile)
            planned->items[i].text = made.text;
    return whole;
}
