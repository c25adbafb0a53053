/* Bouncing. A bullet stops at the first wall on its last step, and slides along that wall for the
 * rest of the step. It rebounds along each axis on which it was stopped. */
#include "../changes/velocity.h"
#include "../kinds/rolling.h"
#include "walk.h"

#define MOST_STEPS_BACK 8

/* A bullet rolls when gravity would cancel its rebound within 1 << RESTING_SHIFT frames. */
#define RESTING_SHIFT 2

/* Ends a walk before the wall that it entered by `side`, or at its end if there was none. Returns
 * the axis on which it was stopped, as a flip, or 0. */
ARC_INLINE ArcU16 stopWalk(ArcWalk *walk, ArcS16 side)
{
    if (side == ARC_NO_WALL) {
        walk->x = walk->toX;
        walk->y = walk->toY;
        return 0;
    }
    arc_backOut(walk, side);
    return arc_isLevel(side) ? ARC_FLIP_Y : ARC_FLIP_X;
}

ARC_INLINE void putOnWalk(ArcBullet *bullet, const ArcWalk *walk)
{
    bullet->cornerX = (ArcU16)(walk->x - (ArcU16)bullet->shapeX.anchor);
    bullet->cornerY = (ArcU16)(walk->y - (ArcU16)bullet->shapeY.anchor);
}

/* The fraction that is right against a wall, so that a rebound gains no height. */
ARC_INLINE ArcU16 fractionAgainst(ArcS16 length)
{
    return length > 0 ? 0xFFFFU : 0;
}

/* A share of a speed, away from the wall that a step of `length` met. The game may have turned the
 * bullet away already. */
ARC_INLINE ArcU32 shareAway(ArcU32 velocity, ArcS16 length, ArcU16 share)
{
    ArcU32 kept = arc_share(arc_absLong((ArcS32)velocity), share);
    return length > 0 ? -kept : kept;
}

/* Its gravity along a step in y: above 0 if it falls, and below 0 if it rises. */
ARC_INLINE ArcS32 pullAlong(const ArcBullet *bullet, ArcS16 length)
{
    ArcU32 gravity = bullet->kind & ARC_FALLS ? bullet->moving.gravity : 0;
    return (ArcS32)(length < 0 ? -gravity : gravity);
}

/* Rebounds a bullet whose step of `length` has been walked into a wall's side. */
ARC_INLINE void rebound(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcWalk *walk,
                        ArcS16 side, ArcPoint length, ArcU16 across, ArcU16 along)
{
    ArcU16 startY = (ArcU16)(walk->toY - (ArcU16)length.y);
    ArcU16 axes = stopWalk(walk, side);
    if (axes == ARC_FLIP_X)
        walk->toX = walk->x;
    else
        walk->toY = walk->y;
    axes |= stopWalk(walk, arc_walkToWall(map, walk));

    arc_loosen(pool, bullet);
    if (axes & ARC_FLIP_X) {
        bullet->moving.fractionX = fractionAgainst(length.x);
        bullet->velocity.x = shareAway(bullet->velocity.x, length.x, across);
    } else {
        bullet->velocity.x = arc_share(bullet->velocity.x, along);
    }
    if (axes & ARC_FLIP_Y) {
        ArcS32 pull = pullAlong(bullet, length.y);
        if (pull < 0) { /* at a ceiling, undo the step in y, or each bounce adds energy */
            walk->toX = walk->x;
            walk->toY = startY;
            stopWalk(walk, arc_walkToWall(map, walk));
            bullet->moving.fractionY = (ArcU16)(bullet->moving.fractionY - bullet->velocity.y);
        } else {
            bullet->moving.fractionY = fractionAgainst(length.y);
        }
        bullet->velocity.y = shareAway(bullet->velocity.y, length.y, across);
        if (pull > 0 && arc_absLong((ArcS32)bullet->velocity.y) >> RESTING_SHIFT <= (ArcU32)pull)
            arc_startRolling(pool, bullet, map, along);
    } else {
        bullet->velocity.y = arc_share(bullet->velocity.y, along);
    }
    putOnWalk(bullet, walk);
    bullet->keptStep.x = bullet->keptStep.y = 0; /* its step has been dealt with */
    arc_noteChange(pool, bullet);
    arc_redirect(pool, bullet);
}

/* A game may call ARC_nextLanded before ARC_bounce, and so miss a bullet that ARC_bounce ends. Such
 * a bullet stands still for one more update, and is reported after that one. */
static void reportBuried(ArcPool *pool)
{
    static const ArcFall none = {0, 0};
    pool->reportBuried = 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (bullet->unreported && bullet->ending == ARC_EXPIRED &&
            bullet->end != (ArcU16)pool->clock) {
            ARC_letGo(pool, bullet, &none, 1);
            bullet->velocity.x = bullet->velocity.y = 0;
        }
    }
}

/* Walks the step by which a bullet came to where it is, and gives that step's length. */
ARC_INLINE ArcS16 walkLastStep(const ArcPool *pool, const ArcBullet *bullet, const ArcMap *map,
                               ArcWalk *walk, ArcPoint *length)
{
    ArcPoint last = arc_getLastStep(pool, bullet);
    length->x = last.x;
    length->y = last.y;
    arc_startWalk(walk, ARC_getPosition(pool, bullet), last);
    return arc_walkToWall(map, walk);
}

/* For a step that began in a wall. A bullet that was fired from that wall may fly out of it. Any
 * other goes back to the step on which it entered, or is buried if there is none. */
static __attribute__((noinline)) ArcS16
findEntry(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcWalk *walk, ArcPoint *length)
{
    if (bullet->changedAt == pool->clock && !length->x && !length->y)
        return ARC_NO_WALL; /* it has just bounced, off another map */
    if (ARC_getFrame(pool, bullet) == 1 && !arc_isSolid(map, walk->toX, walk->toY))
        return arc_walkInC(map, walk, 1);
    arc_loosen(pool, bullet);
    for (ArcU16 stepsBack = 1; stepsBack != MOST_STEPS_BACK; stepsBack++) {
        putOnWalk(bullet, walk);
        bullet->moving.fractionX = (ArcU16)(bullet->moving.fractionX - bullet->velocity.x);
        bullet->moving.fractionY = (ArcU16)(bullet->moving.fractionY - bullet->velocity.y);
        ArcS16 side = walkLastStep(pool, bullet, map, walk, length);
        if (side != ARC_INSIDE)
            return side;
    }
    arc_endFlight(pool, bullet, ARC_EXPIRED);
    pool->reportBuried = reportBuried;
    pool->choresAt = 0;
    return ARC_NO_WALL;
}

ArcBool ARC_bounce(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 across, ArcU16 along)
{
    if (!arc_isFlying(bullet))
        return 0;
    ArcWalk walk;
    ArcPoint length;
    ArcS16 side = walkLastStep(pool, bullet, map, &walk, &length);
    if (side == ARC_NO_WALL ||
        (ARC_RARELY(!ARC_getFrame(pool, bullet)) && !arc_isSolid(map, walk.toX, walk.toY)))
        return 0;
    if (ARC_RARELY(side == ARC_INSIDE))
        side = findEntry(pool, bullet, map, &walk, &length);
    if (side == ARC_NO_WALL)
        return 0;
    rebound(pool, bullet, map, &walk, side, length, across, along);
    return 1;
}
