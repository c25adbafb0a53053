/* arcbake player: what a game asks of one bullet in a pool. */
#include "arcbake_quirks.h"

#include "arcbake_pool.h"

ARC_INLINE ArcU16 negatedAxesOf(const ArcBullet *bullet)
{
    return bullet->state >> ARC_STATE_FLIP_SHIFT & (ARC_FLIP_X | ARC_FLIP_Y);
}

ARC_INLINE ArcU16 frameOf(const ArcPool *pool, const ArcBullet *bullet, ArcU16 frames)
{
    if (ARC_getEnding(bullet) != ARC_FLYING)
        return frames;
    return (ArcU16)(frames - ((bullet->until.due - pool->clock) >> ARC_TICK_SHIFT));
}

ArcU16 ARC_getFrame(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcBool live = arc_laneOf(bullet) >= ARC_LANE_AIMED;
    return frameOf(pool, bullet, live ? bullet->flight.live.frames : bullet->flight.path->frames);
}

/* One axis of a replayed corner, as the loops work it out. */
ARC_INLINE ArcU16 replayAxis(ArcU16 tag, const ArcS16 *stored, ArcBool negated, ArcU16 origin)
{
    ArcS16 seen = (ArcS16)(negated ? ~*stored : *stored);
    return (ArcU16)(origin + arc_pixelOffset(tag, &seen, 0));
}

ArcPoint ARC_getPosition(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcU16 lane = arc_laneOf(bullet);
    ArcCorner corner;
    if (lane >= ARC_LANE_AIMED) {
        corner.x = ((const ArcLive *)bullet->track)->corner.x;
        corner.y = ((const ArcLive *)bullet->track)->corner.y;
    } else {
        const ArcReplay *replay = (const ArcReplay *)bullet->track;
        const ArcS16 *pair = (const ArcS16 *)(replay->at.cursor + pool->clock);
        ArcU16 tag = lane & 1 ? ARC_TAG_FIX16 : ARC_TAG_PIXEL;
        corner.x = replayAxis(tag, &pair[0], negatedAxesOf(bullet) & ARC_FLIP_X, replay->originX);
        corner.y = replayAxis(tag, &pair[1], negatedAxesOf(bullet) & ARC_FLIP_Y, replay->originY);
    }
    ArcPoint point;
    point.x = (ArcS16)(corner.x + (ArcU16)bullet->anchor.axis.x);
    point.y = (ArcS16)(corner.y + (ArcU16)bullet->anchor.axis.y);
    return point;
}

/* How many of an octant's steps a slope of minor / major makes. */
static ArcU16 stepsInOctant(ArcU32 major, ArcU32 minor, ArcU16 headings)
{
    /* The tangents of 1 to 7 times 5.625 degrees, in 0.16: the borders between headings. */
    static const ArcU16 tangents[] = {6455, 13036, 19880, 27146, 35030, 43790, 53784};
    for (; major > 0xFFFFFUL; major >>= 4)
        minor >>= 4;
    for (; major > 0xFFFFUL; major >>= 1)
        minor >>= 1;
    ArcU16 spacing = headings == 32 ? 2 : headings == 16 ? 4 : 8;
    ArcU16 steps = 0;
    for (ArcU16 border = spacing >> 1; border < 8; border = (ArcU16)(border + spacing))
        if (minor << 16 > arc_multiply((ArcU16)major, tangents[border - 1]))
            steps++;
    return steps;
}

static ArcU16 lobHeading(const ArcBullet *bullet)
{
    const ArcLive *live = (const ArcLive *)bullet->track;
    ArcS32 stepX = (ArcS32)live->velocityX;
    ArcS32 stepY = (ArcS32)(live->velocityY + *arc_prefixOf(bullet->track, ARC_LANE_LOBBED));
    if (ARC_getEnding(bullet) != ARC_FLYING || (!stepX && !stepY))
        stepY = (ArcS32)live->velocityY;
    ArcU32 acrossX = arc_magnitudeLong(stepX);
    ArcU32 acrossY = arc_magnitudeLong(stepY);
    ArcU16 headings = bullet->flight.live.heading;
    ArcU16 heading = acrossY > acrossX
                         ? (ArcU16)((headings >> 2) - stepsInOctant(acrossY, acrossX, headings))
                         : stepsInOctant(acrossX, acrossY, headings);
    return arc_mirrorHeading(heading, headings, arc_flipOf(stepX, stepY));
}

ArcU16 ARC_getHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    if (arc_laneOf(bullet) == ARC_LANE_AIMED)
        return bullet->flight.live.heading;
    if (arc_laneOf(bullet) == ARC_LANE_LOBBED)
        return lobHeading(bullet);
    /* Headings are stored as seen on screen, so the negation of a y-up table is no mirror. */
    const ArcPath *path = bullet->flight.path;
    return arc_pathHeading(path, frameOf(pool, bullet, path->frames),
                           arc_negatedAxes(path, negatedAxesOf(bullet)));
}

void ARC_setAttribute(ArcPool *pool, ArcBullet *bullet, ArcU16 attribute)
{
    if (attribute != ARC_getAttribute(bullet) && bullet->state != ARC_NO_LANE)
        arc_changeLook(pool, bullet, (bullet->look & 0xFFFF0000UL) | attribute);
}
