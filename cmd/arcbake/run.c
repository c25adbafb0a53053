#include "run.h"

#include "bake/bake.h"
#include "bake/bank.h"
#include "bake/names.h"
#include "commit.h"
#include "cost.h"
#include "init.h"

enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

static bool make_tables(run *self)
{
    const run_layers *layers = &self->asked->layers;
    if (!self->read.is_bank) {
        drawing_options drawn = {self->asked->drawn_layers, self->asked->drawn_layer_count,
                                 inputs_open_template, &self->read, self->asked->scale};
        bake_job job = {{layers, self->read.files, self->read.count, &drawn},
                        outputs_need_legs(&self->planned),
                        outputs_need_settings(&self->planned)};
        /* Only now is it known which templates are inputs too. */
        return bake_run(&job, &self->tables, &self->report) &&
               (!self->read.templates || outputs_check(&self->planned, &self->read, &self->report));
    }
    if (layer_count(&layers->options) || layer_count(&layers->config) ||
        self->asked->drawn_layer_count || self->asked->scale > 0)
        diag_warning(&self->report, COMMAND_LINE,
                     "settings do not change a bank that is read back; drop them, or bake the shot "
                     "list again");
    return bank_decode(&self->read.files[0], &self->tables, &self->report);
}

static bool add_prefix(run *self)
{
    const char *prefix = self->asked->given[OPTION_PREFIX];
    return !prefix || names_prefix(&self->tables, prefix, &self->report);
}

static bool plan_and_read(run *self)
{
    diag *report = &self->report;
    if (self->asked->given[OPTION_INIT])
        return init_plan(self->asked, &self->planned, &self->read, report);
    return outputs_plan(&self->planned, self->asked, report) &&
           inputs_read(&self->read, self->asked, report);
}

void run_bake(run *self)
{
    layer_free(&self->asked->layers.config); /* an earlier run may have read it */
    self->asked->layers.config = (layer){0};
    diag *report = &self->report;
    report->strict = self->asked->given[OPTION_STRICT] != NULL;
    report->quiet = self->asked->given[OPTION_QUIET] != NULL;
    if (!plan_and_read(self))
        return;
    outputs_set_backdrop(&self->planned, &self->read.behind, report);
    outputs_check(&self->planned, &self->read, report);
    if (self->planned.bakes && !report->usage && make_tables(self) && add_prefix(self) &&
        outputs_check_tables(&self->planned, &self->tables, report))
        cost_check(&self->planned, &self->tables, report);
    const char *folder = self->asked->given[OPTION_WRITE_PLAYER];
    if (folder && !self->asked->given[OPTION_INIT])
        stale_find(&self->stale, folder, &self->planned, &self->read, report);
    self->baked = !report->errors;
    self->written =
        self->baked && commit_outputs(&self->planned, &self->stale, &self->tables, report);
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

void run_print(const run *self)
{
    print_report(&self->report);
    if (!self->written || self->asked->given[OPTION_QUIET])
        return;
    cost_print(stderr, &self->planned, &self->stale, &self->tables,
               self->asked->given[OPTION_WRITE_PLAYER]);
    if (self->asked->given[OPTION_INIT])
        init_print_next_steps(stderr, self->asked, &self->planned);
}

int run_exit_status(const run *self)
{
    return self->report.usage ? EXIT_BAD_USAGE : self->report.errors ? EXIT_BAD_DATA : 0;
}

void run_free(run *self)
{
    table_set_free(&self->tables);
    stale_free(&self->stale);
    inputs_free(&self->read);
    outputs_free(&self->planned);
}
