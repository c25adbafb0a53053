/* Finding the bullets whose last step met a wall. */
#ifndef ARC_COLLISIONS_WALLS_H
#define ARC_COLLISIONS_WALLS_H

#include "overlap.h"

ArcU16 arc_findWallHits(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 limit);

ARC_INLINE ArcU16 ARC_findWallHits(const ArcPool *pool, const ArcMap *map, ArcBullet **hits,
                                   ArcU16 limit)
{
    return arc_isIdle(pool) ? 0 : arc_findWallHits(pool, map, hits, limit);
}

#endif
