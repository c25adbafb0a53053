/* Whether a bullet's hitbox meets a box. */
#ifndef ARC_COLLISIONS_OVERLAP_H
#define ARC_COLLISIONS_OVERLAP_H

#include "../arcbake_collisions.h"
#include "../core/look.h"

/* Whether a record holds a single bullet that has left frame 0. */
ARC_INLINE ArcBool arc_canHit(const ArcPool *pool, const ArcBullet *bullet)
{
    return arc_isSingle(bullet) && ARC_getFrame(pool, bullet);
}

ARC_INLINE ArcBool arc_canMembersHit(const ArcPool *pool, const ArcBullet *bullet)
{
    return arc_isVolley(bullet) && ARC_getFrame(pool, bullet);
}

/* Whether a hitbox meets a box along one axis. */
ARC_INLINE ArcBool arc_overlaps(ArcU16 corner, const ArcShape *shape, ArcS16 boxStart,
                                ArcU16 boxLength)
{
    ArcU16 inBox = (ArcU16)(corner + arc_hitStart(shape) - (ArcU16)boxStart);
    return inBox < boxLength ? arc_hitLength(shape) != 0
                             : (ArcU16)-inBox < arc_hitLength(shape) && boxLength;
}

ARC_INLINE ArcBool arc_hits(const ArcPool *pool, const ArcBullet *bullet, const ArcBox *box)
{
    return arc_canHit(pool, bullet) &&
           arc_overlaps(bullet->cornerX, &bullet->shapeX, box->x, box->width) &&
           arc_overlaps(bullet->cornerY, &bullet->shapeY, box->y, box->height);
}

/* The corners from which some hitbox of the pool might reach a box. */
ARC_INLINE void arc_findWindow(const ArcPool *pool, const ArcBox *box, ArcWindow *window)
{
    ArcU16 before = (ArcU16)(pool->hitTo - 1);
    ArcU16 growth = (ArcU16)(before - (ArcU16)pool->hitFrom);
    window->left = (ArcU16)((ArcU16)box->x - before);
    window->top = (ArcU16)((ArcU16)box->y - before);
    window->width = (ArcU16)(box->width + growth);
    window->height = (ArcU16)(box->height + growth);
}

/* The corners from which one bullet's hitbox does reach a box. Returns false if there are none. */
ARC_INLINE ArcBool arc_findExactWindow(const ArcBullet *bullet, const ArcBox *box,
                                       ArcWindow *window)
{
    ArcU16 width = arc_hitLength(&bullet->shapeX);
    ArcU16 height = arc_hitLength(&bullet->shapeY);
    window->left = (ArcU16)((ArcU16)box->x - arc_hitStart(&bullet->shapeX) - width + 1);
    window->top = (ArcU16)((ArcU16)box->y - arc_hitStart(&bullet->shapeY) - height + 1);
    window->width = (ArcU16)(box->width + width - 1);
    window->height = (ArcU16)(box->height + height - 1);
    return width && height && box->width && box->height;
}

ARC_INLINE void arc_reportHit(ArcHit *hit, ArcBullet *bullet, ArcU16 box, ArcU16 when,
                              ArcU16 member)
{
#if defined(__m68k__) && __GNUC__ >= 14
    /* Or, with `hit` on the stack, -ffold-mem-offsets moves every store below but the first. */
    __asm__("" : "+a"(hit));
#endif
    hit->bullet = bullet;
    hit->box = box;
    hit->when = when;
    hit->member = member;
}

/* Lists a volley once for each member in `bits`, while there is room. Returns how many times. */
ARC_INLINE ArcU16 arc_listMembers(ArcBullet *volley, ArcU32 bits, ArcBullet **hits, ArcU16 room)
{
    ArcU16 count = 0;
    ArcU32 left = bits;
    for (; left && count != room; left &= left - 1, count++)
        *hits++ = volley;
    if (count)
        volley->listedMembers = bits ^ left;
    return count;
}

/* Each search ends with one of these two, so that no slot is reused while its list names it. Both
 * return `count`. */
ARC_INLINE ArcU16 arc_claimAll(const ArcPool *pool, ArcBullet *const *hits, ArcU16 count)
{
    for (ArcU16 left = count; left; left--)
        arc_claim(pool, *hits++);
    return count;
}

ARC_INLINE ArcU16 arc_claimHits(const ArcPool *pool, const ArcHit *hits, ArcU16 count)
{
    for (ArcU16 left = count; left; left--)
        arc_claim(pool, hits++->bullet);
    return count;
}

#endif
