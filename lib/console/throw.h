/* Solving throws. */
#ifndef ARC_CONSOLE_THROW_H
#define ARC_CONSOLE_THROW_H

#include "arcbake_motion.h"

/* Makes a solved throw take `frames`, which is not 0, to the same pixel under the same gravity. */
void arc_stretchThrow(ArcThrow *solved, ArcU16 frames);

#endif
