#include "run.h"

#include "bake/bake.h"
#include "bake/names.h"
#include "commit.h"
#include "cost.h"
#include "depfile.h"
#include "init.h"
#include "read/paths.h"
#include "write/tables/bank.h"

enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

static bool bake_inputs(run *self)
{
    const request *asked = self->asked;
    drawing_options drawn = {
        asked->drawn_layers, asked->drawn_layer_count, templates_open,    &self->read.templates,
        asked->scale,        asked->classes,           asked->class_count};
    path_inputs from = {&asked->chosen, self->read.files, self->read.count, &drawn};
    bake_job job = {resolve_run(&asked->chosen), outputs_need_legs(&self->planned),
                    outputs_need_settings(&self->planned)};
    if (!bake_run(&job, paths_from(&from), &self->tables, &self->report))
        return false;
    /* An output must not replace a map's template, and the templates are only known now. */
    return !self->read.templates.count || outputs_check(&self->planned, &self->read, &self->report);
}

static bool read_bank_back(run *self)
{
    const run_choices *chosen = &self->asked->chosen;
    if (choices_count(&chosen->options) || choices_count(&chosen->config) ||
        self->asked->drawn_layer_count || self->asked->class_count || self->asked->scale > 0)
        return diag_invalid(
            &self->report, COMMAND_LINE,
            "settings do not change a bank that is read back; drop them, or bake the shot "
            "list again");
    return bank_decode(&self->read.files[0], &self->tables, &self->report);
}

static bool make_tables(run *self)
{
    return self->read.is_bank ? read_bank_back(self) : bake_inputs(self);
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
    if (!outputs_plan(&self->planned, self->asked, report))
        return false;
    bool read = inputs_read(&self->read, self->asked, report);
    self->refused = !outputs_check(&self->planned, &self->read, report);
    return read;
}

void run_bake(run *self)
{
    choices_free(&self->asked->chosen.config); /* an earlier run may have read it */
    self->asked->chosen.config = (choices){0};
    diag *report = &self->report;
    report->strict = self->asked->given[OPTION_STRICT] != NULL;
    if (!plan_and_read(self))
        return;
    outputs_set_backdrop(&self->planned, &self->read.behind, report);
    outputs_set_news(
        &self->planned,
        (run_news){.report = report, .is_watched = self->asked->given[OPTION_WATCH] != NULL});
    if (self->planned.bakes && !report->usage && make_tables(self) && add_prefix(self) &&
        outputs_check_tables(&self->planned, &self->tables, report))
        cost_check(&self->planned, &self->tables, report);
    if (self->asked->given[OPTION_DEPFILE] && !report->errors)
        depfile_fill(&self->planned, self->asked, &self->read, report);
    self->baked = !report->errors;
    self->written = self->baked && commit_outputs(&self->planned, &self->tables, report);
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
    cost_print(stderr, &self->planned, &self->tables);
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
    inputs_free(&self->read);
    outputs_free(&self->planned);
}
