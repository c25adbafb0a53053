/* The kind of bullet that keeps a velocity, and ends when it leaves the screen. */
#ifndef ARC_KINDS_AIMED_H
#define ARC_KINDS_AIMED_H

#include "../flight/moving.h"

extern const ArcKind arc_aimedKind;
extern const char arc_aimedRoutine[];

ARC_INLINE ArcHandle ARC_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !lifetime)
        return ARC_NO_BULLET;
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_AIMED, &arc_aimedKind, ARC_ROUTINE(arc_aimedRoutine));
    arc_launch(pool, bullet, lifetime, x, y, look, user);
    arc_setOff(bullet, velocity->x, velocity->y, 0);
    bullet->moving.givenHeading = velocity->heading;
    return arc_finishLaunch(pool, bullet, &arc_aimedKind, look);
}

ARC_INLINE ArcHandle ARC_fireAlong(ArcPool *pool, ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user)
{
    ArcVelocity velocity;
    if (!ARC_aimAlong(angle, speed, &velocity))
        return ARC_NO_BULLET;
    return ARC_fireAimed(pool, &velocity, x, y, lifetime, look, user);
}

#endif
