/* The kind of bullet that lies on a floor, or rolls along it. */
#include "rolling.h"

#include "../core/map.h"
#include "thrown.h"

#define RESTING_FRAMES 8 /* one that has stopped feels for its floor only this often */

extern const char arc_rollingRoutine[];

ARC_INLINE ArcBool hasFloor(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcPoint at = ARC_getPosition(pool, bullet);
    const ArcMap *map = bullet->live.rolling.map;
    ArcBool falls = (ArcS32)bullet->live.gravity >= 0;
    return arc_stops(
        map, arc_cellAt(map, (ArcU16)at.x, (ArcU16)((ArcU16)at.y + (falls ? 1U : 0xFFFFU))), falls);
}

static __attribute__((noinline)) ArcU16 startFalling(ArcPool *pool, ArcBullet *bullet)
{
    arc_becomeThrown(pool, bullet, (ArcS32)bullet->live.gravity, bullet->live.rolling.topSpeed);
    return arc_wakeThrown(pool, bullet);
}

ARC_FOR_ASSEMBLY ArcU16 arc_wakeRolling(ArcPool *pool, ArcBullet *bullet)
{
    ArcU16 rested = ARC_getFrame(pool, bullet) & (RESTING_FRAMES - 1);
    if ((bullet->velocity.x || !rested) && ARC_RARELY(!hasFloor(pool, bullet)))
        return startFalling(pool, bullet);
    ArcU32 velocity = bullet->velocity.x =
        arc_share(bullet->velocity.x, bullet->live.rolling.along);
    return velocity ? 1 : (ArcU16)(RESTING_FRAMES - rested);
}

static void flyRolling(ArcPool *pool, ArcBullet *bullet)
{
    arc_wakeRolling(pool, bullet);
    if (bullet->kind == ARC_KIND_THROWN) {
        arc_thrownKind.fly(pool, bullet);
        return;
    }
    arc_moveLive(bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static void getRollingMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getLiveMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->live.gravity;
    motion->topSpeed = bullet->live.rolling.topSpeed;
}

static const ArcKind rollingKind = {.fly = ARC_SPECIFICATION(flyRolling),
                                    .face = arc_faceVelocity,
                                    .shift = 0,
                                    .getHeading = arc_getLiveHeading,
                                    .getMotion = getRollingMotion};

void arc_startRolling(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 along)
{
    ArcU32 topSpeed = arc_magnitudeLong(bullet->live.thrown.topVelocity);
    arc_become(pool, bullet, ARC_KIND_ROLLING, &rollingKind, ARC_ROUTINE(arc_rollingRoutine));
    arc_wakeSoon(pool, bullet);
    bullet->velocity.y = 0;
    bullet->live.rolling.map = map;
    bullet->live.rolling.topSpeed = arc_shortenSpeed(topSpeed);
    bullet->live.rolling.along = along;
}
