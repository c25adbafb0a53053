/* Solving throws. */
#ifndef ARC_SOLVERS_THROW_H
#define ARC_SOLVERS_THROW_H

#include "../arcbake_motion.h"

/* Makes a solved throw take `frames`, which is not 0, to the same pixel under the same gravity. */
void arc_stretchThrow(ArcThrow *solved, ArcU16 frames);

/* As ARC_solveLob, but that a throw to the left is not the exact mirror image of one to the right,
 * and that a refused throw is left undefined. */
ArcBool arc_solveLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, ArcBeyond beyond, ArcThrow *solved);

#endif
