/* Reading the config, shot lists, drawings and their templates, or a bank, whole, and remembering
 * which files they were. */
#ifndef ARCBAKE_INPUTS_H
#define ARCBAKE_INPUTS_H

#include "emit/backdrop.h"
#include "options.h"
#include "spec/text.h"
#include "system.h"

typedef struct template_file template_file;

/* Is told each file's name just before the file is read. */
typedef struct {
    void (*hear)(void *context, const char *path); /* null for none */
    void *context;
} read_listener;

typedef struct {
    read_listener listener;
    source *files; /* prepared, unless one is a bank; the config and the background come last */
    file_identity *identities;
    size_t count; /* without those two */
    backdrop behind;
    bool is_bank;
    template_file *templates;
    size_t template_count, template_bytes;
} inputs;

/* Reads the config into the request. The caller frees `self`, whatever the result. */
bool inputs_read(inputs *self, request *asked, diag *report);

/* Likewise, for one shot list that is not yet a file. */
bool inputs_from_text(inputs *self, const char *name, const char *text, diag *report);

/* A drawing's open_beside, with the inputs as its context. Each file is read once. */
const source *inputs_open_template(void *context, const source *drawing, const char *path,
                                   const char **cause);

/* The name of the input that is this file, or null. */
const char *inputs_find(const inputs *self, file_identity file);

void inputs_free(inputs *self);

#endif
