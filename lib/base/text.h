/* From a file's bytes to plain lines, however it was saved. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/diag.h"
#include "base/source.h"

/* Converts the file to UTF-8 if its byte order mark (BOM) names another encoding. The BOM is kept.
 */
bool text_apply_bom(source *file, diag *report);

/* Refuses a file with a zero byte, such as a picture, or UTF-16 that has no BOM. */
bool text_check_no_zero(const source *file, diag *report);

/* The first byte after any UTF-8 BOM and white space, or 0 if there is none. */
char text_first_byte(const source *file);

/* Rewrites a list or a config as plain lines: no BOM, one LF after each line, and a NUL after the
 * last. A file in a code page needs no converting, since its settings are all ASCII. */
bool text_decode(source *file, diag *report);

#endif
