#include "templates.h"

#include "base/limits.h"
#include "base/word.h"
#include "join.h"

#include <errno.h>
#include <stdlib.h>

/* Returns null, or the cause. A pipe or a device could block, or never end. */
static const char *read_template(template_files *self, template_file *added)
{
    if (added->identity.kind == FILE_FOLDER || added->identity.kind == FILE_STREAM)
        return "it is not a regular file";
    if (self->count == MAX_TEMPLATE_FILES)
        return "it is over the limit of 4096 templates a run";
    listener_tell(self->listener, added->path);
    FILE *stream = fopen(added->path, "rb");
    if (!stream)
        return strerror(errno);
    int error = whole_file_read(stream, &added->file);
    (void)fclose(stream);
    if (error)
        return strerror(error);
    if (self->bytes + added->file.size > MAX_INPUT_BYTES)
        return "it is over the limit of 64 MiB for a run's templates";
    self->count++;
    self->bytes += added->file.size;
    return NULL;
}

static void free_template(template_file *self)
{
    free(self->file.bytes);
    free(self->path);
    free(self);
}

const source *templates_find(const template_files *self, file_identity identity)
{
    for (const template_file *known = self->first; known; known = known->next)
        if (is_same_file(known->identity, identity))
            return &known->file;
    return NULL;
}

static char *path_beside(const char *file, const char *path)
{
    bool absolute = path[0] == '/' || (is_letter(path[0]) && path[1] == ':');
    return join_text(file, absolute ? 0 : (size_t)(system_base_name(file) - file), "", path);
}

const source *templates_open(void *context, const source *drawing, const char *path,
                             const char **cause)
{
    template_files *self = context;
    char *whole = path_beside(drawing->name, path);
    template_file *added = whole ? malloc(sizeof *added) : NULL;
    if (!added) {
        free(whole);
        *cause = strerror(ENOMEM);
        return NULL;
    }
    *added = (template_file){self->first, whole, {.name = whole}, system_identify(whole)};
    const source *known = templates_find(self, added->identity);
    *cause = known ? NULL : read_template(self, added);
    if (known || *cause) {
        free_template(added);
        return known;
    }
    self->first = added;
    return &added->file;
}

void templates_free(template_files *self)
{
    for (template_file *next; self->first; self->first = next) {
        next = self->first->next;
        free_template(self->first);
    }
}
