#include "watch.h"

#include "changes.h"
#include "commit.h"
#include "interrupts.h"
#include "run.h"

#include <stdlib.h>
#include <string.h>

/* An editor may be partway through a save, so a bake waits for a poll that finds nothing new. */
enum { MOST_SETTLING_POLLS = 5 };

/* On Windows a file cannot be replaced while a browser is reading it. */
enum { WRITING_TRIES = 3 };

static bool is_stdin(const char *path)
{
    return path && (strcmp(path, "-") == 0 || system_identify(path).kind == FILE_STREAM);
}

bool watch_check(const request *asked, diag *report)
{
    const char *config = asked->given[OPTION_CONFIG];
    const char *background = asked->given[OPTION_BACKGROUND];
    bool reads_stream = is_stdin(config) || is_stdin(background);
    for (size_t i = 0; i < asked->input_count; i++)
        reads_stream |= is_stdin(asked->inputs[i]);
    if (asked->given[OPTION_INIT])
        return diag_invalid(report, COMMAND_LINE, "--init runs only once; drop --watch");
    if (reads_stream)
        return diag_invalid(report, COMMAND_LINE,
                            "--watch cannot read stdin or a pipe a second time; give it files");
    if (!asked->input_count && !config && !background)
        return diag_invalid(
            report, COMMAND_LINE,
            "--watch has no file to watch; give a shot list, a drawing or a config");
    bool writes_stdout = !asked->output_count;
    for (size_t i = 0; i < asked->output_count; i++)
        writes_stdout |= strcmp(asked->outputs[i], "-") == 0;
    return !writes_stdout ||
           diag_invalid(
               report, COMMAND_LINE,
               "--watch writes files, and not stdout; name each with -o, as in -o shots.html");
}

static void discard(run *self)
{
    if (self)
        run_free(self);
    free(self);
}

/* Returns null if memory ran out. */
static run *bake(request *asked, changes *seen)
{
    run *latest = NULL;
    for (unsigned tries = 0; tries < WRITING_TRIES; tries++) {
        if (tries)
            interrupts_sleep(POLL_MILLISECONDS);
        discard(latest);
        changes_free(seen);
        latest = calloc(1, sizeof *latest);
        if (!latest)
            return NULL;
        latest->asked = asked;
        latest->read.listener = (read_listener){changes_add, seen};
        run_bake(latest);
        if (latest->written || !latest->baked)
            break;
    }
    return latest;
}

/* Writes each preview page again, with the last good tables, if there are any, and the errors. */
static void show_failure(const run *failed, const run *good)
{
    static const table_set NO_TABLES;
    static const stale_files NO_STALE_FILES;
    backdrop behind = good ? good->read.behind : (backdrop){0};
    behind.failure = &failed->report;
    for (size_t i = 0; i < failed->planned.count; i++) {
        output page = failed->planned.items[i];
        page.behind = &behind;
        outputs alone = {.items = &page, .count = 1};
        diag unheard = {0}; /* the failure itself has been printed */
        if (page.as && page.as->shows_settings && outputs_check(&alone, &failed->read, &unheard))
            commit_outputs(&alone, &NO_STALE_FILES, good ? &good->tables : &NO_TABLES, &unheard);
    }
}

static void wait_for_change(changes *seen)
{
    do
        interrupts_sleep(POLL_MILLISECONDS);
    while (!interrupts_came() && !changes_poll(seen));
    for (unsigned polls = 0; polls < MOST_SETTLING_POLLS && !interrupts_came(); polls++) {
        interrupts_sleep(POLL_MILLISECONDS);
        if (!changes_poll(seen))
            return;
    }
}

int watch_run(request *asked)
{
    interrupts_catch();
    changes seen = {0};
    run *good = NULL;
    int status = 0;
    for (bool is_first = true; !status && !interrupts_came(); is_first = false) {
        run *latest = bake(asked, &seen);
        if (!latest || seen.is_out_of_memory) {
            (void)fputs("arcbake: error: out of memory\n", stderr);
            status = EXIT_FAILURE;
        } else {
            run_print(latest);
            status = is_first && latest->report.usage ? run_exit_status(latest) : 0;
        }
        if (!status && latest->written) {
            discard(good);
            good = latest;
        } else {
            if (!status)
                show_failure(latest, good);
            discard(latest);
        }
        if (!status && is_first && !asked->given[OPTION_QUIET])
            (void)fputs("arcbake: watching for changes; Ctrl-C stops\n", stderr);
        (void)fflush(stderr);
        if (!status)
            wait_for_change(&seen);
    }
    discard(good);
    changes_free(&seen);
    return status;
}
