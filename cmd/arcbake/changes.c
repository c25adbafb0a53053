#include "changes.h"

#include "base/array.h"
#include "contents.h"
#include "join.h"

#include <string.h>

/* A file's time may count whole seconds, or even twos, so a second save can leave it the same. For
 * this many polls after a change, the contents are compared whatever the time says. */
enum { DOUBTFUL_POLLS = 3000 / POLL_MILLISECONDS };

struct watched_file {
    char *path;
    file_version version;
    uint32_t digest; /* 0 for a file that cannot be read */
    unsigned doubtful_polls;
    bool only_kind_matters;
    file_kind kind;
};

/* Finds a file's entry, or adds it. Returns null if memory ran out. */
static watched_file *entry_for(changes *self, const char *path, bool only_kind_matters)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->files[i].only_kind_matters == only_kind_matters &&
            strcmp(self->files[i].path, path) == 0)
            return &self->files[i];
    watched_file *files =
        array_reserve(self->files, &self->capacity, self->count + 1, sizeof *files);
    if (files)
        self->files = files;
    char *copy = files ? join_text(path, strlen(path), "", "") : NULL;
    self->is_out_of_memory |= !copy;
    if (!copy)
        return NULL;
    watched_file *file = &files[self->count++];
    *file = (watched_file){copy, .only_kind_matters = only_kind_matters};
    if (!only_kind_matters) {
        file->version = system_version(path);
        file->digest = contents_digest(path);
        file->doubtful_polls = DOUBTFUL_POLLS;
    }
    return file;
}

void changes_add(void *context, const char *path)
{
    entry_for(context, path, false);
}

void changes_expect(changes *self, const char *path, file_kind kind)
{
    watched_file *file = entry_for(self, path, true);
    if (file)
        file->kind = kind;
}

static bool has_changed_kind(watched_file *file)
{
    file_kind before = file->kind;
    file->kind = system_identify(file->path).kind;
    return file->kind != before;
}

static bool has_changed(watched_file *file)
{
    if (file->only_kind_matters)
        return has_changed_kind(file);
    file_version version = system_version(file->path);
    if (memcmp(&version, &file->version, sizeof version) != 0)
        file->doubtful_polls = DOUBTFUL_POLLS;
    file->version = version;
    if (!file->doubtful_polls)
        return false;
    uint32_t before = file->digest;
    file->digest = contents_digest(file->path);
    file->doubtful_polls = file->digest == before ? file->doubtful_polls - 1 : DOUBTFUL_POLLS;
    return file->digest != before;
}

bool changes_poll(changes *self)
{
    bool changed = false;
    for (size_t i = 0; i < self->count; i++)
        changed |= has_changed(&self->files[i]);
    return changed;
}

void changes_free(changes *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->files[i].path);
    free(self->files);
    *self = (changes){0};
}
