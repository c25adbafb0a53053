/* arcbake player: hits. A tight scan of the corners that the last update left finds the few bullets
 * near the box, as if each were as large as the largest; only those are then tested exactly. */
#include "arcbake_quirks.h"

#include "arcbake_hits.h"

typedef struct {
    const ArcPool *pool;
    const ArcBox *box;
    ArcBullet **hits;
    ArcU16 room;
} ArcSearch;

ARC_INLINE ArcU16 widthOf(ArcU16 size)
{
    return (ArcU16)(((size & 0xC) << 1) + 8);
}

ARC_INLINE ArcU16 heightOf(ArcU16 size)
{
    return (ArcU16)(((size & 3) << 3) + 8);
}

/* Whether `length` pixels from `start` meet `boxLength` pixels from `boxStart`. */
ARC_INLINE ArcBool overlaps(ArcU16 start, ArcU16 length, ArcS16 boxStart, ArcU16 boxLength)
{
    return (ArcU16)(start + length - 1 - (ArcU16)boxStart) < (ArcU16)(boxLength + length - 1);
}

static __attribute__((noinline)) void testExactly(ArcSearch *search, ArcU16 lane,
                                                  const ArcU8 *track)
{
    const ArcBox *box = search->box;
    ArcBullet *bullet = arc_ownerOf(search->pool, lane, track);
    if (!search->room || !ARC_getFrame(search->pool, bullet))
        return;
    ArcPoint at = ARC_getPosition(search->pool, bullet);
    ArcU16 size = (ArcU16)(bullet->look >> 24);
    ArcCorner corner = arc_cornerOf(at.x, at.y, bullet->anchor);
    if (overlaps(corner.x, widthOf(size), box->x, box->width) &&
        overlaps(corner.y, heightOf(size), box->y, box->height)) {
        *search->hits++ = bullet;
        search->room--;
    }
}

/* Moves `*corner` by `stride`, up to `left` + 1 times, until `last` less that corner is within
 * `span` in both halves. Returns what `left` then is, or -1 if no corner was. 54 cycles a miss. */
ARC_INLINE ArcS16 scan(ArcAddress *corner, ArcS16 stride, ArcS16 left, ArcU32 last, ArcU32 span)
{
    ArcU32 gap;
#if ARC_ASSEMBLY
    __asm__("1: adda.w %3,%0\n\t"
            "move.l %4,%2\n\t"
            "sub.l (%0),%2\n\t"
            "cmp.w %5,%2\n\t"
            "bhi.s 2f\n\t"
            "cmp.l %5,%2\n"
            "2: dbls %1,1b"
            : "+&a"(*corner), "+&d"(left), "=&d"(gap)
            : "r"(stride), "r"(last), "r"(span)
            : "cc", "memory");
#else
    for (; left >= 0; left--) {
        *corner += (ArcAddress)stride;
        const ArcCorner *at = (const ArcCorner *)*corner;
        gap = last - ((ArcU32)at->y << 16 | at->x);
        if ((ArcU16)gap <= (ArcU16)span && gap <= span)
            break;
    }
#endif
    return left;
}

ARC_INLINE void scanLane(ArcSearch *search, const ArcPool *pool, ArcU16 lane, ArcU32 last,
                         ArcU32 span)
{
    ArcS16 left = (ArcS16)pool->lanes[lane].count;
    if (!left)
        return;
    ArcAddress inTrack = lane < ARC_LANE_AIMED ? __builtin_offsetof(ArcReplay, drawn)
                                               : __builtin_offsetof(ArcLive, corner);
    ArcS16 stride = pool->lanes[lane].stride;
    ArcAddress corner = (ArcAddress)pool->lanes[lane].first + inTrack - (ArcAddress)stride;
    do {
        left = scan(&corner, stride, (ArcS16)(left - 1), last, span);
        if (left < 0)
            break;
        testExactly(search, lane, (const ArcU8 *)(corner - inTrack));
    } while (left);
}

ArcU16 ARC_findHits(const ArcPool *pool, const ArcBox *box, ArcBullet **hits, ArcU16 limit)
{
    if (!box->width || !box->height)
        return 0;
    ArcSearch search;
    search.pool = pool;
    search.box = box;
    search.hits = hits;
    search.room = limit;
    const ArcLane *lanes = pool->lanes;
    ArcU8 sizes = lanes[0].sizes | lanes[1].sizes | lanes[2].sizes | lanes[3].sizes |
                  lanes[4].sizes | lanes[5].sizes;
    /* The window is one row taller than it need be, since x may borrow from y. */
    ArcU16 lastX = (ArcU16)((ArcU16)box->x + box->width - 1);
    ArcU16 lastY = (ArcU16)((ArcU16)box->y + box->height);
    ArcU32 span = (ArcU32)(ArcU16)(box->height + heightOf(sizes) - 1) << 16 |
                  (ArcU16)(box->width + widthOf(sizes) - 2);
    ArcU32 last = (ArcU32)lastY << 16 | lastX;
    scanLane(&search, pool, ARC_LANE_AIMED, last, span);
    scanLane(&search, pool, ARC_LANE_LOBBED, last, span);
    last = (ArcU32)(ArcU16)(lastY + pool->drawnView.shiftY + pool->drawnView.inset) << 16 |
           (ArcU16)(lastX + pool->drawnView.shiftX);
    scanLane(&search, pool, ARC_LANE_PIXEL, last, span);
    scanLane(&search, pool, ARC_LANE_FIX16, last, span);
    scanLane(&search, pool, ARC_LANE_MIRRORED_PIXEL, last, span);
    scanLane(&search, pool, ARC_LANE_MIRRORED_FIX16, last, span);
    return (ArcU16)(limit - search.room);
}
