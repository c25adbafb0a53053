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

/* Each volley's members are found once, and only those near the boxes are tested against each. */
ArcU16 arc_addVolleyHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 found, ArcU16 limit)
{
    if (!count)
        return found;
    ArcWindow window;
    const ArcWindow *nearBoxes = findWindowOfAll(pool, boxes, count, &window) ? &window : 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (!arc_isVolley(bullet) || !ARC_getFrame(pool, bullet))
            continue;
        ArcMembers near;
        arc_volleysOf(pool)->findMembers(bullet, nearBoxes, &near);
        const ArcBox *box = boxes;
        for (ArcU16 index = 0; near.bits && index != count; index++, box++) {
            ArcWindow onBox;
            if (!arc_findExactWindow(bullet, box, &onBox))
                continue;
            for (const ArcMember *member = near.list; member != near.end; member++)
                if (ARC_RARELY(arc_isInWindow(&onBox, member->cornerX, member->cornerY)) &&
                    found != limit)
                    arc_reportHit(hits + found++, bullet, index, ARC_WHOLE_STEP, member->number);
        }
    }
    return found;
}
