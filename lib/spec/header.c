#include "spec/header.h"

#include "spec/layer.h"
#include "spec/word.h"

#include <string.h>

enum { ROWS_SEARCHED = 100, SURE = 1000 };

typedef struct {
    char separator;
    uint32_t line;
    unsigned score;
} candidate;

/* Reads Excel's "sep=;" line, which a second save may have quoted or padded with empty cells. */
static char declared_separator(const char *text)
{
    text += *text == '"';
    for (const char *expected = "sep="; *expected; expected++)
        if (to_lower(*text++) != *expected)
            return 0;
    return (char)(*text == '\n' || *text == '"' ? 0 : *text);
}

/* A lone "#" is a common heading for row numbers. */
static bool may_be_header(const sheet *rows, row_status status)
{
    return status == ROW_CELLS || (status == ROW_COMMENT && strcmp(sheet_cell(rows, 0), "#") == 0);
}

/* A title may hold a setting's name by chance, but not both of a target's columns. */
static unsigned score_row(const sheet *rows)
{
    bool seen[SETTING_COUNT][2] = {0};
    unsigned score = 0;
    for (size_t i = 0; i < rows->cell_count; i++) {
        field slot;
        const char *cell = sheet_cell(rows, i);
        if (is_letter(*cell) && setting_find_column(cell, &slot) && !seen[slot.id][slot.part]) {
            seen[slot.id][slot.part] = true;
            score++;
        }
    }
    return seen[SET_TO][0] && seen[SET_TO][1] ? SURE : score;
}

static void search(const char *text, uint32_t line, char separator, candidate *best)
{
    sheet rows = sheet_open(text, line, separator);
    for (unsigned searched = 0; searched < ROWS_SEARCHED;) {
        row_status status = sheet_next(&rows);
        if (status == ROW_END || (best->score == SURE && rows.line > best->line))
            break;
        searched += status != ROW_COMMENT;
        unsigned score = may_be_header(&rows, status) ? score_row(&rows) : 0;
        if (score > best->score || (score == best->score && rows.line < best->line))
            *best = (candidate){separator, rows.line, score};
    }
    sheet_close(&rows);
}

static void warn_if_data(const sheet *rows, const char *file, diag *report)
{
    size_t numbers = 0;
    number ignored;
    for (size_t i = 0; i < rows->cell_count; i++)
        numbers += number_parse(sheet_cell(rows, i), &ignored);
    if (numbers >= 2)
        diag_warning(report, (place){file, rows->line},
                     "this row has numbers but stands above the header, so it is ignored; move it "
                     "below, or start it with #");
}

static bool check_unknown(const char *cell, size_t index, place where, diag *report)
{
    if (sheet_is_formula_error(cell))
        return diag_error(report, where,
                          "column %zu is headed %s, a spreadsheet's error; mend its formula",
                          index + 1, diag_excerpt(cell).text);
    setting_id id;
    const char *meant = setting_suggest_column(cell);
    const char *resembled = meant ? NULL : setting_suggest_prefixed(cell);
    if (setting_find_option(cell, &id) && setting_parts(id) == 2)
        diag_warning(report, where, "column %zu (%s) is ignored; that setting takes two, %s and %s",
                     index + 1, diag_excerpt(cell).text, SETTINGS[id].columns[0],
                     SETTINGS[id].columns[1]);
    else if (meant)
        diag_warning(report, where, "column %zu (%s) is ignored; did you mean %s?", index + 1,
                     diag_excerpt(cell).text, meant);
    else if (resembled)
        diag_note(report, where, "%s is ignored: did you mean %s?", diag_excerpt(cell).text,
                  resembled);
    return true;
}

static const column *find_known(const header *self, field slot)
{
    for (size_t i = 0; i < self->known_count; i++)
        if (self->known[i].slot.id == slot.id && self->known[i].slot.part == slot.part)
            return &self->known[i];
    return NULL;
}

static bool add_column(header *self, const char *cell, size_t index, place where, diag *report)
{
    field slot;
    if (!setting_find_column(cell, &slot))
        return check_unknown(cell, index, where, report);
    const setting *about = &SETTINGS[slot.id];
    if (about->scope == SCOPE_RUN)
        return diag_error(report, where,
                          "column %zu (%s) is a setting for the whole run; give --%s as an option "
                          "or in a config",
                          index + 1, diag_excerpt(cell).text, about->option);
    const column *earlier = find_known(self, slot);
    if (earlier)
        return diag_error(report, where, "column %zu (%s) repeats column %zu; keep one", index + 1,
                          about->columns[slot.part], earlier->index + 1);
    self->known[self->known_count++] = (column){index, slot};
    return true;
}

static bool check_point(const header *self, setting_id id, place where, diag *report)
{
    bool has_x = find_known(self, (field){id, 0});
    bool has_y = find_known(self, (field){id, 1});
    if (has_x == has_y)
        return true;
    return diag_error(report, where, "the header has %s but no %s; add that column",
                      SETTINGS[id].columns[has_y], SETTINGS[id].columns[has_x]);
}

static bool map_columns(header *self, const sheet *rows, const char *file, diag *report)
{
    place where = {file, rows->line};
    bool valid = true;
    *self = (header){.width = rows->cell_count};
    for (size_t i = 0; i < rows->cell_count; i++)
        if (*sheet_cell(rows, i))
            valid &= add_column(self, sheet_cell(rows, i), i, where, report);
    self->has_start = find_known(self, (field){SET_FROM, 0});
    valid &= check_point(self, SET_FROM, where, report);
    valid &= check_point(self, SET_TO, where, report);
    return valid;
}

static bool report_no_header(sheet *rows, const char *file, diag *report)
{
    row_status status = sheet_next(rows);
    if (status > ROW_END)
        return sheet_report(rows, status, file, report);
    return diag_error(report, (place){file, 1},
                      "no header: a shot list starts with a row of column names such as "
                      "name,x0,y0,x1,y1, with commas, semicolons or tabs between");
}

bool header_read(const source *file, sheet *rows, header *result, diag *report)
{
    const char *text = file->bytes;
    uint32_t line = 1;
    char declared[] = {declared_separator(text), '\0'};
    if (*declared) {
        text = strchr(text, '\n') + 1;
        line++;
    }
    const char *separators = *declared ? declared : ",;\t|";
    candidate best = {.separator = *separators};
    for (; *separators; separators++)
        search(text, line, *separators, &best);

    *rows = sheet_open(text, line, best.separator);
    if (!best.score)
        return report_no_header(rows, file->name, report);
    for (row_status status = sheet_next(rows); rows->line < best.line; status = sheet_next(rows)) {
        if (status == ROW_CELLS)
            warn_if_data(rows, file->name, report);
        else if (status > ROW_BAD_QUOTE)
            return sheet_report(rows, status, file->name, report);
    }
    return map_columns(result, rows, file->name, report);
}
