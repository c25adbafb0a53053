#include "spec/typed_rows.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How much of a row fits, in whole UTF-8 characters. */
static size_t fitting_length(text_span row)
{
    if (row.length <= TYPED_ROW_BYTES)
        return row.length;
    return utf8_cut(row.start, TYPED_ROW_BYTES + 1 - sizeof "...");
}

bool typed_rows_add(typed_rows **self, text_span row)
{
    if (!*self)
        *self = calloc(1, sizeof **self);
    typed_rows *typed = *self;
    if (!typed)
        return false;
    if (typed->count > TYPED_ROWS)
        return true;
    size_t length = typed->count < TYPED_ROWS ? fitting_length(row) : 0;
    size_t size = length + sizeof "...";
    char *copy = malloc(size);
    if (!copy)
        return false;
    memcpy(copy, row.start, length);
    (void)snprintf(copy + length, size - length, "%s", length < row.length ? "..." : "");
    typed->rows[typed->count++] = copy;
    return true;
}

bool typed_rows_copy(typed_rows **self, const typed_rows *from)
{
    for (size_t i = 0; from && i < from->count; i++)
        if (!typed_rows_add(self, (text_span){from->rows[i], strlen(from->rows[i])}))
            return false;
    return true;
}

void typed_rows_free(typed_rows *self)
{
    for (size_t i = 0; self && i < self->count; i++)
        free(self->rows[i]);
    free(self);
}
