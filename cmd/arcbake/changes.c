#include "changes.h"

#include "join.h"
#include "spec/array.h"
#include "spec/bytes.h"
#include "spec/limits.h"

#include <string.h>

/* A file's time may count whole seconds, or even twos, so a second save can leave it the same. For
 * this many polls after a change, the contents are compared whatever the time says. */
enum { DOUBTFUL_POLLS = 3000 / POLL_MILLISECONDS };

struct watched_file {
    char *path;
    file_version version;
    uint32_t digest; /* 0 for a file that cannot be read */
    unsigned doubtful_polls;
};

static uint32_t digest_of(const char *path)
{
    FILE *file = system_identify(path).kind == FILE_REGULAR ? system_open(path, "rb") : NULL;
    if (!file)
        return 0;
    uint32_t digest = HASH_START;
    char block[1 << 14];
    /* A longer input is refused, whatever the rest of it holds. */
    for (size_t total = 0, size = 1; size && total <= MAX_INPUT_BYTES; total += size) {
        size = fread(block, 1, sizeof block, file);
        digest = hash_bytes(digest, block, size);
    }
    (void)fclose(file);
    return digest;
}

void changes_add(void *context, const char *path)
{
    changes *self = context;
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(self->files[i].path, path) == 0)
            return;
    watched_file *files =
        array_reserve(self->files, &self->capacity, self->count + 1, sizeof *files);
    if (files)
        self->files = files;
    char *copy = files ? join_text(path, strlen(path), "", "") : NULL;
    self->is_out_of_memory |= !copy;
    if (!copy)
        return;
    file_version version = system_version(path);
    files[self->count++] = (watched_file){copy, version, digest_of(path), DOUBTFUL_POLLS};
}

static bool has_changed(watched_file *file)
{
    file_version version = system_version(file->path);
    if (memcmp(&version, &file->version, sizeof version) != 0)
        file->doubtful_polls = DOUBTFUL_POLLS;
    file->version = version;
    if (!file->doubtful_polls)
        return false;
    uint32_t before = file->digest;
    file->digest = digest_of(file->path);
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
