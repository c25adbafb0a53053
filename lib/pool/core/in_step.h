/* Animations that all of a pool's bullets show in step. */
#ifndef ARC_CORE_IN_STEP_H
#define ARC_CORE_IN_STEP_H

#include "pool.h"

/* The frames until a bullet must wake, when nothing needs it to. */
#define ARC_NEVER 0xFFFFU

/* Puts a bullet on the picture that the others are showing. Returns the frames until it must wake
 * for its next picture. */
ArcU16 arc_fallInStep(ArcPool *pool, ArcBullet *bullet);

#endif
