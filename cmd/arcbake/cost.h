/* What the outputs cost in ROM. */
#ifndef ARCBAKE_COST_H
#define ARCBAKE_COST_H

#include "outputs.h"

/* Warns of each output that is larger than a cartridge. */
void cost_check(const outputs *planned, const table_set *tables, diag *report);

/* One line on what was written, if any of it was a file. */
void cost_print(FILE *out, const outputs *planned, const table_set *tables);

#endif
