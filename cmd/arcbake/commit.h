/* Writing every output, or none.
 *
 * Each file is first written whole as a draft beside its target. Streams come next, since they
 * cannot be taken back. Only then are the drafts renamed into place, each old file being kept under
 * a second name until the last rename has worked. No system call replaces several files at once,
 * so those backups are the only way to undo the first rename when the second fails.
 *
 * A run can be killed between two renames. So baked files arrive with a date long past, so that
 * make would bake them again. They get today's date only when all are in place. */
#ifndef ARCBAKE_COMMIT_H
#define ARCBAKE_COMMIT_H

#include "outputs.h"

/* Missing folders are made first, and are removed again on failure. */
bool commit_outputs(const outputs *planned, const table_set *tables, diag *report);

#endif
