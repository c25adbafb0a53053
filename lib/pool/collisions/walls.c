/* Finding the bullets whose last step met a wall. */
#include "walls.h"

#include "contact.h"

/* Whether the scan in walls.s does this map. */
ARC_INLINE ArcBool hasQuickScan(const ArcMap *map)
{
    return ARC_ASSEMBLY && map->shift;
}

/* The next record to test after `previous`, or the ring's head. The quick scan passes over the
 * bullets whose step met no wall, unless their velocity has been changed since. */
ARC_INLINE ArcBullet *nextToTest(const ArcPool *pool, const ArcMap *map, const ArcBullet *previous)
{
#if ARC_ASSEMBLY
    if (!ARC_RARELY(!hasQuickScan(map))) {
        register const ArcBullet *record __asm__("a0") = previous;
        register const ArcMap *mapIn __asm__("a1") = map;
        register const ArcPool *poolIn __asm__("a2") = pool;
        __asm__ volatile("jsr arc_nextAtWall68000"
                         : "+a"(record), "+a"(poolIn)
                         : "a"(mapIn)
                         : "d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "a3", "a4", "a5", "cc",
                           "memory");
        return (ArcBullet *)record;
    }
#endif
    (void)pool, (void)map;
    return previous->next;
}

/* A bit for each member of a volley that met a wall. */
static __attribute__((noinline)) ArcU32
findMembersAtWalls(const ArcPool *pool, const ArcBullet *volley, const ArcMap *map)
{
    ArcU32 members = 0;
    ArcMeeting met;
    for (ArcU16 first = 0; arc_meetWall(pool, volley, first, map, &met);
         first = (ArcU16)(met.member + 1))
        members |= arc_bitOf(met.member);
    return members;
}

ArcU16 arc_findWallHits(const ArcPool *pool, const ArcMap *map, ArcBullet **hits, ArcU16 limit)
{
    ArcU16 count = 0;
    for (const ArcBullet *previous = &pool->head; count != limit;) {
        ArcBullet *bullet = nextToTest(pool, map, previous);
        if (bullet == &pool->head)
            break;
        ArcMeeting met;
        if (arc_isVolley(bullet))
            count = (ArcU16)(count + arc_listMembers(bullet, findMembersAtWalls(pool, bullet, map),
                                                     hits + count, (ArcU16)(limit - count)));
        else if ((hasQuickScan(map) && arc_hasLastStep(pool, bullet)) ||
                 arc_meetWall(pool, bullet, 0, map, &met))
            hits[count++] = bullet;
        previous = bullet;
    }
    return arc_claimAll(pool, hits, count);
}
