/* Reading the config, the shot lists or a bank, whole, and remembering which files they were. */
#ifndef ARCBAKE_INPUTS_H
#define ARCBAKE_INPUTS_H

#include "options.h"
#include "spec/text.h"
#include "system.h"

typedef struct {
    source *files; /* decoded, unless one is a bank; the config comes last */
    file_identity *identities;
    size_t count; /* without the config */
    bool is_bank;
} inputs;

/* Reads the config into the request. The caller frees `self`, whatever the result. */
bool inputs_read(inputs *self, request *asked, diag *report);

/* The name of the input that is this file, or null. */
const char *inputs_find(const inputs *self, file_identity file);

void inputs_free(inputs *self);

#endif
