/* The hidden files that a run keeps beside its outputs while it replaces them. Each is named after
 * its process, so a later run can tell those that a killed run left behind. */
#ifndef ARCBAKE_LEFTOVERS_H
#define ARCBAKE_LEFTOVERS_H

#include <stddef.h>

#define DRAFT_ENDING ".new"
#define BACKUP_ENDING ".old"

/* A hidden name beside the target that no file has, on the heap. */
char *leftovers_spare_name(const char *target, size_t index, const char *ending);

/* Removes what ended runs left beside the target. Call it before this run makes such a file. */
void leftovers_sweep(const char *target);

#endif
