/* A pool's frame in C. A paused pool is always drawn here. The update here specifies ring.s, and
 * runs in its place on other processors and under ARC_PLAIN_C. */
#include "frame.h"

static __attribute__((noinline)) void sweepHoles(ArcPool *pool)
{
    ArcBullet *kept = &pool->head;
    for (ArcU16 left = pool->holes; left; left--) {
        while (kept->next->kind != ARC_KIND_NONE)
            kept = kept->next;
        kept->next = kept->next->next;
    }
    pool->linked = ARC_countBullets(pool);
    pool->holes = 0;
}

ARC_INLINE void tidyRing(ArcPool *pool)
{
    if (pool->held)
        arc_freeHeld(pool);
    if (pool->holes >= ARC_SEVERAL_HOLES)
        sweepHoles(pool);
    if (pool->flicker)
        pool->flicker(pool);
}

/* Each chore is called through a pointer, so that only a game that asks for it links it. */
void arc_doChores(ArcPool *pool)
{
    if (ARC_RARELY(pool->reportBuried))
        pool->reportBuried(pool);
    tidyRing(pool);
    if (pool->updatesToStep && !--pool->updatesToStep)
        pool->keepInStep(pool);
    if (!pool->updatesToStep && !pool->flicker && !pool->keepInBounds)
        pool->choresAt = ARC_SEVERAL_HOLES;
}

static ArcU16 drawRing(const ArcPool *pool, ArcSprite *out, ArcU16 limit)
{
    ArcPen pen;
    arc_findView(pool, &pen.view);
    pen.inset = pool->view.inset;
    pen.out = out;
    pen.link = pool->firstEntry;
    pen.lastLink = (ArcU16)(pen.link + limit);
    for (ArcBullet *bullet = 0;
         pen.link != pen.lastLink && (bullet = ARC_nextBullet(pool, bullet));) {
        if (ARC_RARELY(arc_isVolley(bullet)))
            arc_volleysOf(pool)->draw(pool, bullet, &pen);
        else
            arc_draw(&pen, bullet->cornerX, bullet->cornerY, bullet->size, bullet->attribute);
    }
    ArcU16 written = (ArcU16)(pen.link - pool->firstEntry);
    if (written)
        arc_entryAt(out, (ArcU16)(written - 1))->link = 0;
    return written;
}

ArcU16 ARC_drawPool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    pool->firstEntry = arc_fitInTable(first, &limit);
    tidyRing(pool);
    pool->firstToReport = pool->head.next; /* the ring may have changed its order */
    return drawRing(pool, arc_entryAt(table, pool->firstEntry), limit);
}

#if !ARC_ASSEMBLY

static void animate(const ArcPool *pool, ArcBullet *bullet)
{
    const ArcPictures *pictures = bullet->pictures;
    if (!pictures->period || bullet->pictureDue != (ArcU8)pool->clock)
        return;
    bullet->pictureDue = (ArcU8)(pool->clock + pictures->period);
    bullet->picture =
        (ArcU8)(bullet->picture == pictures->last ? pictures->afterLast
                                                  : bullet->picture + pictures->facings);
}

/* This looks at every bullet's picture and end on every frame. The assembly gets the same result by
 * looking only when one of them is due to change. */
ArcU16 arc_flyRingInC(ArcPool *pool, ArcSprite *out, ArcU16 limit)
{
    pool->clock++;
    pool->unreportedCount = 0;
    pool->suspects = &pool->head; /* which leaves the search to ARC_nextHit */
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (bullet->ending != ARC_FLYING) {
            bullet->formerKind = ARC_KIND_NONE;
            arc_emptySlot(bullet);
            arc_freeHole(pool, bullet);
            continue;
        }
        arc_kindOf(pool, bullet)->fly(pool, bullet);
        if (bullet->pictures) {
            animate(pool, bullet);
            arc_show(bullet, bullet->pictures);
        }
    }
    return drawRing(pool, out, limit);
}

#endif
