/* Angles, headings, and the velocity at an angle. */
#ifndef ARC_CONSOLE_ANGLE_H
#define ARC_CONSOLE_ANGLE_H

#include "arcbake_motion.h"
#include "arithmetic.h"

ARC_INLINE void arc_standStill(ArcVelocity *velocity)
{
    velocity->x = velocity->y = 0;
    velocity->heading = 0;
}

#define ARC_QUARTER (ARC_CIRCLE / 4)

/* The sine of each angle up to a quarter of the circle, in 1.15. */
extern const ArcU16 arc_sines[ARC_QUARTER + 1];

/* The angle nearest the middle of the slopes from i / 256 to the next. The last is for a slope
 * of 1. */
extern const ArcU8 arc_arctangents[257];

ARC_INLINE ArcAngle ARC_angleTo(ArcS16 dx, ArcS16 dy)
{
    ArcU16 across = arc_abs(dx);
    ArcU16 down = arc_abs(dy);
    ArcU16 angle = 0;
    if (down > across)
        angle = (ArcU16)(ARC_QUARTER - arc_arctangents[arc_divide((ArcU32)across << 8, down)]);
    else if (across)
        angle = arc_arctangents[arc_divide((ArcU32)down << 8, across)];
    if (dx < 0)
        angle = (ArcU16)(ARC_CIRCLE / 2 - angle);
    return (ArcAngle)(dy < 0 ? -angle & (ARC_CIRCLE - 1) : angle);
}

/* The angle from 0 to a quarter that has the same sine and cosine, but for their signs. */
ARC_INLINE ArcU16 arc_foldAngle(ArcU16 angle)
{
    return (ArcU16)((angle & ARC_QUARTER ? ARC_QUARTER - (angle & (ARC_QUARTER - 1))
                                         : angle & (ARC_QUARTER - 1)));
}

/* The nearest of 1, 8, 16 or 32 headings. An angle that is halfway between two takes the steeper.
 */
ARC_INLINE ArcU16 arc_headingOfAngle(ArcU16 angle, ArcU16 headings)
{
    ArcU16 shift = headings == 32 ? 5 : headings == 16 ? 6 : 7;
    ArcU16 nearest = (ArcU16)(angle + (1U << (shift - 1)) - (angle & ARC_QUARTER ? 1 : 0));
    return (ArcU16)(nearest >> shift & (headings - 1));
}

/* `speed` is 8.8. */
ARC_INLINE void arc_findVelocity(ArcU16 angle, ArcU16 speed, ArcVelocity *velocity)
{
    ArcU16 folded = arc_foldAngle(angle);
    ArcS32 x = (ArcS32)(arc_mulu(arc_sines[(ArcU16)(ARC_QUARTER - folded)], speed) >> 7);
    ArcS32 y = (ArcS32)(arc_mulu(arc_sines[folded], speed) >> 7);
    velocity->x = (angle + ARC_QUARTER) & ARC_CIRCLE / 2 ? -x : x;
    velocity->y = angle & ARC_CIRCLE / 2 ? -y : y;
    velocity->heading = arc_headingOfAngle(angle, 32);
}

ARC_INLINE ArcBool arc_isSpeed(ArcS32 speed)
{
    return (ArcU32)speed < 0x1000000UL;
}

/* A 16.16 speed in 8.8. It is held in a register, or m68k-linux gcc may read those two bytes as a
 * word at an odd address. */
ARC_INLINE ArcU16 arc_shortenSpeed(ArcU32 speed)
{
#ifdef __m68k__
    if (!__builtin_constant_p(speed))
        __asm__("" : "+d"(speed));
#endif
    return (ArcU16)(speed >> 8);
}

ARC_INLINE ArcBool ARC_aimAlong(ArcAngle angle, ArcS32 speed, ArcVelocity *velocity)
{
    if (!arc_isSpeed(speed)) {
        arc_standStill(velocity);
        return 0;
    }
    arc_findVelocity((ArcU16)angle, arc_shortenSpeed((ArcU32)speed), velocity);
    return 1;
}

#endif
