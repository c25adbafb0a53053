/* A pool's bullets.
 *
 * A pool is a ring of ArcBullet records, which never move. A removed bullet stays in the ring as a
 * hole, so removing is cheap and never upsets a walk. slots.h says how holes are used again. */
#ifndef ARC_CORE_POOL_H
#define ARC_CORE_POOL_H

#include "../../console/arithmetic.h"
#include "kind.h"
#include "slots.h"

extern const char arc_headRoutine[], arc_endedRoutine[];

/* An update sweeps the holes out of the ring once there are this many. */
#define ARC_SEVERAL_HOLES 3

/* No look has this anchor. A pool has it until its first bullet. */
#define ARC_NO_ANCHOR 0x7FFF

/* The `sharing` of the first pool in the last call of ARC_sharePools. It is compared, never read.
 */
extern const ArcSharing *arc_lastSharing;

void arc_initPool(ArcPool *pool, ArcBullet *slots, ArcU16 capacity);

/* Makes this frame the bullet's last. */
void arc_endFlight(ArcPool *pool, ArcBullet *bullet, ArcEnding ending);

/* The same, if the clock has reached its end. */
ARC_INLINE void arc_endIfDue(ArcPool *pool, ArcBullet *bullet, ArcEnding ending)
{
    if (bullet->end == (ArcU16)pool->clock)
        arc_endFlight(pool, bullet, ending);
}

ARC_INLINE ArcBullet *ARC_nextBullet(const ArcPool *pool, const ArcBullet *previous)
{
    ArcBullet *bullet = previous ? previous->next : pool->head.next;
    for (; ARC_RARELY(bullet->kind == ARC_KIND_NONE); bullet = bullet->next)
        if (bullet == &pool->head)
            return 0;
    return bullet;
}

ARC_INLINE ArcBullet *ARC_nextLanded(ArcPool *pool)
{
    if (!pool->unreportedCount)
        return 0;
    for (ArcBullet *bullet = pool->firstToReport; bullet != &pool->head; bullet = bullet->next) {
        if (bullet->unreported) {
            bullet->unreported = 0;
            pool->unreportedCount--;
            pool->firstToReport = bullet->next;
            return bullet;
        }
    }
    pool->unreportedCount = 0;
    return 0;
}

ARC_INLINE ArcBullet *ARC_findBullet(const ArcPool *pool, ArcHandle handle)
{
    ArcU16 slot = (ArcU8)(handle - 1);
    if (slot >= pool->capacity)
        return 0;
    ArcBullet *bullet = (ArcBullet *)((ArcAddress)pool->slots + arc_mulu(slot, sizeof *bullet));
    return bullet->handle == handle && bullet->kind != ARC_KIND_NONE ? bullet : 0;
}

ARC_INLINE ArcEnding ARC_getEnding(const ArcBullet *bullet)
{
    return (ArcEnding)bullet->ending;
}

ARC_INLINE ArcPoint ARC_getPosition(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool;
    ArcPoint point;
    point.x = (ArcS16)(bullet->cornerX + (ArcU16)bullet->shapeX.anchor);
    point.y = (ArcS16)(bullet->cornerY + (ArcU16)bullet->shapeY.anchor);
    return point;
}

ARC_INLINE ArcU16 ARC_getFrame(const ArcPool *pool, const ArcBullet *bullet)
{
    return (ArcU16)((ArcU16)pool->clock - bullet->born);
}

ARC_INLINE ArcU16 ARC_getHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    return bullet->kind == ARC_KIND_NONE ? 0 : arc_kindOf(pool, bullet)->getHeading(pool, bullet);
}

ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y)
{
    pool->view.cameraX = (ArcU16)x;
    pool->view.cameraY = (ArcU16)y;
}

ARC_INLINE void arc_findView(const ArcPool *pool, ArcWindow *view)
{
    view->left = (ArcU16)(pool->view.cameraX - pool->view.margin);
    view->top = (ArcU16)(pool->view.cameraY - pool->view.margin);
    view->width = pool->view.width;
    view->height = pool->view.height;
}

/* `bytes` is even. The words are volatile, or the compiler would call memset. */
ARC_INLINE void arc_clearBytes(void *start, ArcU16 bytes)
{
    typedef volatile ArcU16 __attribute__((may_alias)) AnyWord;
    AnyWord *word = (AnyWord *)start;
#pragma GCC unroll 4
    for (ArcU16 left = bytes / 2; left; left--)
        *word++ = 0;
}

/* Field by field, because the compiler may copy a whole structure by calling memcpy. It is volatile
 * because gcc 12 under -mshort garbles words that it joins. */
ARC_INLINE void arc_copyBox(volatile ArcBox *to, const ArcBox *from)
{
    to->x = from->x;
    to->y = from->y;
    to->width = from->width;
    to->height = from->height;
}

#endif
