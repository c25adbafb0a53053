#include "read/lists/lost_rows.h"

#include "base/number.h"
#include "base/word.h"

#include <string.h>

/* Whether a line of a cell's text has a row's separators, with numbers between some of them. */
static bool holds_row(const char *text, char separator, size_t width)
{
    size_t cells = 1;
    size_t numbers = 0;
    for (; *text; text++) {
        if (*text == '\n') {
            cells = 1;
            numbers = 0;
        } else if (*text == separator) {
            cells++;
            size_t digits = strspn(text + 1, "0123456789.-");
            numbers += digits && text[digits + 1] == separator;
        }
        if (cells >= width && numbers >= 2)
            return true;
    }
    return false;
}

bool lost_rows_check_quotes(const sheet *row, const header *columns, place where, diag *report)
{
    if (row->next_line == row->line + 1)
        return true;
    for (size_t i = 0; i < row->cell_count; i++)
        if (i + 1 == row->ditto_column ||
            holds_row(sheet_cell(row, i), row->separator, columns->width))
            return diag_error(
                report, where,
                "the \" in column %zu opens a cell that swallows the rows down to "
                "line %lu; if it means \"as above\", write the value out or remove it",
                i + 1, (unsigned long)row->next_line - 1);
    return true;
}

/* A comment's cell as it was before the # was typed. */
static const char *uncommented(const sheet *comment, const column *at)
{
    const char *text = at ? sheet_cell(comment, at->index) : "";
    return at && at->index == 0 ? text + strspn(text, "# ") : text;
}

static bool has_number(const sheet *comment, const header *columns, field slot)
{
    number ignored;
    return number_parse(uncommented(comment, header_find(columns, slot)), &ignored);
}

static bool has_any_number(const sheet *comment, const header *columns)
{
    for (size_t i = 0; i < columns->known_count; i++)
        if (has_number(comment, columns, columns->known[i].slot))
            return true;
    return false;
}

void lost_rows_check_comment(const sheet *row, const header *columns, place where, diag *report)
{
    if (!header_starts_with_setting(columns) && row->cell_count == columns->width &&
        has_any_number(row, columns))
        diag_warning(report, where,
                     "column 1 starts with #, so this row is a comment; remove the # to bake it, "
                     "or remove the row");
}

bool lost_rows_starts_other_path(const sheet *comment, const header *columns, const char *name)
{
    const char *own = uncommented(comment, header_find(columns, (field){SET_NAME, 0}));
    bool has_x = has_number(comment, columns, (field){SET_FROM, 0});
    bool has_y = has_number(comment, columns, (field){SET_FROM, 1});
    if (*own && word_matches(own, name))
        return false;
    return has_x == has_y && (has_x || (*own && has_any_number(comment, columns)));
}
