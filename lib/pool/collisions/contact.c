/* Where a bullet's last step met a wall. */
#include "contact.h"

#include "../flight/members.h"
#include "trace.h"

ARC_INLINE ArcBool finishMeeting(const ArcMap *map, ArcMeeting *meeting)
{
    meeting->fromX = meeting->walk.x;
    meeting->fromY = meeting->walk.y;
    meeting->side = arc_walkToWall(map, &meeting->walk);
    return meeting->side != ARC_NO_WALL;
}

/* A member's step begins at its place in the row before. */
static __attribute__((noinline)) ArcBool meetWallWithMembers(const ArcPool *pool,
                                                             const ArcBullet *volley,
                                                             const ArcMap *map, ArcMeeting *meeting)
{
    ArcPoint origin = ARC_getPosition(pool, volley);
    ArcU16 rowBytes = (ArcU16)(volley->slice.span + ARC_ROW_BOUNDS_BYTES);
    ArcPlace now;
    arc_findPlace(&now, volley, meeting->member);
    ArcU32 toCome =
        meeting->member < ARC_MAX_MEMBERS ? volley->volley.members << meeting->member : 0;
    for (; toCome; toCome <<= 1, meeting->member++) {
        if ((ArcS32)toCome < 0) {
            ArcPlace before = {now.rowEnd - rowBytes, now.entry, now.quarters};
            meeting->walk.x = (ArcU16)((ArcU16)origin.x + arc_offsetXAt(&before));
            meeting->walk.y = (ArcU16)((ArcU16)origin.y + arc_offsetYAt(&before));
            meeting->walk.toX = (ArcU16)((ArcU16)origin.x + arc_offsetXAt(&now));
            meeting->walk.toY = (ArcU16)((ArcU16)origin.y + arc_offsetYAt(&now));
            if (finishMeeting(map, meeting))
                return 1;
        }
        arc_nextPlace(&now, &volley->slice);
    }
    return 0;
}

ArcBool arc_meetWall(const ArcPool *pool, const ArcBullet *bullet, ArcU16 first, const ArcMap *map,
                     ArcMeeting *meeting)
{
    meeting->member = first;
    if (!ARC_getFrame(pool, bullet))
        return 0;
    if (!arc_isSingle(bullet))
        return arc_isVolley(bullet) && meetWallWithMembers(pool, bullet, map, meeting);
    arc_startWalk(&meeting->walk, ARC_getPosition(pool, bullet), arc_getLastStep(pool, bullet));
    return finishMeeting(map, meeting);
}

/* The pixel of `trace`, within its present cell, as `crossing` enters its own. */
ARC_INLINE ArcU16 pixelBeside(const ArcTrace *trace, const ArcTrace *crossing)
{
    ArcU16 crossed = arc_abs((ArcS16)(crossing->pixel - crossing->start));
    ArcU16 entered = arc_abs((ArcS16)(trace->pixel - trace->start));
    ArcU32 halves = arc_mulu((ArcU16)(2 * crossed - 1), trace->length);
    ArcU16 distance = arc_divide((halves + crossing->length) >> 1, crossing->length);
    return arc_pixelAt(trace,
                       ARC_GREATER(entered, ARC_LESSER(distance, (ArcU16)(trace->border - 1))));
}

ArcBool ARC_getContact(const ArcPool *pool, const ArcBullet *bullet, const ArcMap *map,
                       ArcContact *contact)
{
    ArcMeeting met;
    if (!arc_meetWall(pool, bullet, 0, map, &met))
        return 0;
    ArcTrace across;
    ArcTrace down;
    arc_startTrace(&across, met.fromX, met.walk.x, met.walk.toX, map->cellWidth);
    arc_startTrace(&down, met.fromY, met.walk.y, met.walk.toY, map->cellHeight);
    if (met.side != ARC_INSIDE) {
        arc_backOut(&met.walk, met.side);
        if (arc_isLevel(met.side))
            met.walk.x = pixelBeside(&across, &down);
        else
            met.walk.y = pixelBeside(&down, &across);
    }
    contact->at.x = (ArcS16)met.walk.x;
    contact->at.y = (ArcS16)met.walk.y;
    contact->column = across.cell;
    contact->row = down.cell;
    contact->side = (ArcSide)met.side;
    contact->member = met.member;
    return 1;
}
