/* What the kinds that move by a velocity share. Their rows have ARC_BY_VELOCITY. */
#ifndef ARC_FLIGHT_MOVING_H
#define ARC_FLIGHT_MOVING_H

#include "../../console/angle.h"
#include "../core/look.h"
#include "heading.h"

/* A kind keeps its own fields in 8 bytes of the bullet. More than that is a compile error.
 *
 *     typedef struct __attribute__((may_alias)) { ArcU16 angle, speed; } ArcHoming;
 *     ARC_OWN(ArcHoming, bullet)->speed = 0;
 */
#define ARC_OWN(Type, bullet)                                                                      \
    ((Type *)&(bullet)->moving.own[ARC_CHECKED(0, sizeof(Type) <= sizeof(bullet)->moving.own)])

/* The routine for a kind that is steered from C: it calls the kind's `wake`, and then moves the
 * bullet by its velocity. */
extern const char arc_steeredRoutine[];

/* A bullet's `givenHeading` once its velocity is no longer the one that the game fired it with. */
#define ARC_CHANGED_HEADING 0xFFFF

/* Ready-made entries for an ArcKind. They read the velocity as it is, and assume no gravity. A
 * bullet that stands still keeps its facing. */
void arc_faceVelocity(const ArcPool *pool, ArcBullet *bullet);
ArcU16 arc_getVelocityHeading(const ArcPool *pool, const ArcBullet *bullet);
void arc_getSteadyMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion);

void arc_moveByVelocity(ArcBullet *bullet);

/* Turns a falling bullet to face a step of `facingY`. Returns the frames for which that facing
 * lasts, if its velocity in y counts on from `countingY`. */
ArcU16 arc_faceFalling(ArcBullet *bullet, ArcS32 facingY, ArcS32 countingY);

/* Gives a bullet a motion's velocity and fractions, before it becomes a kind that needs them. */
void arc_takeMotion(ArcBullet *bullet, const ArcMotion *motion);

/* Gives a launched bullet its velocity, from the middle of its pixel. */
ARC_INLINE void arc_setOff(ArcBullet *bullet, ArcS32 velocityX, ArcS32 velocityY, ArcS32 gravity)
{
    bullet->velocity.x = (ArcU32)velocityX;
    bullet->velocity.y = (ArcU32)velocityY;
    bullet->moving.fractionX = arc_firstFraction(velocityX);
    bullet->moving.fractionY = arc_firstFraction(arc_sideOf(velocityY, gravity));
}

/* Keeps mirror images exact when a bullet in the middle of a pixel gets a new velocity. */
ARC_INLINE void arc_recenter(ArcU16 *fraction, ArcS32 side)
{
    if (side && (ArcU16)(*fraction - 0x7FFFU) <= 1)
        *fraction = arc_firstFraction(side);
}

/* The pixels by which a step of `velocity` moved a corner, if it ended on `fraction`. */
ARC_INLINE ArcS16 arc_pixelsMoved(ArcU16 fraction, ArcU32 velocity)
{
    return (ArcS16)((velocity >> 16) + (fraction < (ArcU16)velocity));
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
    if (bullet->changedAt != pool->clock) { /* the tests for hits still need its last step */
        bullet->keptStep.x = arc_pixelsMoved(bullet->moving.fractionX, bullet->velocity.x);
        bullet->keptStep.y = arc_pixelsMoved(bullet->moving.fractionY, bullet->velocity.y);
    }
    bullet->velocity.x = (ArcU32)velocity->x;
    bullet->velocity.y = (ArcU32)velocity->y;
    arc_recenter(&bullet->moving.fractionX, velocity->x);
    arc_recenter(&bullet->moving.fractionY, velocity->y);
    arc_noteChange(pool, bullet);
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

/* Gives it the heading and the facing of its new velocity. */
ARC_INLINE void arc_redirect(const ArcPool *pool, ArcBullet *bullet)
{
    if (!(bullet->kind & ARC_FALLS))
        bullet->moving.givenHeading = ARC_CHANGED_HEADING;
    if (arc_facingsOf(bullet->pictures) > 1) {
        arc_faceAndShow(pool, bullet, arc_kindOf(pool, bullet), bullet->pictures);
        arc_wakeSoon(pool, bullet);
    }
}

/* 256ths of a velocity, toward zero. */
ARC_INLINE ArcU32 arc_share(ArcU32 velocity, ArcU16 share)
{
    if (share >= 256)
        return velocity;
    ArcU32 speed = arc_absLong((ArcS32)velocity) >> 8;
    ArcU32 kept = arc_mulu((ArcU16)ARC_LESSER(speed, 0xFFFFU), share);
    return (ArcS32)velocity < 0 ? -kept : kept;
}

#endif
