/* Flicker: each frame begins with another bullet, so that no bullet is always left out. */
#include "pool.h"

/* 2^16 over the square of the golden ratio. */
#define GOLDEN_SHARE 25033U

/* Moves the ring's head on by the golden share of the ring. Every bullet then soon comes near the
 * front, however many there are, and one that was at the back is not there on the next frame. */
static void rotateRing(ArcPool *pool)
{
    ArcU32 share = arc_mulu(pool->linked, GOLDEN_SHARE) + pool->flickerPhase;
    pool->flickerPhase = (ArcU16)share;
    ArcBullet *head = &pool->head;
    ArcBullet *newLast = head;
    for (ArcU16 left = (ArcU16)(share >> 16); left; left--)
        newLast = newLast->next;
    if (newLast == head || newLast->next == head)
        return;
    ArcBullet *oldLast = newLast;
    while (oldLast->next != head)
        oldLast = oldLast->next;
    oldLast->next = head->next;
    head->next = newLast->next;
    newLast->next = head;
}

void ARC_setFlicker(ArcPool *pool, ArcBool flicker)
{
    ArcBool changes = !pool->flicker != !flicker;
    pool->flicker = flicker ? rotateRing : 0;
    pool->choresAt = 0;
    for (ArcBullet *bullet = 0; changes && (bullet = ARC_nextBullet(pool, bullet));)
        if (arc_isVolley(bullet) && bullet->ending == ARC_FLYING)
            bullet->routine = arc_volleysOf(pool)->routines[flicker != 0];
}
