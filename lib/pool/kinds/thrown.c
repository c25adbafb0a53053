/* The kind of bullet that falls freely. */
#include "thrown.h"

/* Its velocity in y once it has fallen for another frame. */
static ArcS32 nextVelocityY(const ArcBullet *bullet)
{
    ArcS32 next = (ArcS32)(bullet->velocity.y + bullet->moving.gravity);
    ArcS32 top = bullet->moving.topVelocity;
    return (top > 0 && next > top) || (top < 0 && next < top) ? top : next;
}

ArcU16 arc_wakeThrown(ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    ArcS32 stepY = nextVelocityY(bullet);
    return arc_faceFalling(bullet, stepY, stepY);
}

static void flyThrown(ArcPool *pool, ArcBullet *bullet)
{
    bullet->velocity.y = (ArcU32)nextVelocityY(bullet);
    arc_moveByVelocity(bullet);
    arc_faceVelocity(pool, bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static void getThrownMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getSteadyMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->moving.gravity;
    motion->topSpeed = arc_shortenSpeed(arc_absLong(bullet->moving.topVelocity));
}

const ArcKind arc_thrownKind = {.wake = arc_wakeThrown,
                                .fly = ARC_SPECIFICATION(flyThrown),
                                .face = arc_faceVelocity,
                                .shift = 0,
                                .getHeading = arc_getVelocityHeading,
                                .getMotion = getThrownMotion};
