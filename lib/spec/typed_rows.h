/* A path's rows as the user typed them, to be shown beside it: the header, and then its own. */
#ifndef SPEC_TYPED_ROWS_H
#define SPEC_TYPED_ROWS_H

#include <stdbool.h>
#include <stddef.h>

/* A longer row is cut and ends in "...". Further rows become one row of "...". */
enum { TYPED_ROW_BYTES = 500, TYPED_ROWS = 32 };

typedef struct {
    char *rows[TYPED_ROWS + 1];
    size_t count;
} typed_rows;

/* Part of a file's text, with no NUL at its end. */
typedef struct {
    const char *start;
    size_t length;
} text_span;

/* Both return false when memory runs out. A null `*self` has no rows yet. */
bool typed_rows_add(typed_rows **self, text_span row);
bool typed_rows_copy(typed_rows **self, const typed_rows *from);

void typed_rows_free(typed_rows *self);

#endif
