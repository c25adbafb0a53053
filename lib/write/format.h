/* What an output format is. Each has a file that defines one of these, and a row in formats.c.
 *
 * The names of tables are identifiers by now, so a writer need not escape them. */
#ifndef WRITE_FORMAT_H
#define WRITE_FORMAT_H

#include "write/pictures/backdrop.h"
#include "write/recognize.h"
#include "write/sink.h"

typedef void writer(const table_set *set, sink *out);

/* A writer of pictures, which may have something under the paths. */
typedef void painter(const table_set *set, const backdrop *behind, sink *out);

/* What a page says about the run that writes it. */
typedef struct {
    const diag *report;
    bool is_watched;
    const char *earlier_page; /* its paths are shown in place of the tables; or null */
} run_news;

typedef struct {
    const char *name; /* as -f takes it */
    const char *extension;
    const char *description; /* for --help, and for the line that says what was written */
    writer *write;
    painter *paint; /* in place of `write`, for a picture */
    /* As `paint`, with the run's errors, warnings and notes. Null if it cannot show them. */
    void (*paint_news)(const table_set *set, const backdrop *behind, const run_news *news,
                       sink *out);
    size_t (*rom_bytes)(const table_set *set); /* null if it does not go into a ROM */
    recognizer *recognize;                     /* null if its files have no signature */
    const char *header_suffix;                 /* null if it has no header beside it */
    writer *write_header;
    /* Refuses tables that the format cannot hold. Null if it holds any. */
    bool (*accepts)(const table_set *set, diag *report);
    bool needs_legs, needs_settings; /* the bake keeps these only when a format asks */
    bool from_bank;                  /* a bank can be read back in this format */
} output_format;

#endif
