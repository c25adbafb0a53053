/* Diagnostics. Library code collects them here; the command prints them and picks the exit code. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include "base/limits.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __MINGW32__
#define PRINTF_DIALECT gnu_printf
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_DIALECT, format_at, (format_at) + 1)))

/* A null file is the command line; line 0 is the file as a whole. */
typedef struct {
    const char *file;
    uint32_t line;
} place;

#define COMMAND_LINE ((place){NULL, 0})

enum { DIAG_LINE_BYTES = 1024 };

typedef struct {
    bool strict; /* warnings count as errors */
    bool usage;  /* the command line itself is wrong */
    size_t errors, warnings, notes, line_count;
    char lines[3 * MAX_REPORTED][DIAG_LINE_BYTES];
} diag;

/* Each returns false, so that a caller can fail in one statement. diag_invalid is for a wrong
 * request, which on the command line is a usage error. */
PRINTF_LIKE(3) bool diag_error(diag *report, place where, const char *format, ...);
PRINTF_LIKE(3) bool diag_invalid(diag *report, place where, const char *format, ...);
PRINTF_LIKE(3) bool diag_warning(diag *report, place where, const char *format, ...);
bool diag_no_memory(diag *report);

/* A hint about what is most likely right as it is. It never fails a run. */
PRINTF_LIKE(3) void diag_note(diag *report, place where, const char *format, ...);

/* Whether there are more errors than will be shown, so that looking for others is wasted. */
static inline bool diag_full(const diag *report)
{
    return report->errors > MAX_REPORTED;
}

/* A point to go back to, which takes back all that was reported since. */
typedef struct {
    size_t errors, warnings, notes, line_count;
} diag_checkpoint;

diag_checkpoint diag_here(const diag *report);
void diag_rewind(diag *report, diag_checkpoint to);

/* A user's text, cut to a length that suits a message. */
typedef struct {
    char text[64];
} excerpt;

excerpt diag_excerpt(const char *text);

/* Copies text, spelling out control characters and invalid UTF-8 as \xNN. */
void diag_escape(char *out, size_t capacity, const char *text);

#endif
