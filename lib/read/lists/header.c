#include "read/lists/header.h"

#include "base/word.h"
#include "spec/choices.h"
#include "spec/misspelt.h"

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

const column *header_find(const header *self, field slot)
{
    for (size_t i = 0; i < self->known_count; i++)
        if (self->known[i].slot.id == slot.id && self->known[i].slot.part == slot.part)
            return &self->known[i];
    return NULL;
}

/* A heading such as "heigth" is no misspelling if there is a height column too. */
static bool check_unknown(const header *self, const char *cell, size_t index, place where,
                          diag *report)
{
    if (sheet_is_formula_error(cell))
        return diag_error(report, where,
                          "column %zu is headed %s, a spreadsheet's error; mend its formula",
                          index + 1, diag_excerpt(cell).text);
    field meant = {0};
    if (setting_find_option(cell, &meant.id))
        return header_find(self, meant) || header_find(self, (field){meant.id, 1}) ||
               diag_error(
                   report, where,
                   "column %zu (%s) is a setting that takes two columns, %s and %s; " IF_OWN_COLUMN,
                   index + 1, diag_excerpt(cell).text, SETTINGS[meant.id].columns[0],
                   SETTINGS[meant.id].columns[1]);
    bool reserved = misspelt_is_reserved(cell);
    if (misspelt_setting(cell, &meant) && (reserved || !header_find(self, meant)))
        return diag_error(
            report, where, "column %zu (%s) is not a setting; did you mean %s? Or, " IF_OWN_COLUMN,
            index + 1, diag_excerpt(cell).text, SETTINGS[meant.id].columns[meant.part]);
    return !reserved ||
           diag_error(report, where,
                      "column %zu (%s) starts with leg_ but is none of the settings in arcbake "
                      "--help; " IF_OWN_COLUMN,
                      index + 1, diag_excerpt(cell).text);
}

/* Finds the settings that a header spells as stored lists do. Beside leg_wave, a column called
 * wave is the user's own. */
static void find_stored(const sheet *rows, bool stored[SETTING_COUNT])
{
    for (setting_id id = 0; id < SETTING_COUNT; id++)
        for (size_t i = 0; i < rows->cell_count; i++)
            stored[id] |= setting_is_stored_column(sheet_cell(rows, i), id);
}

static bool add_column(header *self, const sheet *rows, column added, place where, diag *report)
{
    const setting *about = &SETTINGS[added.slot.id];
    if (about->scope == SCOPE_RUN)
        return diag_error(report, where,
                          "column %zu (%s) is a setting for the whole run; give --%s as an option "
                          "or in a config",
                          added.index + 1, diag_excerpt(sheet_cell(rows, added.index)).text,
                          about->option);
    const column *earlier = header_find(self, added.slot);
    if (earlier)
        return diag_error(report, where, "column %zu (%s) repeats column %zu; keep one",
                          added.index + 1, about->columns[added.slot.part], earlier->index + 1);
    self->known[self->known_count++] = added;
    return true;
}

static bool check_point(const header *self, setting_id id, place where, diag *report)
{
    bool has_x = header_find(self, (field){id, 0});
    bool has_y = header_find(self, (field){id, 1});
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
    bool stored[SETTING_COUNT] = {0};
    find_stored(rows, stored);
    field slot;
    for (size_t i = 0; i < rows->cell_count; i++) {
        const char *cell = sheet_cell(rows, i);
        if (setting_find_column(cell, &slot) &&
            stored[slot.id] == setting_is_stored_column(cell, slot.id))
            valid &= add_column(self, rows, (column){i, slot}, where, report);
    }
    for (size_t i = 0; i < rows->cell_count; i++)
        if (*sheet_cell(rows, i) && !setting_find_column(sheet_cell(rows, i), &slot))
            valid &= check_unknown(self, sheet_cell(rows, i), i, where, report);
    self->has_start = header_find(self, (field){SET_FROM, 0});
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

/* Whether a row has text for a name, and numbers under two settings. */
static bool looks_like_path(const header *self, const sheet *row)
{
    size_t numbers = 0;
    for (size_t i = 0; i < self->known_count; i++) {
        number ignored;
        bool is_number = number_parse(sheet_cell(row, self->known[i].index), &ignored);
        if (is_number && self->known[i].slot.id == SET_NAME)
            return false;
        numbers += is_number;
    }
    return numbers >= 2;
}

/* Sorting a sheet can leave its header below some of its paths. */
static bool check_titles(const header *self, sheet above, place where, diag *report)
{
    bool valid = true;
    for (row_status status = sheet_next(&above); above.line < where.line;
         status = sheet_next(&above))
        if (status == ROW_CELLS && looks_like_path(self, &above))
            valid = diag_error(report, (place){where.file, above.line},
                               "this row looks like a path but stands above the header; move it "
                               "below, or start it with #");
    sheet_close(&above);
    return valid;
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
    for (row_status status = sheet_next(rows); rows->line < best.line; status = sheet_next(rows))
        if (status > ROW_BAD_QUOTE)
            return sheet_report(rows, status, file->name, report);
    return map_columns(result, rows, file->name, report) &&
           check_titles(result, sheet_open(text, line, best.separator),
                        (place){file->name, best.line}, report);
}
