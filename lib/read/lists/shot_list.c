#include "read/lists/shot_list.h"

#include "base/word.h"
#include "read/lists/header.h"
#include "read/lists/lost_rows.h"
#include "read/lists/thousands.h"

#include <string.h>

typedef struct {
    sheet rows;
    header columns;
    text_span typed_header;
    decimal_signs decimals;
    choices row;
    place where;
    uint32_t hidden_start; /* the line of a first row that is commented out, until the next row */
    diag *report;
} reader;

static bool refuse_formula_error(const reader *self, size_t index)
{
    return diag_error(self->report, self->where,
                      "column %zu is %s, a spreadsheet's error; mend its formula and save again",
                      index + 1, diag_excerpt(sheet_cell(&self->rows, index)).text);
}

/* With commas even an empty extra cell counts, since a decimal comma pushes the others right. */
static bool check_width(const reader *self)
{
    size_t cells = self->rows.cell_count;
    bool commas = self->rows.separator == ',';
    while (!commas && cells > self->columns.width && !*sheet_cell(&self->rows, cells - 1))
        cells--;
    if (cells <= self->columns.width)
        return true;
    return diag_error(self->report, self->where,
                      "column %zu is past the header's last: the row has %zu cells for %zu "
                      "columns; %s",
                      self->columns.width + 1, cells, self->columns.width,
                      commas ? "write a decimal comma as a point, and quote a note that has a comma"
                             : "quote a note that has the separator in it");
}

static bool read_cell(reader *self, column at)
{
    const char *text = sheet_cell(&self->rows, at.index);
    if (!*text)
        return true;
    origin from = {self->where, SETTINGS[at.slot.id].columns[at.slot.part], at.index + 1};
    if (sheet_is_formula_error(text)) {
        self->row.given[at.slot.id][at.slot.part] = true;
        return refuse_formula_error(self, at.index);
    }
    number parsed;
    if (!choices_set_field(&self->row, at.slot, text, from, &parsed, self->report))
        return false;
    thousands_note(&self->decimals, parsed, text, from);
    return true;
}

static bool check_point(const reader *self, setting_id id)
{
    bool has_x = self->row.given[id][0];
    bool has_y = self->row.given[id][1];
    if (has_x == has_y)
        return true;
    return diag_error(self->report, self->where, "%s is given but %s is empty; fill in both",
                      SETTINGS[id].columns[has_y], SETTINGS[id].columns[has_x]);
}

static bool read_cells(reader *self)
{
    if (!lost_rows_check_quotes(&self->rows, &self->columns, self->where, self->report) ||
        !check_width(self))
        return false;
    bool valid = true;
    if (!header_starts_with_setting(&self->columns) &&
        sheet_is_formula_error(sheet_cell(&self->rows, 0)))
        valid = refuse_formula_error(self, 0);
    for (size_t i = 0; i < self->columns.known_count; i++)
        valid &= read_cell(self, self->columns.known[i]);
    valid &= check_point(self, SET_FROM);
    valid &= check_point(self, SET_TO);
    return valid && choices_check(&self->row, self->where, self->report);
}

static bool is_later_leg(const reader *self, const resolver *paths)
{
    return paths->open && self->columns.has_start && !choices_has(&self->row, SET_FROM) &&
           (!choices_has(&self->row, SET_NAME) ||
            word_equals(choices_name(&self->row, SET_NAME), resolver_row_name(paths)));
}

/* Whether the row is known to belong to a path that is not wanted. */
static bool is_left_out(const reader *self, const resolver *paths)
{
    const char *name = is_later_leg(self, paths)           ? resolver_row_name(paths)
                       : choices_has(&self->row, SET_NAME) ? choices_name(&self->row, SET_NAME)
                                                           : "";
    return choices_count(&self->row) && *name && !patterns_keep(paths->only, name);
}

static void read_comment(reader *self, const resolver *paths)
{
    lost_rows_check_comment(&self->rows, &self->columns, self->where, self->report);
    if (lost_rows_starts_other_path(&self->rows, &self->columns, resolver_row_name(paths)))
        self->hidden_start = self->rows.line;
}

/* A leg that repeats its path's name leaves no doubt about whose it is. */
static bool check_owner(const reader *self, const resolver *paths)
{
    if (!self->hidden_start || !is_later_leg(self, paths) || choices_has(&self->row, SET_NAME))
        return true;
    return diag_error(self->report, self->where,
                      "this leg's first row, on line %lu, is commented out, so it would join the "
                      "path before; start it with # too, or give it that path's name",
                      (unsigned long)self->hidden_start);
}

static text_span typed_row(const sheet *rows)
{
    return (text_span){rows->start, (size_t)(rows->next - 1 - rows->start)};
}

static void pass_row(const reader *self, resolver *paths, bool valid)
{
    if (is_later_leg(self, paths)) {
        resolver_add_leg(paths, &self->row, self->where, valid);
    } else {
        resolver_begin_path(paths, &self->row, self->where, valid);
        resolver_add_typed(paths, self->typed_header);
    }
    resolver_add_typed(paths, typed_row(&self->rows));
}

/* Returns how many rows said anything. */
static size_t read_rows(reader *self, resolver *paths)
{
    size_t count = 0;
    while (!paths->stopped && !diag_full(self->report)) {
        row_status status = sheet_next(&self->rows);
        self->where.line = self->rows.line;
        if (status == ROW_END)
            break;
        if (status == ROW_COMMENT) {
            read_comment(self, paths);
            continue;
        }
        memset(self->row.given, 0, sizeof self->row.given);
        diag_checkpoint before = diag_here(self->report);
        bool valid = status == ROW_CELLS
                         ? read_cells(self)
                         : sheet_report(&self->rows, status, self->where.file, self->report);
        if (valid && !choices_count(&self->row))
            continue;
        count++;
        valid = valid && check_owner(self, paths);
        self->hidden_start = 0;
        if (is_left_out(self, paths)) {
            diag_rewind(self->report, before);
            valid = false;
        }
        pass_row(self, paths, valid);
        if (status > ROW_BAD_QUOTE)
            break;
    }
    resolver_end_path(paths);
    return count;
}

void shot_list_read(const source *file, resolver *paths, diag *report)
{
    reader self = {.where = {file->name, 0}, .report = report};
    if (header_read(file, &self.rows, &self.columns, report)) {
        paths->has_no_legs = !self.columns.has_start;
        self.typed_header = typed_row(&self.rows);
        place header_place = {file->name, self.rows.line};
        if (!read_rows(&self, paths) && !paths->stopped)
            diag_warning(report, header_place, "no paths under this header; add a row for each");
        thousands_check(&self.decimals, self.rows.separator, report);
    }
    sheet_close(&self.rows);
}
