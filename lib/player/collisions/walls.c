/* Finding the bullets that are in a map's solid cells. */
#include "walls.h"

#include "../core/map.h"
#include "step.h"

/* Whether a bullet that can hit is in a solid cell, or has just fallen into a one-way cell. */
ARC_INLINE ArcBool isInWall(const ArcPool *pool, const ArcBullet *bullet, const ArcMap *map)
{
    ArcPoint at = ARC_getPosition(pool, bullet);
    ArcU16 cell = arc_cellAt(map, (ArcU16)at.x, (ArcU16)at.y);
    if (!(cell & map->oneWay))
        return arc_isSolidCell(map, cell);
    return arc_hasLastStep(pool, bullet) &&
           arc_getLastStep(pool, bullet).y >
               (ArcS16)arc_pixelsBefore(map, (ArcU16)at.y, map->cellHeight);
}

ArcU16 arc_findWallHitsInC(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 limit)
{
    ArcU16 count = 0;
    for (ArcBullet *bullet = 0; count != limit && (bullet = ARC_nextBullet(pool, bullet));)
        if (arc_canHit(pool, bullet) && isInWall(pool, bullet, map))
            hits[count++] = bullet;
    return count;
}

ArcU16 arc_dropPassers(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 count,
                       ArcU16 limit)
{
    ArcBullet **kept = hits;
    ArcU16 keptCount = 0;
    for (ArcU16 left = count; left; left--, hits++)
        if (isInWall(pool, *hits, map))
            kept[keptCount++] = *hits;
    /* If passers have filled the list, they may have kept real hits out of it. */
    return count == limit && keptCount != count ? arc_findWallHitsInC(pool, map, kept, limit)
                                                : keptCount;
}
