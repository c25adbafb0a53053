#include "inputs.h"

#include "bake/bank.h"
#include "bake/readers.h"
#include "join.h"
#include "spec/config.h"
#include "spec/word.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_BYTES = 1 << 12 };

/* The config and the background. */
enum { OPTION_FILES = 2 };

struct template_file {
    template_file *next;
    char *path;
    source file;
    file_identity identity;
};

/* Whatever arcbake can write as a bank, it can read back. */
static size_t limit_of(const source *file)
{
    return bank_has_magic(file) ? BANK_MAX_BYTES : MAX_INPUT_BYTES;
}

/* Reads to the end, or to a byte past the limit. Returns 0 or an errno. */
static int read_bytes(FILE *stream, source *file)
{
    for (size_t capacity = FIRST_READ_BYTES;;) {
        char *bytes = realloc(file->bytes, capacity);
        if (!bytes)
            return ENOMEM;
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
        if (ferror(stream))
            return errno;
        size_t limit = limit_of(file);
        if (file->size < capacity || file->size > limit)
            return 0;
        capacity = capacity * 2 > limit ? limit + 1 : capacity * 2;
    }
}

static bool read_all(FILE *stream, source *file, diag *report)
{
    place where = {file->name, 0};
    int error = read_bytes(stream, file);
    if (error)
        return diag_error(report, where, "cannot read it: %s", strerror(error));
    return file->size <= limit_of(file) ||
           diag_error(report, where, "it is over the limit of %zu MiB an input; split it",
                      limit_of(file) >> 20);
}

static void announce(const inputs *self, const char *path)
{
    if (self->listener.hear)
        self->listener.hear(self->listener.context, path);
}

static bool read_file(inputs *self, size_t index, const char *path, diag *report)
{
    bool is_stdin = strcmp(path, "-") == 0;
    source *file = &self->files[index];
    file->name = is_stdin ? "stdin" : path;
    announce(self, path);
    FILE *stream = is_stdin ? stdin : system_open(path, "rb");
    if (!stream)
        return diag_error(report, (place){path, 0}, "cannot open it: %s; check the name",
                          strerror(errno));
    self->identities[index] = system_identify_stream(stream);
    bool read = read_all(stream, file, report);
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
        config_read(&self->files[count], &asked->layers.config, report);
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
        else if (asked->layers.only.count)
            diag_invalid(
                report, COMMAND_LINE,
                "%s is a bank, which is read back whole; drop --only, or give the shot list",
                self->files[i].name);
        else if (count > 1)
            diag_invalid(report, COMMAND_LINE,
                         "%s is a bank, which is read back alone; drop the other inputs",
                         self->files[i].name);
        self->behind.under_drawing |= readers_is_drawing(&self->files[i]);
    }
    return !report->errors;
}

/* Returns null, or the cause. A pipe or a device could block, or never end. */
static const char *read_template(inputs *self, template_file *added)
{
    if (added->identity.kind == FILE_FOLDER || added->identity.kind == FILE_STREAM)
        return "it is not a regular file";
    if (self->template_count == MAX_TEMPLATE_FILES)
        return "it is over the limit of 4096 templates a run";
    announce(self, added->path);
    FILE *stream = system_open(added->path, "rb");
    if (!stream)
        return strerror(errno);
    int error = read_bytes(stream, &added->file);
    (void)fclose(stream);
    if (error)
        return strerror(error);
    if (self->template_bytes + added->file.size > MAX_INPUT_BYTES)
        return "it is over the limit of 64 MiB for a run's templates";
    self->template_count++;
    self->template_bytes += added->file.size;
    return NULL;
}

static void free_template(template_file *self)
{
    free(self->file.bytes);
    free(self->path);
    free(self);
}

static const source *find_template(const inputs *self, file_identity identity)
{
    for (const template_file *known = self->templates; known; known = known->next)
        if (is_same_file(known->identity, identity))
            return &known->file;
    return NULL;
}

static char *path_beside(const char *file, const char *path)
{
    bool absolute = path[0] == '/' || (is_letter(path[0]) && path[1] == ':');
    return join_text(file, absolute ? 0 : (size_t)(system_base_name(file) - file), "", path);
}

const source *inputs_open_template(void *context, const source *drawing, const char *path,
                                   const char **cause)
{
    inputs *self = context;
    char *whole = path_beside(drawing->name, path);
    template_file *added = whole ? malloc(sizeof *added) : NULL;
    if (!added) {
        free(whole);
        *cause = strerror(ENOMEM);
        return NULL;
    }
    *added = (template_file){self->templates, whole, {.name = whole}, system_identify(whole)};
    const source *known = find_template(self, added->identity);
    *cause = known ? NULL : read_template(self, added);
    if (known || *cause) {
        free_template(added);
        return known;
    }
    self->templates = added;
    return &added->file;
}

const char *inputs_find(const inputs *self, file_identity file)
{
    for (size_t i = 0; file.kind == FILE_REGULAR && self->files && i < self->count + OPTION_FILES;
         i++)
        if (is_same_file(self->identities[i], file))
            return self->files[i].name;
    const source *template = find_template(self, file);
    return template ? template->name : NULL;
}

void inputs_free(inputs *self)
{
    for (size_t i = 0; self->files && i < self->count + OPTION_FILES; i++)
        free(self->files[i].bytes);
    for (template_file *next; self->templates; self->templates = next) {
        next = self->templates->next;
        free_template(self->templates);
    }
    free(self->files);
    free(self->identities);
}
