/* The kind of bullet that lies on a floor, or rolls along it. */
#include "rolling.h"

#include "../core/map.h"
#include "thrown.h"

#define RESTING_FRAMES 8 /* one that has stopped tests for its floor only this often */

typedef struct __attribute__((may_alias)) {
    const ArcMap *map;
    ArcU16 topSpeed; /* in 8.8, for when it falls again */
    ArcU16 along;    /* the 256ths of its speed that it keeps on each frame */
} ArcRolling;

ARC_INLINE ArcBool hasFloor(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcPoint at = ARC_getPosition(pool, bullet);
    const ArcMap *map = ARC_OWN(ArcRolling, bullet)->map;
    ArcBool falls = (ArcS32)bullet->moving.gravity >= 0;
    return arc_stops(
        map, arc_cellAt(map, (ArcU16)at.x, (ArcU16)((ArcU16)at.y + (falls ? 1U : 0xFFFFU))), falls);
}

static __attribute__((noinline)) ArcU16 startFalling(ArcPool *pool, ArcBullet *bullet)
{
    arc_becomeThrown(pool, bullet, (ArcS32)bullet->moving.gravity,
                     ARC_OWN(ArcRolling, bullet)->topSpeed);
    return arc_wakeThrown(pool, bullet);
}

static ArcU16 wakeRolling(ArcPool *pool, ArcBullet *bullet)
{
    ArcU16 rested = ARC_getFrame(pool, bullet) & (RESTING_FRAMES - 1);
    if ((bullet->velocity.x || !rested) && ARC_RARELY(!hasFloor(pool, bullet)))
        return startFalling(pool, bullet);
    ArcU32 velocity = bullet->velocity.x =
        arc_share(bullet->velocity.x, ARC_OWN(ArcRolling, bullet)->along);
    return velocity ? 1 : (ArcU16)(RESTING_FRAMES - rested);
}

static void flyRolling(ArcPool *pool, ArcBullet *bullet)
{
    wakeRolling(pool, bullet);
    if (bullet->kind == ARC_KIND_THROWN) {
        arc_thrownKind.fly(pool, bullet);
        return;
    }
    arc_moveByVelocity(bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static void getRollingMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getSteadyMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->moving.gravity;
    motion->topSpeed = ARC_OWN(ArcRolling, bullet)->topSpeed;
}

static const ArcKind rollingKind = {.wake = wakeRolling,
                                    .fly = ARC_SPECIFICATION(flyRolling),
                                    .face = arc_faceVelocity,
                                    .shift = 0,
                                    .getHeading = arc_getVelocityHeading,
                                    .getMotion = getRollingMotion};

void arc_startRolling(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 along)
{
    ArcMotion motion;
    arc_kindOf(pool, bullet)->getMotion(pool, bullet, &motion);
    arc_become(pool, bullet, ARC_KIND_ROLLING, &rollingKind, ARC_ROUTINE(arc_steeredRoutine));
    arc_wakeSoon(pool, bullet);
    bullet->velocity.y = 0;
    ARC_OWN(ArcRolling, bullet)->map = map;
    ARC_OWN(ArcRolling, bullet)->topSpeed = motion.topSpeed;
    ARC_OWN(ArcRolling, bullet)->along = along;
}
