#include "inputs.h"

#include "base/bytes.h"
#include "base/word.h"
#include "join.h"
#include "read/lists/config.h"
#include "read/readers.h"
#include "write/tables/bank.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The config and the background. */
enum { OPTION_FILES = 2 };

static bool read_all(FILE *stream, source *file, diag *report)
{
    place where = {file->name, 0};
    int error = whole_file_read(stream, file);
    if (error)
        return diag_error(report, where, "cannot read it: %s", strerror(error));
    return file->size <= whole_file_limit(file) ||
           diag_error(report, where, "it is over the limit of %zu MiB an input; split it",
                      whole_file_limit(file) >> 20);
}

static bool read_file(inputs *self, size_t index, const char *path, diag *report)
{
    bool is_stdin = strcmp(path, "-") == 0;
    source *file = &self->files[index];
    file->name = is_stdin ? "stdin" : path;
    listener_tell(self->listener, path);
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    if (!stream)
        return diag_error(report, (place){path, 0}, "cannot open it: %s; check the name",
                          strerror(errno));
    self->identities[index] = system_identify_stream(stream);
    bool read = read_all(stream, file, report);
    if (read && file->size && self->identities[index].kind == FILE_STREAM)
        self->piped_digest = hash_bytes(HASH_START, file->bytes, file->size);
    if (!is_stdin)
        (void)fclose(stream);
    return read;
}

static bool is_bank(const source *file)
{
    const char *extension = strrchr(file->name, '.');
    return bank_has_magic(file) || (extension && word_equals(extension, ".bin"));
}

static bool allocate(inputs *self, size_t count, diag *report)
{
    self->files = calloc(count + OPTION_FILES, sizeof *self->files);
    self->identities = calloc(count + OPTION_FILES, sizeof *self->identities);
    if (!self->files || !self->identities)
        return diag_no_memory(report);
    self->count = count;
    self->templates.listener = self->listener;
    return true;
}

bool inputs_from_text(inputs *self, const char *name, const char *text, diag *report)
{
    if (!allocate(self, 1, report))
        return false;
    source *file = &self->files[0];
    *file = (source){.name = name, .size = strlen(text)};
    file->bytes = join_text(text, file->size, "", "");
    if (!file->bytes)
        return diag_no_memory(report);
    readers_prepare(file, report);
    return !report->errors;
}

bool inputs_read(inputs *self, request *asked, diag *report)
{
    size_t count = asked->input_count;
    if (!allocate(self, count, report))
        return false;
    const char *config = asked->given[OPTION_CONFIG];
    if (config && read_file(self, count, config, report) &&
        text_decode(&self->files[count], report))
        config_read(&self->files[count], &asked->chosen.config, report);
    const char *background = asked->given[OPTION_BACKGROUND];
    if (background && read_file(self, count + 1, background, report))
        backdrop_take_png(&self->behind, &self->files[count + 1], report);
    self->behind.tile = asked->tile;
    for (size_t i = 0; i < count; i++) {
        if (!read_file(self, i, asked->inputs[i], report))
            continue;
        self->is_bank = is_bank(&self->files[i]);
        if (!self->is_bank)
            readers_prepare(&self->files[i], report);
        else if (asked->chosen.only.count)
            diag_invalid(
                report, COMMAND_LINE,
                "%s is a bank, which is read back whole; drop --only, or give the shot list",
                self->files[i].name);
        else if (count > 1)
            diag_invalid(report, COMMAND_LINE,
                         "%s is a bank, which is read back alone; drop the other inputs",
                         self->files[i].name);
        self->behind.under_drawing |= readers_choose(&self->files[i])->shapes != NULL;
    }
    return !report->errors;
}

const char *inputs_find(const inputs *self, file_identity file)
{
    for (size_t i = 0; file.kind == FILE_REGULAR && self->files && i < self->count + OPTION_FILES;
         i++)
        if (is_same_file(self->identities[i], file))
            return self->files[i].name;
    const source *template = templates_find(&self->templates, file);
    return template ? template->name : NULL;
}

void inputs_free(inputs *self)
{
    for (size_t i = 0; self->files && i < self->count + OPTION_FILES; i++)
        free(self->files[i].bytes);
    templates_free(&self->templates);
    free(self->files);
    free(self->identities);
}
