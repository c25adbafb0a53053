/* --watch: baking again whenever an input changes, until the user interrupts it. */
#ifndef ARCBAKE_WATCH_H
#define ARCBAKE_WATCH_H

#include "options.h"

/* Refuses a request that cannot be watched. */
bool watch_check(const request *asked, diag *report);

/* Returns the exit status. */
int watch_run(request *asked);

#endif
