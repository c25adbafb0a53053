/* Rows of a shot list that would be left out of the bake by accident. */
#ifndef READ_LISTS_LOST_ROWS_H
#define READ_LISTS_LOST_ROWS_H

#include "read/lists/header.h"

/* Refuses a row with a quoted cell that has swallowed the rows after it. */
bool lost_rows_check_quotes(const sheet *row, const header *columns, place where, diag *report);

/* Warns of a comment whose # may be part of a note in the first column, as in "#1 boss". */
void lost_rows_check_comment(const sheet *row, const header *columns, place where, diag *report);

/* Whether a comment would, without its #, start a path that is not called `name`. */
bool lost_rows_starts_other_path(const sheet *comment, const header *columns, const char *name);

#endif
