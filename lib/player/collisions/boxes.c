/* Testing a pool against many boxes: its volleys, and the specification for its single bullets. */
#include "boxes.h"

ArcU16 arc_findBoxHitsInC(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                          ArcU16 limit)
{
    ArcU16 found = 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        for (ArcU16 index = count; index-- && found != limit;) /* last first, as the assembly */
            if (arc_hits(pool, bullet, boxes + index))
                arc_reportHit(hits + found++, bullet, index, ARC_WHOLE_STEP, 0);
    }
    return found;
}

/* The corners from which some hitbox might reach any of the boxes. There must be at least one.
 * Returns false if they lie too far apart for a window. */
static ArcBool findWindowOfAll(const ArcPool *pool, const ArcBox *boxes, ArcU16 count,
                               ArcWindow *window)
{
    ArcS32 left = 0, top = 0, right = 0, bottom = 0; /* from the first box's corner */
    for (const ArcBox *box = boxes; count; count--, box++) {
        ArcS32 x = (ArcS16)((ArcU16)box->x - (ArcU16)boxes->x);
        ArcS32 y = (ArcS16)((ArcU16)box->y - (ArcU16)boxes->y);
        left = ARC_LESSER(left, x);
        top = ARC_LESSER(top, y);
        right = ARC_GREATER(right, x + (ArcS32)box->width);
        bottom = ARC_GREATER(bottom, y + (ArcS32)box->height);
    }
    ArcBox all = {(ArcS16)(boxes->x + left), (ArcS16)(boxes->y + top), (ArcU16)(right - left),
                  (ArcU16)(bottom - top)};
    arc_findWindow(pool, &all, window);
    return right - left <= 0x7FFF && bottom - top <= 0x7FFF;
}

ARC_INLINE ArcHit *hitAt(ArcHit *hits, ArcU16 index)
{
    return (ArcHit *)((ArcAddress)hits + arc_multiply(index, sizeof *hits));
}

/* Reports each box that a member hits, and returns where the next hit goes. */
ARC_INLINE ArcHit *addMemberHits(ArcBullet *volley, const ArcMember *member, const ArcBox *boxes,
                                 ArcU16 count, ArcHit *hit, const ArcHit *end)
{
    /* Two quick tests of the hitbox's last row and column rule out nearly every box. */
    ArcU16 growthX = (ArcU16)(arc_hitLength(&volley->shapeX) - 1);
    ArcU16 growthY = (ArcU16)(arc_hitLength(&volley->shapeY) - 1);
    ArcU16 right = (ArcU16)(member->cornerX + arc_hitStart(&volley->shapeX) + growthX);
    ArcU16 bottom = (ArcU16)(member->cornerY + arc_hitStart(&volley->shapeY) + growthY);
    for (ArcU16 left = count; left; left--, boxes++)
        if (ARC_RARELY((ArcU16)(bottom - (ArcU16)boxes->y) < (ArcU16)(boxes->height + growthY)) &&
            (ArcU16)(right - (ArcU16)boxes->x) < (ArcU16)(boxes->width + growthX) && boxes->width &&
            boxes->height && hit != end)
            arc_reportHit(hit++, volley, (ArcU16)(count - left), ARC_WHOLE_STEP, member->number);
    return hit;
}

/* Each volley's members are found once, and only those near the boxes are tested against each. */
ArcU16 arc_addVolleyHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 found, ArcU16 limit)
{
    if (!count)
        return found;
    ArcWindow window;
    const ArcWindow *nearBoxes = findWindowOfAll(pool, boxes, count, &window) ? &window : 0;
    ArcHit *hit = hitAt(hits, found);
    const ArcHit *end = hitAt(hits, limit);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (!arc_isVolley(bullet) || !ARC_getFrame(pool, bullet) ||
            !arc_hitLength(&bullet->shapeX) || !arc_hitLength(&bullet->shapeY))
            continue;
        ArcMembers near;
        arc_volleysOf(pool)->findMembers(bullet, nearBoxes, &near);
        for (const ArcMember *member = near.list; member != near.end; member++)
            hit = addMemberHits(bullet, member, boxes, count, hit, end);
    }
    return arc_divide((ArcU32)((ArcAddress)hit - (ArcAddress)hits), sizeof *hit);
}
