#include "spec/shot_list.h"

#include "spec/header.h"
#include "spec/thousands.h"
#include "spec/word.h"

#include <string.h>

typedef struct {
    sheet rows;
    header columns;
    decimal_signs decimals;
    layer row;
    place where;
    diag *report;
} reader;

static bool refuse_formula_error(const reader *self, size_t index)
{
    return diag_error(self->report, self->where,
                      "column %zu is %s, a spreadsheet's error; mend its formula and save again",
                      index + 1, diag_excerpt(sheet_cell(&self->rows, index)).text);
}

static bool starts_with_setting(const reader *self)
{
    return self->columns.known[0].index == 0;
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
    if (!layer_set_field(&self->row, at.slot, text, from, &parsed, self->report))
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
    if (!check_width(self))
        return false;
    bool valid = true;
    if (!starts_with_setting(self) && sheet_is_formula_error(sheet_cell(&self->rows, 0)))
        valid = refuse_formula_error(self, 0);
    for (size_t i = 0; i < self->columns.known_count; i++)
        valid &= read_cell(self, self->columns.known[i]);
    valid &= check_point(self, SET_FROM);
    valid &= check_point(self, SET_TO);
    return valid && layer_check(&self->row, self->where, self->report);
}

static bool is_later_leg(const reader *self, const resolver *paths)
{
    return paths->open && self->columns.has_start && !layer_has(&self->row, SET_FROM) &&
           (!layer_has(&self->row, SET_NAME) ||
            word_equals(self->row.name, resolver_row_name(paths)));
}

/* Whether the row is known to belong to a path that is not wanted. */
static bool is_left_out(const reader *self, const resolver *paths)
{
    const char *name = is_later_leg(self, paths)         ? resolver_row_name(paths)
                       : layer_has(&self->row, SET_NAME) ? self->row.name
                                                         : "";
    return layer_count(&self->row) && *name && !patterns_keep(paths->only, name);
}

/* Where the first column holds notes, "#1" may well be a note and not a comment's mark. */
static void warn_if_row_is_lost(const reader *self)
{
    if (starts_with_setting(self) || self->rows.cell_count != self->columns.width)
        return;
    for (size_t i = 0; i < self->columns.known_count; i++) {
        number ignored;
        if (number_parse(sheet_cell(&self->rows, self->columns.known[i].index), &ignored)) {
            diag_warning(self->report, self->where,
                         "column 1 starts with #, so this row is a comment; remove the # to bake "
                         "it, or remove the row");
            return;
        }
    }
}

/* A lone " that means "as above" opens a quoted cell, which runs on to the next such mark. */
static void note_swallowed_rows(const reader *self)
{
    for (size_t i = 0; i < self->rows.cell_count; i++) {
        size_t separators = 0;
        for (const char *at = sheet_cell(&self->rows, i);
             *at && separators + 1 < self->columns.width; at++)
            separators = *at == '\n' ? 0 : separators + (*at == self->rows.separator);
        if (separators && separators + 1 == self->columns.width)
            diag_note(self->report, self->where,
                      "the quoted cell in column %zu swallows what look like rows, so they are "
                      "not baked; if its \" is a ditto mark, remove it",
                      i + 1);
    }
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
            warn_if_row_is_lost(self);
            continue;
        }
        memset(self->row.given, 0, sizeof self->row.given);
        self->row.name[0] = '\0';
        diag_mark before = diag_here(self->report);
        bool valid = status == ROW_CELLS
                         ? read_cells(self)
                         : sheet_report(&self->rows, status, self->where.file, self->report);
        if (status == ROW_CELLS && self->rows.next_line > self->rows.line + 1)
            note_swallowed_rows(self);
        if (valid && !layer_count(&self->row))
            continue;
        count++;
        if (is_left_out(self, paths)) {
            diag_rewind(self->report, before);
            valid = false;
        }
        if (is_later_leg(self, paths))
            resolver_add_leg(paths, &self->row, self->where, valid);
        else
            resolver_begin_path(paths, &self->row, self->where, valid);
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
        place header_place = {file->name, self.rows.line};
        if (!read_rows(&self, paths) && !paths->stopped)
            diag_warning(report, header_place, "no paths under this header; add a row for each");
        thousands_check(&self.decimals, self.rows.separator, report);
    }
    sheet_close(&self.rows);
}
