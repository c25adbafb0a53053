/* A shot list's header: where it is, what separates its cells, and which setting each names. */
#ifndef SPEC_HEADER_H
#define SPEC_HEADER_H

#include "spec/settings.h"
#include "spec/sheet.h"
#include "spec/text.h"

typedef struct {
    size_t index;
    field slot;
} column;

typedef struct {
    size_t width; /* cells, known or not */
    column known[2 * SETTING_COUNT];
    size_t known_count;
    bool has_start; /* x0 and y0, without which a file has no legs */
} header;

/* Opens `rows` on the row after the header. The caller closes it, whatever the result. */
bool header_read(const source *file, sheet *rows, header *result, diag *report);

#endif
