/* Reads the files that the command line names, and remembers which they were, so that no output
 * replaces one. */
#ifndef ARCBAKE_INPUTS_H
#define ARCBAKE_INPUTS_H

#include "base/text.h"
#include "options.h"
#include "templates.h"
#include "write/pictures/backdrop.h"

typedef struct {
    read_listener listener;
    source *files; /* prepared, unless one is a bank; the config and the background come last */
    file_identity *identities;
    size_t count;          /* not counting the config and the background */
    uint32_t piped_digest; /* of what came through a pipe, whose file is not known; or 0 */
    backdrop behind;
    bool is_bank;
    template_files templates;
} inputs;

/* Reads the config into the request. The caller frees `self`, whatever the result. */
bool inputs_read(inputs *self, request *asked, diag *report);

/* Likewise, for one shot list that is not yet a file. */
bool inputs_from_text(inputs *self, const char *name, const char *text, diag *report);

/* The name of the input that is this file, or null. */
const char *inputs_find(const inputs *self, file_identity file);

void inputs_free(inputs *self);

#endif
