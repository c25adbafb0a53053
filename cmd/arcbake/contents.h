/* What an existing file holds. Of one that is not a regular, readable file, the answer is no. */
#ifndef ARCBAKE_CONTENTS_H
#define ARCBAKE_CONTENTS_H

#include "write/recognize.h"

/* Whether anything has this name, even a link that leads nowhere. */
bool contents_exist(const char *path);

/* Passes over a byte order mark and carriage returns, which an editor or git may have added. */
bool contents_equal(const char *path, const char *text);

bool contents_match(const char *path, recognizer *recognize);

/* The whole file as a string on the heap, or null. */
char *contents_text(const char *path);

/* The hash of the bytes, or 0 for a file that cannot be read. */
uint32_t contents_digest(const char *path);

#endif
