/* Making and clearing a pool, and its settings. */
#include "pool.h"

#define SCREEN_CORNER 128U             /* in the VDP's coordinates */
#define MAX_MARGIN (SCREEN_CORNER - 1) /* a sprite at x = 0 would hide others */
#define MAX_SCREEN (512U - SCREEN_CORNER)

/* 2^24 over the golden ratio. Steps of this size spread evenly, however many are taken. */
#define GOLDEN_GENERATIONS 0x9E3779UL

const ArcSharing *arc_lastSharing;

void arc_initPool(ArcPool *pool, ArcBullet *slots, ArcU16 capacity)
{
    /* Each pool, and each new start of one, has handles that are far from all before it. */
    static ArcHandle generation;
    generation += GOLDEN_GENERATIONS * ARC_GENERATION;
    /* If its bullets are still in the sprite table, it must not forget how to take them out. */
    ArcU16 bytes =
        &pool->sharing == arc_lastSharing ? __builtin_offsetof(ArcPool, sharing) : sizeof *pool;
    arc_clearBytes(pool, bytes);
    pool->choresAt = ARC_SEVERAL_HOLES;
    pool->slots = slots;
    pool->capacity = capacity;
    pool->head.routine = ARC_ROUTINE(arc_headRoutine);
    pool->head.next = &pool->head;
    for (ArcU16 slot = capacity; slot--;) {
        ArcBullet *bullet = (ArcBullet *)((ArcAddress)slots + arc_mulu(slot, sizeof *bullet));
        bullet->handle = generation + slot + 1;
        arc_emptySlot(bullet);
        arc_pushSlot(&pool->free, bullet);
        bullet->claims = bullet->claimedAt = 0;
        bullet->next = &pool->head;
        bullet->changedAt = 0;
    }
    pool->lastShapeX.anchor = ARC_NO_ANCHOR;
    ARC_setScreen(pool, 320, 224, 31);
}

void ARC_clearPool(ArcPool *pool)
{
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));)
        ARC_removeBullet(pool, bullet);
    for (ArcBullet *held = pool->held; held; held = held->nextFree)
        held->claims = 0; /* so that the whole pool can be filled again at once */
    arc_keepSlotFree(pool);
    pool->lastShapeX.anchor = ARC_NO_ANCHOR;
}

ArcBool ARC_cancel(ArcPool *pool, ArcHandle handle)
{
    ArcBullet *bullet = ARC_findBullet(pool, handle);
    ARC_removeBullet(pool, bullet);
    return bullet != 0;
}

void ARC_setScreen(ArcPool *pool, ArcU16 width, ArcU16 height, ArcU16 margin)
{
    ArcView *view = &pool->view;
    view->margin = (ArcU16)ARC_LESSER(margin, MAX_MARGIN);
    view->inset = (ArcU16)(SCREEN_CORNER - view->margin);
    view->width = (ArcU16)(ARC_LESSER(width, MAX_SCREEN) + view->margin);
    view->height = (ArcU16)(ARC_LESSER(height, MAX_SCREEN) + view->margin);
}

void arc_endFlight(ArcPool *pool, ArcBullet *bullet, ArcEnding ending)
{
    bullet->routine = ARC_ROUTINE(arc_endedRoutine);
    bullet->ending = (ArcU8)ending;
    bullet->unreported = 1;
    pool->unreportedCount++;
    pool->firstToReport = pool->head.next;
}
