/* arcbake player: moving a point toward a target that may move, at an aim table's speed. */
#ifndef ARCBAKE_CHASE_H
#define ARCBAKE_CHASE_H

#include "arcbake_aim.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ARC_MAX_RADIUS 500

typedef struct {
    ArcS16 x, y;         /* the nearest world pixel; read only */
    ArcU32 fineX, fineY; /* the same in 16.16; read only */
    /* Private. */
    const void *entries;
    ArcU16 shift;
    ArcU32 nearby;        /* 16.16: the radius plus a step, or 0 with no radius */
    ArcU32 radiusSquared; /* in 1/64 pixel */
    ArcU32 nearbySquared; /* likewise */
} ArcChaser;

/* Puts the chaser on world pixel x, y. With a `radius` above 0, up to ARC_MAX_RADIUS, it arrives
 * within that many pixels of its target. Returns false when the table is null or of another format
 * version; such a chaser never moves or arrives. */
ArcBool ARC_startChase(ArcChaser *chaser, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcU16 radius);

/* Takes one step toward the target, or onto it if no more than a step is left. Returns true when
 * the chaser has arrived; it then rests until the target moves away. */
ARC_INLINE ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY);

/* The rest of this file is private. */

#define ARC_RADIUS_SHIFT 10 /* from 16.16 to 1/64 pixel */

/* Turns the distances left along the longer and the shorter axis into this frame's step. */
ARC_INLINE ArcBool arc_chaseStep(const ArcChaser *chaser, ArcU32 *major, ArcU32 *minor)
{
    ArcBool arrives = 0;
    ArcU16 run, rise;
    if (*major < chaser->nearby) {
        run = (ArcU16)(*major >> ARC_RADIUS_SHIFT);
        rise = (ArcU16)(*minor >> ARC_RADIUS_SHIFT);
        ArcU32 squared = arc_multiply(run, run) + arc_multiply(rise, rise);
        if (squared <= chaser->radiusSquared) {
            *major = *minor = 0;
            return 1;
        }
        arrives = squared <= chaser->nearbySquared;
    } else if (*major >> 16 >= 0x100) {
        run = (ArcU16)(*major >> 16);
        rise = (ArcU16)(*minor >> 16);
    } else if (*major >> 16) {
        run = (ArcU16)(*major >> 8);
        rise = (ArcU16)(*minor >> 8);
    } else if (*major) {
        run = (ArcU16)*major;
        rise = (ArcU16)*minor;
    } else {
        return 1;
    }
    const ArcAimEntry *entry = arc_findAim(chaser->entries, run, rise);
    ArcU32 along = (ArcU32)entry->major << chaser->shift;
    if (along >= *major)
        return 1;
    ArcU32 across = (ArcU32)entry->minor << chaser->shift;
    *major = along;
    if (across < *minor)
        *minor = across;
    return arrives;
}

ARC_INLINE ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY)
{
    if (!chaser->entries)
        return 0;
    ArcS32 dx = (ArcS32)(((ArcU32)(ArcU16)targetX << 16) - chaser->fineX);
    ArcS32 dy = (ArcS32)(((ArcU32)(ArcU16)targetY << 16) - chaser->fineY);
    ArcU32 x = arc_magnitudeLong(dx);
    ArcU32 y = arc_magnitudeLong(dy);
    ArcBool arrived = y > x ? arc_chaseStep(chaser, &y, &x) : arc_chaseStep(chaser, &x, &y);
    x = chaser->fineX += dx < 0 ? -x : x;
    y = chaser->fineY += dy < 0 ? -y : y;
    chaser->x = (ArcS16)((x + 0x8000U) >> 16);
    chaser->y = (ArcS16)((y + 0x8000U) >> 16);
    return arrived;
}

#ifdef __cplusplus
}
#endif
#endif
