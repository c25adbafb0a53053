/* Testing a pool against many boxes: its volleys, and the specification for its single bullets. */
#include "boxes.h"

#include "bands.h"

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

ARC_INLINE ArcBool memberHits(const ArcBullet *volley, const ArcMember *member, const ArcBox *box)
{
    return arc_overlaps(member->cornerX, &volley->shapeX, box->x, box->width) &&
           arc_overlaps(member->cornerY, &volley->shapeY, box->y, box->height);
}

/* Tests a member against each box that has its bit in `near`. */
ARC_INLINE void testMember(ArcTally *tally, ArcBullet *volley, const ArcMember *member, ArcU16 near)
{
    for (const ArcBox *box = tally->boxes; near; near >>= 1, box++) {
        if (ARC_RARELY(near & 1) && memberHits(volley, member, box) && tally->room)
            arc_tallyHit(tally, volley, (ArcU16)(box - tally->boxes), ARC_WHOLE_STEP,
                         member->number);
    }
}

static void testVolleys(const ArcPool *pool, ArcTally *tally, ArcU16 count)
{
    ArcWindow window;
    const ArcWindow *nearBoxes = findWindowOfAll(pool, tally->boxes, count, &window) ? &window : 0;
    ArcBands bands;
    arc_fillBands(&bands, pool, tally->boxes, count);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (!arc_canMembersHit(pool, bullet))
            continue;
        ArcMembers members;
        arc_volleysOf(pool)->findMembers(bullet, nearBoxes, &members);
        for (const ArcMember *member = members.list; member != members.end; member++) {
            testMember(tally, bullet, member,
                       ARC_BOXES_AT(bands.columns, member->cornerX) &
                           ARC_BOXES_AT(bands.rows, member->cornerY));
        }
    }
}

ArcU16 arc_addVolleyHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 found, ArcU16 limit)
{
    ArcTally tally = {boxes, 0, hits + found, (ArcU16)(limit - found)};
    for (ArcU16 taken; (taken = arc_countNextBoxes(&tally, count)); arc_passBoxes(&tally, taken))
        testVolleys(pool, &tally, taken);
    return (ArcU16)(limit - tally.room);
}
