/* Rows of cells from decoded text. libcsv does the parsing; this adds what it lacks: line numbers,
 * comments, limits, and tolerance for an inch mark in a note. */
#ifndef READ_LISTS_SHEET_H
#define READ_LISTS_SHEET_H

#include "base/diag.h"

#include <csv.h>

typedef enum {
    ROW_CELLS,
    ROW_COMMENT, /* its cells are there too, as far as they could be read */
    ROW_END,
    ROW_BAD_QUOTE,
    ROW_LONG_CELL,
    ROW_TOO_WIDE,
    ROW_NO_MEMORY,
} row_status;

typedef struct {
    const char *next; /* the text that is left */
    uint32_t next_line;
    char separator;
    /* The row just read. */
    const char *start; /* its text runs from here to the line end before `next` */
    uint32_t line;
    size_t cell_count;
    size_t ditto_column; /* where a lone " opens a cell that a later row's closes, or 0 */
    /* Private. */
    struct csv_parser parser;
    row_status fault;
    bool complete;
    char *text;
    size_t *starts;
    size_t text_size, text_capacity, starts_capacity;
} sheet;

/* `text` starts on line `line`, and must outlive the sheet. */
sheet sheet_open(const char *text, uint32_t line, char separator);

/* Reads the next row that has anything in it. After a fault, reading can go on with the next
 * line. */
row_status sheet_next(sheet *self);

/* A trimmed cell of the current row; empty past its end. */
const char *sheet_cell(const sheet *self, size_t index);

/* Reports a status from ROW_BAD_QUOTE on. Returns false. */
bool sheet_report(const sheet *self, row_status status, const char *file, diag *report);

/* Whether a cell holds what a spreadsheet shows for a broken formula, such as #REF!. */
bool sheet_is_formula_error(const char *cell);

void sheet_close(sheet *self);

#endif
