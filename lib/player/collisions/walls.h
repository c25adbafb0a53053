/* Finding the bullets that are in a map's solid cells. */
#ifndef ARC_COLLISIONS_WALLS_H
#define ARC_COLLISIONS_WALLS_H

#include "overlap.h"

/* The specification of walls.s. It also does the maps that take a division. */
ArcU16 arc_findWallHitsInC(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 limit);

/* The assembly lists every bullet that is in a one-way cell. This drops those that are only passing
 * through one, and returns how many hits are left. */
ArcU16 arc_dropPassers(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 count,
                       ArcU16 limit);

ARC_INLINE ArcU16 ARC_findWallHits(const ArcPool *pool, const ArcMap *map, ArcBullet **hits,
                                   ArcU16 limit)
{
    if (!ARC_countBullets(pool) || !limit)
        return 0;
#if ARC_ASSEMBLY
    if (!ARC_RARELY(!map->shift)) {
        register const ArcPool *poolIn __asm__("a0") = pool;
        register const ArcMap *mapIn __asm__("a1") = map;
        register ArcBullet **hitsIn __asm__("a2") = hits;
        register ArcU16 room __asm__("a5") = limit;
        __asm__ volatile("jsr arc_findWallHits68000"
                         : "+a"(poolIn), "+a"(mapIn), "+a"(hitsIn), "+a"(room)
                         :
                         : "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "a3", "a4", "cc",
                           "memory");
        ArcU16 count = (ArcU16)(limit - room);
        return count && map->oneWay ? arc_dropPassers(pool, map, hits, count, limit) : count;
    }
#endif
    return arc_findWallHitsInC(pool, map, hits, limit);
}

#endif
