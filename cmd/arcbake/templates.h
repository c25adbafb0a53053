/* The template files that Tiled maps name. Each is read once, when a map first asks for it. */
#ifndef ARCBAKE_TEMPLATES_H
#define ARCBAKE_TEMPLATES_H

#include "system.h"
#include "whole_file.h"

typedef struct template_file template_file;

struct template_file {
    template_file *next;
    char *path;
    source file;
    file_identity identity;
};

typedef struct {
    read_listener listener;
    template_file *first;
    size_t count, bytes;
} template_files;

/* A drawing's open_beside, with a template_files as its context. */
const source *templates_open(void *context, const source *drawing, const char *path,
                             const char **cause);

/* The template that is this file, or null. */
const source *templates_find(const template_files *self, file_identity identity);

void templates_free(template_files *self);

#endif
