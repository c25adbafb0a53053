/* Whether 1,250 or 1.250 is a fraction or a thousand. A file's other numbers decide; where they
 * cannot, it is an error. */
#ifndef SPEC_MARKS_H
#define SPEC_MARKS_H

#include "spec/layer.h"

typedef struct {
    bool is_decimal; /* some number proves it */
    origin first_doubt;
    excerpt doubtful_text;
} mark_use;

typedef struct {
    mark_use point, comma;
} marks;

void marks_note(marks *self, number parsed, const char *text, origin from);

bool marks_check(const marks *self, char separator, diag *report);

#endif
