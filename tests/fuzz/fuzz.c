#include "fuzz.h"

#include "write/formats.h"
#include "write/tables/bank.h"

#include <stdlib.h>
#include <string.h>

/* Larger runs are baked but not written, to leave the time for more inputs. */
enum { LARGEST_WRITTEN = 8192 };

source fuzz_source(const uint8_t *data, size_t size)
{
    char *bytes = malloc(size ? size : 1);
    if (!bytes)
        abort();
    return (source){"fuzzed", memcpy(bytes, data, size), size};
}

diag *fuzz_report(void)
{
    static diag report;
    report = (diag){0};
    return &report;
}

static int discard(void *context, const char *bytes, size_t size)
{
    (void)context;
    (void)bytes;
    (void)size;
    return 0;
}

static void write_as(const output_format *as, const table_set *tables)
{
    static sink out = {.drain = discard};
    static diag refusal;
    refusal = (diag){0};
    if (as->accepts && !as->accepts(tables, &refusal))
        return;
    if (as->paint)
        as->paint(tables, &(backdrop){0}, &out);
    else
        as->write(tables, &out);
    if (as->write_header)
        as->write_header(tables, &out);
    if (out.error)
        abort();
}

void fuzz_write(const table_set *tables)
{
    for (const output_format *const *row = FORMATS; *row; row++)
        if ((*row)->from_bank)
            write_as(*row, tables);
}

void fuzz_bake(const run_choices *chosen, const source *shot_list, diag *report)
{
    table_set tables = {0};
    path_inputs from = {chosen, shot_list, shot_list != NULL, NULL};
    bake_job job = {.run = resolve_run(chosen), .keep_legs = true, .keep_settings = true};
    bool baked = bake_run(&job, paths_from(&from), &tables, report);
    if (baked == (report->errors != 0))
        abort();
    if (baked && bank_size(&tables) <= LARGEST_WRITTEN) {
        for (const output_format *const *row = FORMATS; *row; row++)
            write_as(*row, &tables);
        source bank = {"bank", (char *)bank_encode(&tables), bank_size(&tables)};
        table_set again = {0};
        if (!bank_decode(&bank, &again, report))
            abort();
        table_set_free(&again);
        free(bank.bytes);
    }
    table_set_free(&tables);
}
