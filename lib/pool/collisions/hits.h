/* The watched box. An update chains together the suspects, which are the bullets whose corner is in
 * the box's window. ARC_nextHit then tests just those. */
#ifndef ARC_COLLISIONS_HITS_H
#define ARC_COLLISIONS_HITS_H

#include "overlap.h"

ARC_INLINE void ARC_watchBox(ArcPool *pool, const ArcBox *box)
{
    if (ARC_RARELY(pool->suspects) && pool->rewatchedAt != pool->clock) {
        arc_copyBox(&pool->formerlyWatched, &pool->watched);
        pool->rewatchedAt = pool->clock;
    }
    arc_copyBox(&pool->watched, box);
}

/* The box that the last update watched. There must be suspects. */
ARC_INLINE const ArcBox *arc_boxOfSuspects(const ArcPool *pool)
{
    return pool->rewatchedAt == pool->clock ? &pool->formerlyWatched : &pool->watched;
}

/* Handles a first suspect that is not a single bullet. Returns true if it is a volley that has
 * another member on the box. Otherwise the chain has moved on. */
__attribute__((noinline)) ArcBool arc_tryOtherSuspect(ArcPool *pool);

ARC_INLINE ArcBullet *ARC_nextHit(ArcPool *pool)
{
    for (ArcBullet *suspect; ARC_RARELY(suspect = pool->suspects);) {
        if (arc_isSingle(suspect)) {
            pool->suspects = suspect->nextSuspect;
            if (arc_hits(pool, suspect, arc_boxOfSuspects(pool)))
                return suspect;
        } else if (arc_tryOtherSuspect(pool)) {
            return suspect;
        }
    }
    return 0;
}

/* Moves a volley's `hitMember` on to the next of its listed members, going round after the last. */
void arc_nameListedMember(ArcBullet *volley);

ARC_INLINE ArcU16 ARC_getHitMember(const ArcPool *pool, const ArcBullet *hit)
{
    (void)pool;
    if (!arc_hasMembers(hit))
        return 0;
    if (hit->listedMembers)
        arc_nameListedMember((ArcBullet *)(ArcAddress)hit); /* no slot is really const */
    return hit->slice.hitMember;
}

#endif
