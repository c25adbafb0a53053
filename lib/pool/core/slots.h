/* Taking a pool's slots, and giving them back.
 *
 * Firing fills a hole if there is one, and an update sweeps the holes out once there are several.
 *
 * A game may still have pointers to a bullet that it has removed, as when one bullet has hit two
 * boxes. So that slot is held until the next update or draw, and firing takes it sooner only if
 * there is no other. Even then it must have no claims. Each entry in a list of hits is a claim on
 * its bullet, and each removal settles one. */
#ifndef ARC_CORE_SLOTS_H
#define ARC_CORE_SLOTS_H

#include "kind.h"

extern const char arc_holeRoutine[];

/* Frees one held slot that has no claims, if there is one. */
__attribute__((noinline)) void arc_freeUnclaimed(ArcPool *pool);

void arc_freeHeld(ArcPool *pool);

ARC_INLINE ArcU16 ARC_countBullets(const ArcPool *pool)
{
    return (ArcU16)(pool->linked - pool->holes - pool->heldCount);
}

/* Whether it has no bullets and holds no slots, so that an update would only move the clock on. */
ARC_INLINE ArcBool arc_isIdle(const ArcPool *pool)
{
    return pool->linked == pool->holes;
}

/* Claims last until the clock moves on. */
ARC_INLINE ArcU16 arc_countClaims(const ArcPool *pool, const ArcBullet *bullet)
{
    return bullet->claimedAt == (ArcU16)pool->clock ? bullet->claims : 0;
}

ARC_INLINE void arc_claim(const ArcPool *pool, ArcBullet *bullet)
{
    bullet->claims = (ArcU16)(arc_countClaims(pool, bullet) + 1);
    bullet->claimedAt = (ArcU16)pool->clock;
}

ARC_INLINE void arc_settleClaim(ArcBullet *bullet)
{
    if (bullet->claims)
        bullet->claims--;
}

/* How many bullets could be fired now. */
ARC_INLINE ArcU16 arc_countFree(const ArcPool *pool)
{
    ArcU16 count = (ArcU16)(pool->capacity - ARC_countBullets(pool));
    for (const ArcBullet *held = pool->held; held; held = held->nextFree)
        if (arc_countClaims(pool, held))
            count--;
    return count;
}

/* Keeps `free` from being null while there is any slot that firing may take. */
ARC_INLINE void arc_keepSlotFree(ArcPool *pool)
{
    if (ARC_RARELY(!pool->free))
        arc_freeUnclaimed(pool);
}

/* The pool must have a free slot. */
ARC_INLINE ArcBullet *arc_takeSlot(ArcPool *pool)
{
    ArcBullet *bullet = pool->free;
    if (pool->holes) {
        pool->holes--;
    } else {
        bullet->next = pool->head.next;
        pool->head.next = bullet;
        pool->linked++;
    }
    pool->free = bullet->nextFree;
    arc_keepSlotFree(pool);
    return bullet;
}

ARC_INLINE void arc_pushSlot(ArcBullet **stack, ArcBullet *slot)
{
    slot->nextFree = *stack;
    *stack = slot;
}

ARC_INLINE void arc_emptySlot(ArcBullet *slot)
{
    slot->routine = ARC_ROUTINE(arc_holeRoutine);
    slot->kind = ARC_KIND_NONE;
    slot->ending = ARC_FLYING;
    slot->unreported = 0;
    slot->handle += ARC_GENERATION;
}

ARC_INLINE void arc_freeHole(ArcPool *pool, ArcBullet *hole)
{
    arc_pushSlot(&pool->free, hole);
    pool->holes++;
}

ARC_INLINE void ARC_removeBullet(ArcPool *pool, ArcBullet *bullet)
{
    if (!bullet)
        return;
    if (bullet->kind != ARC_KIND_NONE) {
        bullet->formerKind = bullet->kind;
        arc_emptySlot(bullet);
        arc_pushSlot(&pool->held, bullet);
        pool->heldCount++;
        pool->choresAt = 0;
    }
    arc_settleClaim(bullet);
    arc_keepSlotFree(pool);
}

/* Whether a record is a volley, or was one until the game removed it in this frame. */
ARC_INLINE ArcBool arc_hasMembers(const ArcBullet *bullet)
{
    return (bullet->kind == ARC_KIND_NONE ? bullet->formerKind : bullet->kind) == ARC_KIND_VOLLEY;
}

#endif
