/* From any encoding to UTF-8, by the system's converter: iconv, or Windows' own calls. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/diag.h"
#include "base/source.h"

/* The encoding that the file's byte order mark names, or null if it has none. */
const char *encoding_of_bom(const source *file);

/* Makes a copy of `file` in UTF-8. The caller frees the copy's bytes, whatever the result. */
bool encoding_convert(const source *file, const char *encoding, source *copy, diag *report);

#endif
