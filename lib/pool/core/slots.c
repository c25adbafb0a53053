/* Freeing the slots that are held. */
#include "slots.h"

/* `link` is the place in the held stack that points to the slot. */
ARC_INLINE void freeHeldSlot(ArcPool *pool, ArcBullet **link)
{
    ArcBullet *slot = *link;
    *link = slot->nextFree;
    pool->heldCount--;
    slot->claims = 0;
    arc_freeHole(pool, slot);
}

void arc_freeUnclaimed(ArcPool *pool)
{
    ArcBullet **link = &pool->held;
    while (*link && arc_countClaims(pool, *link))
        link = &(*link)->nextFree;
    if (*link)
        freeHeldSlot(pool, link);
}

void arc_freeHeld(ArcPool *pool)
{
    while (pool->held)
        freeHeldSlot(pool, &pool->held);
}
