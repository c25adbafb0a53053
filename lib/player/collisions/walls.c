/* Finding the bullets that are in a map's solid cells. */
#include "walls.h"

#include "../core/map.h"

ArcU16 arc_findWallHitsInC(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 limit)
{
    ArcU16 count = 0;
    for (ArcBullet *bullet = 0; count != limit && (bullet = ARC_nextBullet(pool, bullet));) {
        ArcPoint at = ARC_getPosition(pool, bullet);
        if (arc_isSolid(map, (ArcU16)at.x, (ArcU16)at.y) && arc_canHit(pool, bullet))
            hits[count++] = bullet;
    }
    return count;
}
