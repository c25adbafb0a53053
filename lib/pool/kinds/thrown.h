/* The kind of bullet that falls freely. Any other single bullet can become one. */
#ifndef ARC_KINDS_THROWN_H
#define ARC_KINDS_THROWN_H

#include "../flight/moving.h"

extern const ArcKind arc_thrownKind;
extern const char arc_thrownRoutine[], arc_heldFallingRoutine[], arc_heldRisingRoutine[];

ArcU16 arc_wakeThrown(ArcPool *pool, ArcBullet *bullet);

/* A fall's top speed in 8.8, where 0 is none. */
ARC_INLINE ArcU16 arc_topSpeedOf(const ArcFall *fall)
{
    if (fall->topSpeed <= 0 || !arc_isSpeed(fall->topSpeed) || !fall->gravity)
        return 0;
    ArcU16 topSpeed = arc_shortenSpeed((ArcU32)fall->topSpeed);
    return topSpeed ? topSpeed : 1;
}

ARC_INLINE void arc_becomeThrown(ArcPool *pool, ArcBullet *bullet, ArcS32 gravity, ArcU16 topSpeed)
{
    ArcS32 top = (ArcS32)topSpeed << 8;
    bullet->moving.gravity = (ArcU32)gravity;
    bullet->moving.topVelocity = gravity < 0 ? -top : top;
    arc_become(pool, bullet, ARC_KIND_THROWN, &arc_thrownKind,
               ARC_ROUTINE(!top          ? arc_thrownRoutine
                           : gravity < 0 ? arc_heldRisingRoutine
                                         : arc_heldFallingRoutine));
}

ARC_INLINE ArcHandle ARC_fireThrown(ArcPool *pool, const ArcVelocity *velocity, const ArcFall *fall,
                                    ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look,
                                    ArcU16 user)
{
    if (!pool->free || !lifetime)
        return ARC_NO_BULLET;
    ArcBullet *bullet = arc_takeSlot(pool);
    ArcS32 gravity = fall ? fall->gravity : 0;
    arc_becomeThrown(pool, bullet, gravity, fall ? arc_topSpeedOf(fall) : 0);
    arc_launch(pool, bullet, lifetime, x, y, look, user);
    arc_setOff(bullet, velocity->x, velocity->y, gravity);
    return arc_finishLaunch(pool, bullet, &arc_thrownKind, look);
}

#endif
