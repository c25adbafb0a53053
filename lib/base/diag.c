#include "base/diag.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The length of the printable character that starts here, or 0. */
static size_t printable_length(const unsigned char *at)
{
    if (at[0] < 0x80)
        return at[0] >= ' ' && at[0] != 0x7F;
    if (at[0] < 0xC2 || at[0] > 0xF4 || (at[0] == 0xC2 && at[1] < 0xA0))
        return 0;
    size_t length = at[0] < 0xE0 ? 2 : at[0] < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

void diag_escape(char *out, size_t capacity, const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    size_t used = 0;
    while (*at && used + sizeof "\\xNN" < capacity) {
        size_t length = printable_length(at);
        if (length) {
            memcpy(out + used, at, length);
            used += length;
            at += length;
        } else {
            used += (size_t)snprintf(out + used, capacity - used, "\\x%02X", *at++);
        }
    }
    out[used] = '\0';
}

excerpt diag_excerpt(const char *text)
{
    excerpt result;
    size_t room = sizeof result.text - sizeof "...";
    size_t length = 0;
    while (length < room && text[length])
        length++;
    bool cut = text[length] != '\0';
    if (cut)
        length = utf8_cut(text, length);
    (void)snprintf(result.text, sizeof result.text, "%.*s%s", (int)length, text, cut ? "..." : "");
    return result;
}

typedef enum { ERROR, WARNING, NOTE } severity;

__attribute__((format(PRINTF_DIALECT, 4, 0))) static void
add(diag *report, severity level, place where, const char *format, va_list arguments)
{
    static const char *const WORDS[] = {"error", "warning", "note"};
    size_t *const counts[] = {&report->errors, &report->warnings, &report->notes};
    if (++*counts[level] > MAX_REPORTED)
        return;
    char line_number[16] = "";
    if (where.line)
        (void)snprintf(line_number, sizeof line_number, ":%lu", (unsigned long)where.line);
    char line[DIAG_LINE_BYTES];
    size_t used =
        (size_t)snprintf(line, sizeof line, "%.500s%s: %s: ", where.file ? where.file : "arcbake",
                         line_number, WORDS[level]);
    (void)vsnprintf(line + used, sizeof line - used, format, arguments);
    diag_escape(report->lines[report->line_count++], DIAG_LINE_BYTES, line);
}

#define ADD(report, level, where, format)                                                          \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        add(report, level, where, format, arguments);                                              \
        va_end(arguments);                                                                         \
    } while (0)

bool diag_error(diag *report, place where, const char *format, ...)
{
    ADD(report, ERROR, where, format);
    return false;
}

bool diag_invalid(diag *report, place where, const char *format, ...)
{
    report->usage |= !where.file;
    ADD(report, ERROR, where, format);
    return false;
}

bool diag_warning(diag *report, place where, const char *format, ...)
{
    ADD(report, report->strict ? ERROR : WARNING, where, format);
    return false;
}

void diag_note(diag *report, place where, const char *format, ...)
{
    ADD(report, NOTE, where, format);
}

bool diag_no_memory(diag *report)
{
    return diag_error(report, COMMAND_LINE, "out of memory; bake fewer paths in one run");
}

diag_checkpoint diag_here(const diag *report)
{
    return (diag_checkpoint){report->errors, report->warnings, report->notes, report->line_count};
}

void diag_rewind(diag *report, diag_checkpoint to)
{
    report->errors = to.errors;
    report->warnings = to.warnings;
    report->notes = to.notes;
    report->line_count = to.line_count;
}
