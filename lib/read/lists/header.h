/* A shot list's header: where it is, what separates its cells, and which setting each names. */
#ifndef READ_LISTS_HEADER_H
#define READ_LISTS_HEADER_H

#include "base/text.h"
#include "read/lists/sheet.h"
#include "spec/settings.h"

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

/* A setting's column, or null. */
const column *header_find(const header *self, field slot);

static inline bool header_starts_with_setting(const header *self)
{
    return self->known[0].index == 0;
}

/* Opens `rows` on the row after the header. The caller closes it, whatever the result. */
bool header_read(const source *file, sheet *rows, header *result, diag *report);

#endif
