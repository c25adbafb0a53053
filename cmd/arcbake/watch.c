#include "watch.h"

#include "changes.h"
#include "commit.h"
#include "contents.h"
#include "interrupts.h"
#include "join.h"
#include "run.h"

#include <stdlib.h>
#include <string.h>

/* An editor may be partway through a save, so a bake waits for a poll that finds nothing new. */
enum { MOST_SETTLING_POLLS = 5 };

/* On Windows a file cannot be replaced while a browser is reading it. */
enum { WRITING_TRIES = 3 };

/* A page knows by its own date that it is still watched. preview/reload.js has the other half. */
enum { POLLS_PER_HEARTBEAT = 2000 / POLL_MILLISECONDS };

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

/* Deleting an output, or making the folder that one lacks, is a reason to bake again. */
static void expect_outputs(const run *latest, changes *seen)
{
    for (size_t i = 0; i < latest->planned.count; i++) {
        const output *item = &latest->planned.items[i];
        if (item->to != TO_FILE)
            continue;
        changes_expect(seen, item->path,
                       latest->written ? FILE_REGULAR : system_identify(item->path).kind);
        char *folder =
            join_text(item->path, (size_t)(system_base_name(item->path) - item->path), ".", "");
        seen->is_out_of_memory |= !folder;
        if (folder)
            changes_expect(seen, folder, system_identify(folder).kind);
        free(folder);
    }
}

/* Writes each page again with the errors, and the last good paths. Until this watcher has baked
 * some, those are the ones that the page already has. */
static void show_failure(const run *failed, const run *good, changes *seen)
{
    static const table_set NO_TABLES;
    backdrop behind = good ? good->read.behind : (backdrop){0};
    for (size_t i = 0; i < failed->planned.count; i++) {
        output page = failed->planned.items[i];
        outputs alone = {.items = &page, .count = 1};
        diag unheard = {0}; /* the failure itself has been printed */
        if (!output_is_page(&page) || !outputs_check(&alone, &failed->read, &unheard))
            continue;
        char *earlier = good ? NULL : contents_text(page.path);
        page.behind = &behind;
        page.news = (run_news){&failed->report, .is_watched = true, .earlier_page = earlier};
        if (commit_outputs(&alone, good ? &good->tables : &NO_TABLES, &unheard) &&
            page.to == TO_FILE)
            changes_expect(seen, page.path, FILE_REGULAR);
        free(earlier);
    }
}

static void date_pages(const outputs *planned)
{
    for (size_t i = 0; i < planned->count; i++) {
        const output *item = &planned->items[i];
        if (output_is_page(item) && contents_match(item->path, item->recognize))
            system_set_date(item->path, DATE_NOW);
    }
}

static void wait_for_change(const outputs *planned, changes *seen)
{
    for (unsigned polls = 1; !interrupts_came() && !changes_poll(seen); polls++) {
        interrupts_sleep(POLL_MILLISECONDS);
        if (polls % POLLS_PER_HEARTBEAT == 0)
            date_pages(planned);
    }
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
            expect_outputs(latest, &seen);
            run_print(latest);
            /* No edit of an input would mend these. */
            bool is_hopeless = latest->report.usage || latest->refused;
            status = is_first && is_hopeless ? run_exit_status(latest) : 0;
        }
        if (!status && latest->written) {
            discard(good);
            good = latest;
        } else if (!status) {
            show_failure(latest, good, &seen);
        }
        if (!status && is_first && !asked->given[OPTION_QUIET])
            (void)fputs("arcbake: watching for changes; Ctrl-C stops\n", stderr);
        (void)fflush(stderr);
        if (!status)
            wait_for_change(&latest->planned, &seen);
        if (latest != good)
            discard(latest);
    }
    discard(good);
    changes_free(&seen);
    return status;
}
