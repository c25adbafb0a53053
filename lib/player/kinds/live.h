/* What live bullets share. Those are the kinds that have a velocity. */
#ifndef ARC_KINDS_LIVE_H
#define ARC_KINDS_LIVE_H

#include "../core/look.h"
#include "../solvers/angle.h"

/* An aimed bullet has this heading once its velocity is no longer the one that the game gave. */
#define ARC_CHANGED_HEADING 0xFFFF

/* For the rows of these kinds. The turn and the heading are those of the velocity as it is. A
 * bullet that stands still keeps its turn. */
void arc_faceVelocity(const ArcPool *pool, ArcBullet *bullet);
ArcU16 arc_getLiveHeading(const ArcPool *pool, const ArcBullet *bullet);
void arc_getLiveMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion);

void arc_moveLive(ArcBullet *bullet);

/* Turns a falling bullet to face a step of `facingY`. Returns the frames for which that turn lasts,
 * if its velocity in y counts on from `countingY`. */
ArcU16 arc_faceFalling(ArcBullet *bullet, ArcS32 facingY, ArcS32 countingY);

/* Gives a bullet of any kind a motion's velocity and fractions, so that it can become a live one.
 */
void arc_takeMotion(ArcBullet *bullet, const ArcMotion *motion);

/* Gives a launched bullet its velocity, from the middle of its pixel. `sideX` and `sideY` are the
 * ways in which it sets off, so that its mirror image is exact. With 0, halves round up instead. */
ARC_INLINE void arc_setOff(ArcBullet *bullet, ArcS32 velocityX, ArcS32 velocityY, ArcS32 sideX,
                           ArcS32 sideY)
{
    bullet->velocity.x = (ArcU32)velocityX;
    bullet->velocity.y = (ArcU32)velocityY;
    bullet->live.fractionX = arc_middleToward(sideX);
    bullet->live.fractionY = arc_middleToward(sideY);
}

/* A fraction in the middle of a pixel moves to the side that arc_middleToward gives. */
ARC_INLINE void arc_recenter(ArcU16 *fraction, ArcS32 side)
{
    if (side && (ArcU16)(*fraction - 0x7FFFU) <= 1)
        *fraction = arc_middleToward(side);
}

/* Notes that its velocity has been changed. */
ARC_INLINE void arc_noteChange(ArcPool *pool, ArcBullet *bullet)
{
    bullet->changedAt = pool->clock;
    if (ARC_RARELY(bullet->mirrors))
        pool->followTravel(pool, bullet);
}

ARC_INLINE void arc_changeVelocity(ArcPool *pool, ArcBullet *bullet, const ArcVelocity *velocity)
{
    bullet->velocity.x = (ArcU32)velocity->x;
    bullet->velocity.y = (ArcU32)velocity->y;
    arc_recenter(&bullet->live.fractionX, velocity->x);
    arc_recenter(&bullet->live.fractionY, velocity->y);
    arc_noteChange(pool, bullet);
}

/* Whether its velocity may be changed with no change of kind. */
ARC_INLINE ArcBool arc_isLoose(const ArcBullet *bullet)
{
    return bullet->kind == ARC_KIND_THROWN || bullet->kind == ARC_KIND_AIMED;
}

ARC_INLINE void arc_place(ArcU16 *corner, ArcU16 *fraction, ArcU32 place)
{
    *corner = (ArcU16)(place >> 16);
    *fraction = (ArcU16)place;
}

ARC_INLINE ArcBool arc_isFlying(const ArcBullet *bullet)
{
    return bullet && arc_isSingle(bullet) && bullet->ending == ARC_FLYING;
}

/* Gives it the heading and the turn of its new velocity. */
ARC_INLINE void arc_redirect(const ArcPool *pool, ArcBullet *bullet)
{
    if (bullet->kind == ARC_KIND_AIMED)
        bullet->live.aimed.heading = ARC_CHANGED_HEADING;
    if (arc_turnsOf(bullet->pictures) > 1) {
        arc_faceAndShow(pool, bullet, arc_kindOf(pool, bullet), bullet->pictures);
        arc_wakeSoon(pool, bullet);
    }
}

/* 256ths of a velocity, toward zero. */
ARC_INLINE ArcU32 arc_share(ArcU32 velocity, ArcU16 share)
{
    if (share >= 256)
        return velocity;
    ArcU32 speed = arc_magnitudeLong((ArcS32)velocity) >> 8;
    ArcU32 kept = arc_multiply((ArcU16)ARC_LESSER(speed, 0xFFFFU), share);
    return (ArcS32)velocity < 0 ? -kept : kept;
}

#endif
