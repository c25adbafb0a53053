#include "read/lists/sheet.h"

#include "base/array.h"
#include "base/word.h"

#include <string.h>

enum { CHUNK_BYTES = 4096 };

/* libcsv grows a field without bound; refusing it memory is the only way to stop it. */
static void *bounded_realloc(void *memory, size_t size)
{
    return size > MAX_CELL_BYTES + CHUNK_BYTES ? NULL : realloc(memory, size);
}

static bool make_room(sheet *self, size_t length)
{
    char *text = array_reserve(self->text, &self->text_capacity, self->text_size + length + 1, 1);
    if (text)
        self->text = text;
    size_t *starts =
        array_reserve(self->starts, &self->starts_capacity, self->cell_count + 1, sizeof *starts);
    if (starts)
        self->starts = starts;
    return text && starts;
}

/* A " that means "as above" is alone in its cell, so the text from one to the next starts and ends
 * at a cell's edge. A note may have a blank line at both ends. */
static bool lies_between_dittos(const char *text, char separator)
{
    if (!strchr(text, '\n') || !strchr(text, separator))
        return false;
    const char *last = text + strlen(text) - 1;
    while (*last == ' ')
        last--;
    char first = text[strspn(text, " ")];
    return first == separator ? *last == separator || *last == '\n'
                              : first == '\n' && *last == separator;
}

static void on_cell(void *bytes, size_t length, void *context)
{
    sheet *self = context;
    if (self->fault != ROW_CELLS)
        return;
    if (length > MAX_CELL_BYTES)
        self->fault = ROW_LONG_CELL;
    else if (self->cell_count == MAX_COLUMNS)
        self->fault = ROW_TOO_WIDE;
    else if (!make_room(self, length))
        self->fault = ROW_NO_MEMORY;
    if (self->fault != ROW_CELLS)
        return;
    char *cell = self->text + self->text_size;
    if (length)
        memcpy(cell, bytes, length);
    cell[length] = '\0';
    if (lies_between_dittos(cell, self->separator))
        self->ditto_column = self->cell_count + 1;
    self->starts[self->cell_count++] = (size_t)(word_trim(cell) - self->text);
    self->text_size += length + 1;
}

static void on_row(int terminator, void *context)
{
    (void)terminator;
    ((sheet *)context)->complete = true;
}

sheet sheet_open(const char *text, uint32_t line, char separator)
{
    sheet self = {.next = text, .next_line = line, .separator = separator};
    csv_init(&self.parser, 0);
    csv_set_delim(&self.parser, (unsigned char)separator);
    csv_set_realloc_func(&self.parser, bounded_realloc);
    return self;
}

static void feed_line(sheet *self)
{
    const char *at = self->next;
    self->next = strchr(at, '\n') + 1;
    self->next_line++;
    while (at < self->next && self->fault == ROW_CELLS) {
        size_t length = self->next - at < CHUNK_BYTES ? (size_t)(self->next - at) : CHUNK_BYTES;
        if (csv_parse(&self->parser, at, length, on_cell, on_row, self) != length)
            self->fault = csv_error(&self->parser) == CSV_EPARSE ? ROW_BAD_QUOTE : ROW_LONG_CELL;
        at += length;
    }
}

/* A strict row may span lines. A lenient one may not, or a stray quote would swallow rows. */
static row_status parse_row(sheet *self, const char *start, bool strict)
{
    self->next = start;
    self->next_line = self->line;
    self->cell_count = self->text_size = self->ditto_column = 0;
    self->complete = false;
    self->fault = ROW_CELLS;
    csv_set_opts(&self->parser, (unsigned char)(CSV_REPALL_NL | (strict ? CSV_STRICT : 0)));
    do
        feed_line(self);
    while (strict && !self->complete && self->fault == ROW_CELLS && *self->next);
    if (!self->complete && self->fault == ROW_CELLS)
        self->fault = ROW_BAD_QUOTE;
    csv_set_opts(&self->parser, 0);
    csv_fini(&self->parser, NULL, NULL, NULL);
    return self->fault;
}

bool sheet_is_formula_error(const char *cell)
{
    static const char *const ERRORS[] = {"#REF!",   "#N/A",     "#VALUE!",   "#DIV/0!",  "#NAME?",
                                         "#NUM!",   "#NULL!",   "#SPILL!",   "#CALC!",   "#ERROR!",
                                         "#BEZUG!", "#WERT!",   "#ZAHL!",    "#NV",      "#VALEUR!",
                                         "#NOM?",   "#NOMBRE!", "#N/D",      "#RIF!",    "#VALORE!",
                                         "#NOME?",  "#VALOR!",  "#VERW!",    "#WAARDE!", "#NAAM?",
                                         "#N/B",    "#FIELD!",  "#BLOCKED!", "#UNKNOWN!"};
    if (cell[0] != '#')
        return cell[0] == 'E' && strncmp(cell, "Err:5", 5) == 0;
    for (size_t i = 0; i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (strcmp(cell, ERRORS[i]) == 0)
            return true;
    /* Other languages' errors: one word with letters beyond ASCII, and a closing mark. */
    size_t length = strlen(cell);
    bool foreign = false;
    for (size_t i = 1; i < length; i++) {
        if (cell[i] == ' ' || cell[i] != to_upper(cell[i]))
            return false;
        foreign |= (unsigned char)cell[i] >= 0x80;
    }
    return foreign && (cell[length - 1] == '!' || cell[length - 1] == '?');
}

static bool is_blank(const sheet *self)
{
    for (size_t i = 0; i < self->cell_count; i++)
        if (*sheet_cell(self, i))
            return false;
    return true;
}

static row_status read_row(sheet *self)
{
    const char *start = self->next;
    self->start = start;
    self->line = self->next_line;
    bool hashed = start[strspn(start, " ")] == '#';
    row_status status = hashed ? ROW_BAD_QUOTE : parse_row(self, start, true);
    if (status == ROW_BAD_QUOTE || (status == ROW_LONG_CELL && self->next_line > self->line + 1)) {
        /* Only a field that spans lines can be too long here and an open quote below. */
        row_status strict_status = status;
        status = parse_row(self, start, false);
        if (status == ROW_BAD_QUOTE)
            status = strict_status;
    }
    const char *first = sheet_cell(self, 0);
    if ((hashed || (status == ROW_CELLS && first[0] == '#')) && !sheet_is_formula_error(first))
        return ROW_COMMENT;
    return status;
}

row_status sheet_next(sheet *self)
{
    for (;;) {
        for (; *self->next == '\n'; self->next++)
            self->next_line++;
        if (!*self->next)
            return ROW_END;
        row_status status = read_row(self);
        if (status != ROW_CELLS || !is_blank(self))
            return status;
    }
}

const char *sheet_cell(const sheet *self, size_t index)
{
    return index < self->cell_count ? self->text + self->starts[index] : "";
}

bool sheet_report(const sheet *self, row_status status, const char *file, diag *report)
{
    place where = {file, self->line};
    size_t column = self->cell_count + 1;
    if (status == ROW_BAD_QUOTE)
        return diag_error(report, where,
                          "column %zu opens a quote that is not closed; close it, and double any "
                          "quote inside the cell",
                          column);
    if (status == ROW_LONG_CELL)
        return diag_error(report, where,
                          "column %zu is over the limit of 64 KiB a cell; shorten it, or close "
                          "its quote",
                          column);
    if (status == ROW_TOO_WIDE)
        return diag_error(report, where, "the row is over the limit of %d columns; remove some",
                          MAX_COLUMNS);
    return diag_no_memory(report);
}

void sheet_close(sheet *self)
{
    csv_free(&self->parser);
    free(self->text);
    free(self->starts);
}
