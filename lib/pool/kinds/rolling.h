/* The kind of bullet that lies on a floor, or rolls along it. */
#ifndef ARC_KINDS_ROLLING_H
#define ARC_KINDS_ROLLING_H

#include "../arcbake_pool.h"

/* Makes a falling bullet roll. It must be on the last pixel before a floor of `map`. */
void arc_startRolling(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 along);

#endif
