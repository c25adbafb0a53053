/* Writing every output, or none.
 *
 * Each file is first written whole as a draft beside its target. Streams come next, since they
 * cannot be taken back. Only then are the drafts renamed into place, each old file being kept under
 * a second name until the last rename has worked. A stale file is removed by moving it to such a
 * name. A file of the player that would not change gets no draft, and so keeps its date. */
#ifndef ARCBAKE_COMMIT_H
#define ARCBAKE_COMMIT_H

#include "outputs.h"
#include "stale.h"

/* The plan's folder, if it has one, is made first, with its parents, and removed again on failure.
 */
bool commit_outputs(const outputs *planned, const stale_files *stale, const table_set *tables,
                    diag *report);

#endif
