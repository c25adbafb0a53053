#include "outputs.h"

#include "base/array.h"
#include "contents.h"
#include "depfile_shape.h"
#include "join.h"
#include "write/player_files.h"

#include <string.h>

/* Console code that an option writes into a folder. */
typedef struct {
    option_id option;
    const char *name;
    const char *prefix;        /* of the names of its files */
    const char *kept, *advice; /* the start and the end of the note that one of them differs */
} bundle;

static const bundle BUNDLES[] = {
    /* SGDK 2.11 stops at a header that has gone, and cleans up only after sources that exist. */
    {OPTION_WRITE_PLAYER, "the player", "arcbake", "this player is left as it is, because its",
     "to get this arcbake's player, move out any work of your own, run make clean, then delete the "
     "folder and bake again"},
    {OPTION_WRITE_BATCH, "the batch loops", "arcbake_batch.",
     "the batch loops are left as they are, because",
     "to get this arcbake's loops, move out any work of your own, then delete arcbake_batch.h and "
     "arcbake_batch.s and bake again"},
};

enum { BUNDLE_COUNT = sizeof BUNDLES / sizeof *BUNDLES };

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
    bool is_descriptor = strcmp(path, "/dev/stdin") == 0 || strcmp(path, "/dev/stderr") == 0 ||
                         starts_with(path, "/dev/fd/") || starts_with(path, "/proc/self/fd/");
    return is_descriptor || system_identify(path).kind == FILE_STREAM ? TO_STREAM : TO_FILE;
}

bool outputs_names_file(const char *path)
{
    return destination_of(path) == TO_FILE;
}

static const char *name_of(const output_format *row)
{
    return row->name;
}

static const char *name_if_from_bank(const output_format *row)
{
    return row->from_bank ? row->name : NULL;
}

static const char *extension_if_picture(const output_format *row)
{
    return row->paint ? row->extension : NULL;
}

/* `chosen` is what -f names, or null. */
static bool plan_file(outputs *self, const char *path, const output_format *chosen, diag *report)
{
    const char *extension = strrchr(system_base_name(path), '.');
    size_t stem = extension ? (size_t)(extension - path) : strlen(path);
    destination to = destination_of(path);
    const output_format *as = extension ? format_with_extension(extension) : NULL;
    as = as ? as : chosen;
    /* outputs_check has better words for a folder. */
    if (!as && to == TO_FILE && system_identify(path).kind != FILE_FOLDER)
        return diag_invalid(
            report, COMMAND_LINE,
            "the extension of %s names no format; change it, or give -f and one of %s", path,
            formats_list(name_of, "|", "|").text);
    as = as ? as : FORMATS[0];
    output item = {.to = to, .as = as, .write = as->write, .recognize = as->recognize};
    item.path = join_text(path, strlen(path), "", "");
    if (!add(self, item, report))
        return false;
    if (!as->header_suffix || item.to != TO_FILE)
        return true;
    output header = {join_text(path, stem, as->header_suffix, ""), .write = as->write_header,
                     .recognize = recognize_source};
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
        if (item->as == format_named("h") && is_written_beside_another(self, item->path)) {
            free(item->path);
            for (size_t later = i + 1; later < self->count; later++)
                self->items[later - 1] = self->items[later];
            self->count--;
        } else {
            i++;
        }
    }
}

/* Files of two releases may not fit each other, so if one file differs, none is written. */
static void plan_bundle(outputs *self, const bundle *code, const char *folder, diag *report)
{
    size_t first = self->count;
    const char *differing = NULL;
    for (const player_file *file = PLAYER_FILES;
         file < PLAYER_FILES + PLAYER_FILE_COUNT && !differing; file++) {
        if (!starts_with(file->name, code->prefix))
            continue;
        char *path = join_text(folder, strlen(folder), "/", file->name);
        if (!path || !contents_exist(path)) {
            add(self, (output){path, .text = file->text, .folder = folder, .bundle = code->name},
                report);
            continue;
        }
        if (!contents_equal(path, file->text))
            differing = file->name;
        free(path);
    }
    if (!differing)
        return;
    while (self->count > first)
        free(self->items[--self->count].path);
    diag_note(report, (place){folder, 0}, "%s %s differs from this arcbake's; %s", code->kept,
              differing, code->advice);
}

/* It comes last. Were it in place before the tables, a kill could leave old tables with a rule that
 * has lost the reason to bake them again. */
static void plan_depfile(outputs *self, const char *path, diag *report)
{
    output item = {join_text(path, strlen(path), "", ""), destination_of(path), .is_depfile = true};
    add(self, item, report);
}

bool outputs_plan(outputs *self, const request *asked, diag *report)
{
    const char *named = asked->given[OPTION_FORMAT];
    const output_format *chosen = named ? format_named(named) : NULL;
    if (named && !chosen)
        return diag_invalid(report, COMMAND_LINE, "-f is \"%s\": it must be one of %s",
                            diag_excerpt(named).text, formats_list(name_of, "|", "|").text);
    bool writes_code = false;
    for (size_t i = 0; i < BUNDLE_COUNT; i++)
        writes_code |= asked->given[BUNDLES[i].option] != NULL;
    self->bakes = !writes_code || asked->input_count || asked->output_count ||
                  choices_count(&asked->chosen.options) || asked->given[OPTION_CONFIG];
    if (self->bakes && !asked->output_count)
        plan_file(self, "-", chosen, report);
    for (size_t i = 0; i < asked->output_count; i++)
        plan_file(self, asked->outputs[i], chosen, report);
    drop_repeated_headers(self);
    for (size_t i = 0; i < BUNDLE_COUNT; i++)
        if (asked->given[BUNDLES[i].option])
            plan_bundle(self, &BUNDLES[i], asked->given[BUNDLES[i].option], report);
    if (asked->given[OPTION_DEPFILE])
        plan_depfile(self, asked->given[OPTION_DEPFILE], report);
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
        diag_warning(report, COMMAND_LINE, "%s shows only in a picture; add -o FILE%s, or drop it",
                     behind->png ? "--background" : "--grid",
                     formats_list(extension_if_picture, " or -o FILE", " or -o FILE").text);
}

void outputs_set_news(outputs *self, run_news news)
{
    for (size_t i = 0; i < self->count; i++)
        if (output_is_page(&self->items[i]))
            self->items[i].news = news;
}

static bool may_replace(const output *item)
{
    bool is_ours = item->is_depfile
                       ? depfile_recognize(item->path)
                       : !item->recognize || contents_match(item->path, item->recognize);
    return is_ours || contents_equal(item->path, "");
}

static file_identity identify_output(const output *item)
{
    return item->to == TO_STDOUT ? system_identify_stream(stdout) : system_identify(item->path);
}

static void check_output(const output *item, const inputs *read, diag *report)
{
    file_identity file = identify_output(item);
    const char *input = inputs_find(read, file);
    bool replaces = item->to == TO_FILE && file.kind == FILE_REGULAR;
    place where = {item->path, 0};
    if (input)
        diag_error(report, (place){input, 0},
                   "this input is also the output %s, and would be lost; write to another file",
                   item->path);
    else if (file.kind == FILE_FOLDER)
        diag_error(report, where, "this is a folder; give a file's name");
    else if (replaces && !may_replace(item))
        diag_error(report, where,
                   "arcbake did not write this file as %s, and will not overwrite it; move it, or "
                   "choose another name",
                   item->as           ? item->as->name
                   : item->is_depfile ? "a depfile"
                                      : "a header");
    else if (replaces && read->piped_digest && contents_digest(item->path) == read->piped_digest)
        diag_error(report, where,
                   "this output holds the input that was piped in, which would be lost; write to "
                   "another file");
    if (read->is_bank && item->as && !item->as->from_bank)
        diag_invalid(report, COMMAND_LINE,
                     "a bank reads back as %s, not as %s; bake that from the shot list",
                     formats_list(name_if_from_bank, ", ", " or ").text, item->as->name);
}

bool outputs_check(const outputs *self, const inputs *read, diag *report)
{
    size_t earlier_errors = report->errors;
    size_t to_stdout = 0;
    for (size_t i = 0; i < self->count; i++) {
        check_output(&self->items[i], read, report);
        to_stdout += self->items[i].to == TO_STDOUT;
    }
    if (to_stdout > 1)
        diag_invalid(report, COMMAND_LINE, "stdout is given twice as an output; keep one");
    return report->errors == earlier_errors;
}

bool outputs_check_tables(const outputs *self, const table_set *tables, diag *report)
{
    for (size_t i = 0; i < self->count; i++) {
        const output_format *as = self->items[i].as;
        if (as && as->accepts && !as->accepts(tables, report))
            return false;
    }
    return true;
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
        if (self->items[i].as && self->items[i].as->needs_settings)
            return true;
    return false;
}

void outputs_free(outputs *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->items[i].path);
    free(self->items);
    free(self->depfile_text);
}
