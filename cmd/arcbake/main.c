/* The command: parse the options, and then bake once, watch, or print the help. */
#include "help.h"
#include "run.h"
#include "watch.h"
#include "write/tables/bank.h"

#include <errno.h>
#include <string.h>

static void print_about(run *self)
{
    if (self->asked->given[OPTION_HELP])
        help_print(stdout);
    else
        (void)printf("arcbake %s (table format %d)\n", ARCBAKE_VERSION, BANK_VERSION);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !system_is_closed_pipe(errno))
        diag_error(&self->report, (place){"stdout", 0}, "cannot write it: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    system_start();
    request asked = {0};
    run self = {.asked = &asked};
    bool watches = false;
    if (options_parse(argc, argv, &asked, &self.report)) {
        if (asked.given[OPTION_HELP] || asked.given[OPTION_VERSION])
            print_about(&self);
        else if (asked.given[OPTION_WATCH])
            watches = watch_check(&asked, &self.report);
        else
            run_bake(&self);
    }
    run_print(&self);
    int status = watches ? watch_run(&asked) : run_exit_status(&self);
    run_free(&self);
    options_free(&asked);
    return status;
}
