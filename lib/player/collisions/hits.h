/* The watched box. An update chains together the suspects, which are the bullets whose corner is in
 * the box's window. ARC_nextHit then tests just those. */
#ifndef ARC_COLLISIONS_HITS_H
#define ARC_COLLISIONS_HITS_H

#include "overlap.h"

ARC_INLINE void ARC_watchBox(ArcPool *pool, const ArcBox *box)
{
    arc_copyBox(&pool->watched, box);
}

/* Deals with a first suspect that is no single bullet. Returns true if it is a volley that has
 * another member on the box. Otherwise the chain has moved on. */
__attribute__((noinline)) ArcBool arc_tryOtherSuspect(ArcPool *pool);

ARC_INLINE ArcBullet *ARC_nextHit(ArcPool *pool)
{
    for (ArcBullet *suspect; ARC_RARELY(suspect = pool->suspects);) {
        if (arc_isSingle(suspect)) {
            pool->suspects = suspect->nextSuspect;
            if (arc_hits(pool, suspect, &pool->watched))
                return suspect;
        } else if (arc_tryOtherSuspect(pool)) {
            return suspect;
        }
    }
    return 0;
}

ARC_INLINE ArcU16 ARC_getHitMember(const ArcPool *pool, const ArcBullet *hit)
{
    return arc_isVolley(hit) ? pool->hitMember : 0;
}

#endif
