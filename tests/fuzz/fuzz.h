/* What the fuzz targets share. libFuzzer calls each target with one input at a time. */
#ifndef FUZZ_H
#define FUZZ_H

#include "bake/bake.h"
#include "read/paths.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy on the heap, of exactly this size, so that the sanitizer sees any overrun. */
source fuzz_source(const uint8_t *data, size_t size);

diag *fuzz_report(void);

/* Bakes, and writes every format that can hold the tables. Aborts unless the run either reports an
 * error or gives a bank that reads back. */
void fuzz_bake(const run_choices *chosen, const source *shot_list, diag *report);

/* Runs every writer that a bank can feed. */
void fuzz_write(const table_set *tables);

/* Reads a drawing, and aborts unless the reader either reports an error or keeps the promises of
 * drawing.h. What follows a form feed is the file of every template. */
void fuzz_drawing(bool (*read)(const source *, const drawing_sink *, diag *), const uint8_t *data,
                  size_t size);

#endif
