/* Reading and changing the velocity of a bullet of any kind. */
#include "velocity.h"

#include "../kinds/path.h"
#include "../kinds/thrown.h"

ArcBool ARC_getVelocity(const ArcPool *pool, const ArcBullet *bullet, ArcVelocity *velocity)
{
    if (!bullet || !arc_isSingle(bullet)) {
        arc_standStill(velocity);
        return 0;
    }
    ArcMotion motion;
    arc_kindOf(pool, bullet)->getMotion(pool, bullet, &motion);
    velocity->x = motion.velocityX;
    velocity->y = motion.velocityY;
    velocity->heading = ARC_getHeading(pool, bullet);
    return 1;
}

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
    if (!(bullet->kind & ARC_BY_VELOCITY) && ARC_getFrame(pool, bullet)) {
        /* Its velocity may be a mean, which would not give its last step. */
        ArcPoint step = arc_getPathStep(pool, bullet);
        bullet->keptStep.x = step.x;
        bullet->keptStep.y = step.y;
        bullet->changedAt = pool->clock;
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
