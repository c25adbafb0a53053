/* arcbake player: moving a point toward a target that may move, at an aim table's speed. */
#ifndef ARCBAKE_CHASE_H
#define ARCBAKE_CHASE_H

#include "arcbake_aim.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ARC_MAX_RADIUS 500

/* x and y are the nearest world pixel. The exact position is x + (fractionX - 0x8000) / 65536, and
 * y likewise. All four are read only. */
typedef struct {
    ArcS16 x;
    ArcU16 fractionX;
    ArcS16 y;
    ArcU16 fractionY;
    /* Private; arcbake_chase_68000.s reads them in this order. */
    const void *entries;
    ArcU32 nearby;        /* 16.16: the radius plus a step, or 0 with no radius */
    ArcU32 radiusSquared; /* in 1/64 pixel */
    ArcU32 nearbySquared; /* likewise */
    ArcU16 shift;
} ArcChaser;

/* Puts the chaser on world pixel x, y. With a `radius` above 0, up to ARC_MAX_RADIUS, it arrives
 * within that many pixels of its target. Returns false when the table is null or of another format
 * version; such a chaser never moves or arrives. */
ArcBool ARC_startChase(ArcChaser *chaser, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcU16 radius);

/* Takes one step toward the target, or onto it if no more than a step is left. Returns true when
 * the chaser has arrived; it then rests until the target moves away. */
ARC_INLINE ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY);

/* The rest of this file is private. */

/* The specification of arcbake_chase_68000.s. */
ArcBool arc_stepChaseInC(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY);

ARC_INLINE ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY)
{
#if ARC_ASSEMBLY
    register ArcChaser *chaserIn __asm__("a0") = chaser;
    register ArcS16 xIn __asm__("d0") = targetX;
    register ArcS16 yIn __asm__("d1") = targetY;
    register ArcBool arrived __asm__("d6");
    __asm__ volatile("jsr arc_stepChase68000"
                     : "+a"(chaserIn), "+d"(xIn), "+d"(yIn), "=d"(arrived)
                     :
                     : "d2", "d3", "d4", "d5", "a1", "cc", "memory");
    return arrived;
#else
    return arc_stepChaseInC(chaser, targetX, targetY);
#endif
}

#ifdef __cplusplus
}
#endif
#endif
