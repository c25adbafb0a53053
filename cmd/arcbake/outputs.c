#include "outputs.h"

#include "contents.h"
#include "emit/player_files.h"
#include "join.h"
#include "spec/array.h"

#include <string.h>

/* Takes over the item's path, which is null if memory ran out. */
static bool add(outputs *self, output item, diag *report)
{
    output *items = array_reserve(self->items, &self->capacity, self->count + 1, sizeof item);
    if (items)
        self->items = items;
    if (!items || !item.path) {
        free(item.path);
        return diag_no_memory(report);
    }
    items[self->count++] = item;
    return true;
}

bool outputs_add_text(outputs *self, const char *path, const char *text, diag *report)
{
    return add(self, (output){join_text(path, strlen(path), "", ""), .text = text}, report);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* A descriptor's name stays a stream even when a shell has pointed it at a file. */
static destination destination_of(const char *path)
{
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return TO_STDOUT;
    bool is_descriptor = strcmp(path, "/dev/stderr") == 0 || starts_with(path, "/dev/fd/") ||
                         starts_with(path, "/proc/self/fd/");
    return is_descriptor || system_identify(path).kind == FILE_STREAM ? TO_STREAM : TO_FILE;
}

/* `chosen` is what -f names, or null. */
static bool plan_file(outputs *self, const char *path, const format *chosen, diag *report)
{
    const char *extension = strrchr(system_base_name(path), '.');
    size_t stem = extension ? (size_t)(extension - path) : strlen(path);
    const format *named = format_of_file(extension, chosen);
    const format *as = named ? named : DEFAULT_FORMAT;
    output item = {.to = destination_of(path), .as = as, .write = as->write, .mark = as->mark};
    item.by_default = !named;
    item.path = join_text(path, strlen(path), "", "");
    if (!add(self, item, report))
        return false;
    if (!as->header_suffix || item.to != TO_FILE)
        return true;
    output header = {join_text(path, stem, as->header_suffix, ""), .write = as->write_header,
                     .mark = GENERATED_MARK};
    return add(self, header, report);
}

static bool is_written_beside_another(const outputs *self, const char *path)
{
    for (size_t i = 0; i < self->count; i++)
        if (!self->items[i].as && system_same_path(self->items[i].path, path))
            return true;
    return false;
}

/* In -o shots.c -o shots.h, the second only names the header that the first writes anyway. */
static void drop_repeated_headers(outputs *self)
{
    for (size_t i = 0; i < self->count;) {
        output *item = &self->items[i];
        if (item->write == emit_header_alone && is_written_beside_another(self, item->path)) {
            free(item->path);
            for (size_t later = i + 1; later < self->count; later++)
                self->items[later - 1] = self->items[later];
            self->count--;
        } else {
            i++;
        }
    }
}

static void plan_player(outputs *self, const char *folder, diag *report)
{
    self->folder = folder;
    for (size_t i = 0; i < PLAYER_FILE_COUNT; i++) {
        output item = {join_text(folder, strlen(folder), "/", PLAYER_FILES[i].name),
                       .text = PLAYER_FILES[i].text, .mark = PLAYER_MARK};
        add(self, item, report);
    }
}

bool outputs_plan(outputs *self, const request *asked, diag *report)
{
    const char *named = asked->given[OPTION_FORMAT];
    const format *chosen = named ? format_named(named) : NULL;
    if (named && !chosen)
        return diag_invalid(report, COMMAND_LINE, "-f is \"%s\": it must be one of %s",
                            diag_excerpt(named).text, COMMAND_OPTIONS[OPTION_FORMAT].argument);
    const char *folder = asked->given[OPTION_WRITE_PLAYER];
    self->bakes = !folder || asked->input_count || asked->output_count ||
                  layer_count(&asked->layers.options) || asked->given[OPTION_CONFIG];
    if (self->bakes && !asked->output_count)
        plan_file(self, "-", chosen, report);
    for (size_t i = 0; i < asked->output_count; i++)
        plan_file(self, asked->outputs[i], chosen, report);
    drop_repeated_headers(self);
    if (folder)
        plan_player(self, folder, report);
    return !report->errors;
}

void outputs_set_backdrop(outputs *self, const backdrop *behind, diag *report)
{
    bool shown = false;
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].as && self->items[i].as->paint) {
            self->items[i].behind = behind;
            shown = true;
        }
    if (!shown && (behind->png || behind->tile))
        diag_warning(report, COMMAND_LINE,
                     "%s shows only in a picture; add -o FILE.svg or -o FILE.html, or drop it",
                     behind->png ? "--background" : "--grid");
}

static bool is_ours_or_empty(const output *item)
{
    return contents_start_with(item->path, item->mark) || contents_equal(item->path, "");
}

static file_identity identify_output(const output *item)
{
    return item->to == TO_STDOUT ? system_identify_stream(stdout) : system_identify(item->path);
}

static void check_output(const output *item, const inputs *read, diag *report)
{
    file_identity file = identify_output(item);
    const char *input = inputs_find(read, file);
    place where = {item->path, 0};
    if (input)
        diag_error(report, (place){input, 0},
                   "this input is also the output %s, and would be lost; write to another file",
                   item->path);
    else if (file.kind == FILE_FOLDER)
        diag_error(report, where, "this is a folder; give a file's name");
    else if (item->to == TO_FILE && file.kind == FILE_REGULAR && item->mark &&
             !is_ours_or_empty(item))
        diag_error(report, where,
                   "arcbake did not write this file as %s, and will not overwrite it; move it, or "
                   "choose another name",
                   item->text ? "its player" : "tables");
    if (read->is_bank && item->as && !item->as->from_bank)
        diag_invalid(
            report, COMMAND_LINE,
            "a bank reads back as csv, svg or html, not as %s; bake that from the shot list",
            item->as->name);
}

bool outputs_check(const outputs *self, const inputs *read, diag *report)
{
    size_t to_stdout = 0;
    for (size_t i = 0; i < self->count; i++) {
        check_output(&self->items[i], read, report);
        to_stdout += self->items[i].to == TO_STDOUT;
    }
    if (to_stdout > 1)
        diag_invalid(report, COMMAND_LINE, "stdout is given twice as an output; keep one");
    return !report->errors;
}

bool outputs_check_tables(const outputs *self, const table_set *tables, diag *report)
{
    for (size_t i = 0; i < self->count; i++) {
        const format *as = self->items[i].as;
        if (as && as->accepts && !as->accepts(tables, report))
            return false;
    }
    return true;
}

bool outputs_include(const outputs *self, file_identity file)
{
    for (size_t i = 0; i < self->count; i++)
        if (is_same_file(identify_output(&self->items[i]), file))
            return true;
    return false;
}

bool outputs_need_legs(const outputs *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].as && self->items[i].as->needs_legs)
            return true;
    return false;
}

bool outputs_need_settings(const outputs *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].as && self->items[i].as->shows_settings)
            return true;
    return false;
}

void outputs_free(outputs *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->items[i].path);
    free(self->items);
}
