/* The command: read the request, make every table in memory, then write every output or none. */
#include "bake/bake.h"
#include "bake/bank.h"
#include "bake/names.h"
#include "commit.h"
#include "cost.h"
#include "help.h"
#include "init.h"
#include "stale.h"

#include <errno.h>
#include <string.h>

enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

typedef struct {
    request asked;
    outputs planned;
    stale_files stale;
    inputs read;
    table_set tables;
    diag report;
} run;

static bool make_tables(run *self)
{
    const run_layers *layers = &self->asked.layers;
    if (!self->read.is_bank) {
        drawing_options drawn = {self->asked.drawn_layers, self->asked.drawn_layer_count,
                                 inputs_open_template, &self->read, self->asked.scale};
        bake_job job = {{layers, self->read.files, self->read.count, &drawn},
                        outputs_need_legs(&self->planned)};
        /* Only now is it known which templates are inputs too. */
        return bake_run(&job, &self->tables, &self->report) &&
               (!self->read.templates || outputs_check(&self->planned, &self->read, &self->report));
    }
    if (layer_count(&layers->options) || layer_count(&layers->config) ||
        self->asked.drawn_layer_count || self->asked.scale > 0)
        diag_warning(&self->report, COMMAND_LINE,
                     "settings do not change a bank that is read back; drop them, or bake the shot "
                     "list again");
    return bank_decode(&self->read.files[0], &self->tables, &self->report);
}

static bool add_prefix(run *self)
{
    const char *prefix = self->asked.given[OPTION_PREFIX];
    return !prefix || names_prefix(&self->tables, prefix, &self->report);
}

static bool plan_and_read(run *self)
{
    diag *report = &self->report;
    if (self->asked.given[OPTION_INIT])
        return init_plan(&self->asked, &self->planned, &self->read, report);
    return outputs_plan(&self->planned, &self->asked, report) &&
           inputs_read(&self->read, &self->asked, report);
}

static bool bake_and_write(run *self)
{
    diag *report = &self->report;
    report->strict = self->asked.given[OPTION_STRICT] != NULL;
    report->quiet = self->asked.given[OPTION_QUIET] != NULL;
    if (!plan_and_read(self))
        return false;
    outputs_set_backdrop(&self->planned, &self->read.behind, report);
    outputs_check(&self->planned, &self->read, report);
    if (self->planned.bakes && !report->usage && make_tables(self) && add_prefix(self) &&
        outputs_check_tables(&self->planned, &self->tables, report))
        cost_check(&self->planned, &self->tables, report);
    const char *folder = self->asked.given[OPTION_WRITE_PLAYER];
    if (folder && !self->asked.given[OPTION_INIT])
        stale_find(&self->stale, folder, &self->planned, &self->read, report);
    return !report->errors && commit_outputs(&self->planned, &self->stale, &self->tables, report);
}

static void print_about(run *self)
{
    if (self->asked.given[OPTION_HELP])
        help_print(stdout);
    else
        (void)printf("arcbake %s (table format %d)\n", ARCBAKE_VERSION, BANK_VERSION);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !system_is_closed_pipe(errno))
        diag_error(&self->report, (place){"stdout", 0}, "cannot write it: %s", strerror(errno));
}

static void print_report(const diag *report)
{
    for (size_t i = 0; i < report->line_count; i++)
        (void)fprintf(stderr, "%s\n", report->lines[i]);
    if (report->warnings > MAX_REPORTED)
        (void)fprintf(stderr, "arcbake: %zu more not shown; mend the warnings above first\n",
                      report->warnings - MAX_REPORTED);
    if (diag_full(report))
        (void)fprintf(stderr, "arcbake: stopped after %d; mend those first\n", MAX_REPORTED);
}

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    run self = {0};
    bool written = false;
    if (options_parse(argc, argv, &self.asked, &self.report)) {
        if (self.asked.given[OPTION_HELP] || self.asked.given[OPTION_VERSION])
            print_about(&self);
        else
            written = bake_and_write(&self);
    }
    print_report(&self.report);
    if (written && !self.asked.given[OPTION_QUIET]) {
        cost_print(stderr, &self.planned, &self.stale, &self.tables,
                   self.asked.given[OPTION_WRITE_PLAYER]);
        if (self.asked.given[OPTION_INIT])
            init_print_next_steps(stderr, &self.asked, &self.planned);
    }
    table_set_free(&self.tables);
    stale_free(&self.stale);
    inputs_free(&self.read);
    outputs_free(&self.planned);
    options_free(&self.asked);
    return self.report.usage ? EXIT_BAD_USAGE : self.report.errors ? EXIT_BAD_DATA : 0;
}
