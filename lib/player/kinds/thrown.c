/* The kind of bullet that falls freely, and the calls that make any bullet one. */
#include "thrown.h"

/* Its velocity in y once it has fallen for another frame. */
static ArcS32 nextVelocityY(const ArcBullet *bullet)
{
    ArcS32 next = (ArcS32)(bullet->velocity.y + bullet->live.gravity);
    ArcS32 top = bullet->live.thrown.topVelocity;
    return (top > 0 && next > top) || (top < 0 && next < top) ? top : next;
}

ARC_FOR_ASSEMBLY ArcU16 arc_wakeThrown(ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    ArcS32 stepY = nextVelocityY(bullet);
    return arc_faceFalling(bullet, stepY, stepY);
}

static void flyThrown(ArcPool *pool, ArcBullet *bullet)
{
    bullet->velocity.y = (ArcU32)nextVelocityY(bullet);
    arc_moveLive(bullet);
    arc_faceVelocity(pool, bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static void getThrownMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getLiveMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->live.gravity;
    motion->topSpeed = arc_shortenSpeed(arc_magnitudeLong(bullet->live.thrown.topVelocity));
}

const ArcKind arc_thrownKind = {.fly = ARC_SPECIFICATION(flyThrown),
                                .face = arc_faceVelocity,
                                .shift = 0,
                                .getHeading = arc_getLiveHeading,
                                .getMotion = getThrownMotion};

ArcBool ARC_letGo(ArcPool *pool, ArcBullet *bullet, const ArcFall *fall, ArcU16 lifetime)
{
    if (!bullet || !arc_isSingle(bullet) || !lifetime)
        return 0;
    ArcMotion motion;
    arc_kindOf(pool, bullet)->getMotion(pool, bullet, &motion);
    if (fall) {
        motion.gravity = fall->gravity;
        motion.topSpeed = arc_topSpeedOf(fall);
    }
    arc_takeMotion(bullet, &motion);
    arc_becomeThrown(pool, bullet, motion.gravity, motion.topSpeed);
    arc_wakeSoon(pool, bullet);
    bullet->end = (ArcU16)(pool->clock + lifetime);
    bullet->ending = ARC_FLYING;
    bullet->unreported = 0;
    return 1;
}

ArcBool ARC_setVelocity(ArcPool *pool, ArcBullet *bullet, const ArcVelocity *velocity)
{
    if (!arc_isFlying(bullet))
        return 0;
    arc_loosen(pool, bullet);
    arc_changeVelocity(pool, bullet, velocity);
    arc_redirect(pool, bullet);
    return 1;
}
