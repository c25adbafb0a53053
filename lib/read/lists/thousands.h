/* Whether 1,250 or 1.250 is a fraction or a thousand. A file's other numbers decide; where they
 * cannot, it is an error. */
#ifndef READ_LISTS_THOUSANDS_H
#define READ_LISTS_THOUSANDS_H

#include "spec/choices.h"

typedef struct {
    bool is_decimal; /* some number proves it */
    origin first_doubt;
    excerpt doubtful_text;
} sign_use;

typedef struct {
    sign_use point, comma;
} decimal_signs;

void thousands_note(decimal_signs *self, number parsed, const char *text, origin from);

bool thousands_check(const decimal_signs *self, char separator, diag *report);

#endif
