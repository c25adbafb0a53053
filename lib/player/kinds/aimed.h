/* The kind of bullet that keeps a velocity, and ends when it leaves the screen. */
#ifndef ARC_KINDS_AIMED_H
#define ARC_KINDS_AIMED_H

#include "live.h"

extern const ArcKind arc_aimedKind;
extern const char arc_aimedRoutine[];

/* `sideX` and `sideY` are as for arc_setOff. */
ARC_INLINE ArcHandle arc_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS32 sideX,
                                   ArcS32 sideY, ArcS16 x, ArcS16 y, ArcU16 lifetime,
                                   const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !lifetime)
        return ARC_NO_BULLET;
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_AIMED, &arc_aimedKind, ARC_ROUTINE(arc_aimedRoutine));
    arc_launch(pool, bullet, lifetime, x, y, look, user);
    arc_setOff(bullet, velocity->x, velocity->y, sideX, sideY);
    bullet->live.aimed.heading = velocity->heading;
    return arc_finishLaunch(pool, bullet, &arc_aimedKind, look);
}

ARC_INLINE ArcHandle ARC_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    return arc_fireAimed(pool, velocity, 0, 0, x, y, lifetime, look, user);
}

ARC_INLINE ArcHandle ARC_fireAlong(ArcPool *pool, ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    ArcVelocity velocity;
    if (!ARC_aimAlong(angle, speed, &velocity))
        return ARC_NO_BULLET;
    return arc_fireAimed(pool, &velocity, velocity.x, velocity.y, x, y, lifetime, look, user);
}

#endif
