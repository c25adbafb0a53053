/* --depfile: a make rule that says which files a run's outputs came from.
 *
 *     shots.c shots.h: shots.csv my\ level.tmx
 *     shots.csv:
 *     my\ level.tmx:
 *
 * The empty rules let make go on when one of those files has been deleted. */
#ifndef ARCBAKE_DEPFILE_H
#define ARCBAKE_DEPFILE_H

#include "outputs.h"

/* Gives the planned depfile its text, once every input has been read. Streams are left out of it,
 * and so is console code, which depends on no input. If that leaves no target, the target is -. */
bool depfile_fill(outputs *planned, const request *asked, const inputs *read, diag *report);

#endif
