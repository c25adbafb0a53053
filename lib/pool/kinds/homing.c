/* The kind of bullet that the game steers. It has an angle and a speed. */
#include "../../console/tables.h"
#include "../flight/moving.h"

#define HALF_CIRCLE (ARC_CIRCLE / 2)

/* The angle to a target wavers, because positions are whole pixels. So a bullet that is on course
 * keeps its picture until its angle is this far into the next facing's. */
#define WAVERING 14

extern const char arc_homingRoutine[];

typedef struct __attribute__((may_alias)) {
    ArcU16 angle;
    ArcU16 speed; /* in 8.8 */
} ArcHoming;

static void faceHoming(const ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    bullet->facing = (ArcU8)arc_headingOfAngle(ARC_OWN(ArcHoming, bullet)->angle,
                                               arc_facingsOf(bullet->pictures));
}

static void flyHoming(ArcPool *pool, ArcBullet *bullet)
{
    arc_moveByVelocity(bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static ArcU16 getHomingHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool;
    return arc_headingOfAngle(ARC_OWN(ArcHoming, bullet)->angle, 32);
}

static const ArcKind homingKind = {.wake = 0,
                                   .fly = ARC_SPECIFICATION(flyHoming),
                                   .face = faceHoming,
                                   .shift = 0,
                                   .getHeading = getHomingHeading,
                                   .getMotion = arc_getSteadyMotion};

/* Finds the angle and the speed of its velocity. The speed is its length along that angle. */
static __attribute__((noinline)) void startHoming(ArcPool *pool, ArcBullet *bullet)
{
    if (!(bullet->kind & ARC_ANY_VELOCITY)) {
        ArcMotion motion;
        arc_kindOf(pool, bullet)->getMotion(pool, bullet, &motion);
        arc_takeMotion(bullet, &motion);
    }
    ArcU32 across = arc_absLong((ArcS32)bullet->velocity.x);
    ArcU32 down = arc_absLong((ArcS32)bullet->velocity.y);
    ArcU16 shift = 0;
    for (; (across | down) > 0x7FFFU; shift++) {
        across >>= 1;
        down >>= 1;
    }
    ArcU16 folded = (ArcU16)ARC_angleTo((ArcS16)across, (ArcS16)down);
    ArcU32 length = arc_mulu((ArcU16)across, arc_sines[(ArcU16)(ARC_QUARTER - folded)]) +
                    arc_mulu((ArcU16)down, arc_sines[folded]);
    ArcU32 speed = ((length >> (22 - shift)) + 1) >> 1;
    arc_become(pool, bullet, ARC_KIND_HOMING, &homingKind, ARC_ROUTINE(arc_homingRoutine));
    arc_wakeSoon(pool, bullet);
    ARC_OWN(ArcHoming, bullet)->speed = (ArcU16)ARC_LESSER(speed, 0xFFFFU);
    ARC_OWN(ArcHoming, bullet)->angle = arc_mirrorHeading(
        folded, ARC_CIRCLE, arc_flipOf((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y));
    if (speed)
        faceHoming(pool, bullet);
}

/* Whether a target is nearer than the width of the circle that the bullet turns on. Only one that
 * is behind is tested, so a bullet that has made room and come about never gives up its turn. */
ARC_INLINE ArcBool isTooClose(ArcU16 speed, ArcU16 turn, ArcS16 dx, ArcS16 dy)
{
    ArcU16 across = arc_abs(dx);
    ArcU16 down = arc_abs(dy);
    ArcU16 distance = (ArcU16)(across > down ? across + (down >> 2) : down + (across >> 2));
    /* In these units the width is 4 / pi times speed / turn, and 3 / 2 leaves some to spare. */
    return arc_mulu(distance, turn) < (ArcU32)speed + (speed >> 1);
}

/* Which way to turn toward a target that is right behind, so that mirror images agree. Along an
 * axis they have the same angle, and differ only in which half of a pixel they are in. */
ARC_INLINE ArcBool prefersClockwise(const ArcBullet *bullet)
{
    ArcU16 angle = ARC_OWN(ArcHoming, bullet)->angle;
    ArcBool prefers = (angle >= ARC_QUARTER && angle <= HALF_CIRCLE) || angle > 3 * ARC_QUARTER;
    ArcU16 across = angle & ARC_QUARTER ? bullet->moving.fractionX : bullet->moving.fractionY;
    return angle & (ARC_QUARTER - 1) || across >= 0x8000U ? prefers : !prefers;
}

/* Its angle after this frame's turn toward a target in the direction `wanted`. */
ARC_INLINE ArcU16 steer(const ArcBullet *bullet, ArcU16 wanted, ArcS16 dx, ArcS16 dy, ArcAngle turn)
{
    ArcU16 angle = ARC_OWN(ArcHoming, bullet)->angle;
    ArcU16 clockwise = (ArcU16)(wanted - angle) & (ARC_CIRCLE - 1);
    ArcU16 off = ARC_LESSER(clockwise, (ArcU16)(ARC_CIRCLE - clockwise));
    if (turn <= 0 || !(dx | dy))
        return angle;
    if (off <= (ArcU16)turn)
        return wanted;
    if (off >= ARC_QUARTER && isTooClose(ARC_OWN(ArcHoming, bullet)->speed, (ArcU16)turn, dx, dy))
        return angle;
    ArcBool turnsClockwise = off == HALF_CIRCLE ? prefersClockwise(bullet) : off == clockwise;
    return (ArcU16)(angle + (ArcU16)(turnsClockwise ? turn : -turn)) & (ARC_CIRCLE - 1);
}

/* Whether a wavering angle could explain why it no longer shows its nearest facing. */
ARC_INLINE ArcBool isNearItsFacing(const ArcBullet *bullet, ArcU16 facings)
{
    ArcU16 angle = ARC_OWN(ArcHoming, bullet)->angle;
    return bullet->facing ==
               arc_headingOfAngle((ArcU16)(angle - WAVERING) & (ARC_CIRCLE - 1), facings) ||
           bullet->facing ==
               arc_headingOfAngle((ArcU16)(angle + WAVERING) & (ARC_CIRCLE - 1), facings);
}

/* Steers a homing bullet. With `hasNewSpeed` it gets a new velocity even if it does not turn. */
ARC_INLINE void home(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn,
                     ArcBool hasNewSpeed)
{
    ArcPoint at = ARC_getPosition(pool, bullet);
    ArcS16 dx = (ArcS16)((ArcU16)x - (ArcU16)at.x);
    ArcS16 dy = (ArcS16)((ArcU16)y - (ArcU16)at.y);
    ArcU16 wanted = (ArcU16)ARC_angleTo(dx, dy);
    ArcU16 angle = steer(bullet, wanted, dx, dy, turn);
    if (angle == ARC_OWN(ArcHoming, bullet)->angle && !hasNewSpeed)
        return;
    ArcVelocity velocity;
    arc_findVelocity(angle, ARC_OWN(ArcHoming, bullet)->speed, &velocity);
    ARC_OWN(ArcHoming, bullet)->angle = angle;
    arc_changeVelocity(pool, bullet, &velocity);
    ArcU16 facings = arc_facingsOf(bullet->pictures);
    if (facings > 1 && !(angle == wanted && isNearItsFacing(bullet, facings)))
        arc_faceAndShow(pool, bullet, &homingKind, bullet->pictures);
}

ArcBool ARC_home(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn)
{
    if (!arc_isFlying(bullet))
        return 0;
    if (ARC_RARELY(bullet->kind != ARC_KIND_HOMING))
        startHoming(pool, bullet);
    home(pool, bullet, x, y, turn, 0);
    return 1;
}

ArcBool ARC_homeAt(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn,
                   ArcS32 speed)
{
    if (!arc_isFlying(bullet) || !arc_isSpeed(speed))
        return 0;
    if (ARC_RARELY(bullet->kind != ARC_KIND_HOMING))
        startHoming(pool, bullet);
    ArcU16 oldSpeed = ARC_OWN(ArcHoming, bullet)->speed;
    ARC_OWN(ArcHoming, bullet)->speed = arc_shortenSpeed((ArcU32)speed);
    home(pool, bullet, x, y, (ArcAngle)(oldSpeed ? turn : HALF_CIRCLE),
         oldSpeed != ARC_OWN(ArcHoming, bullet)->speed);
    return 1;
}
