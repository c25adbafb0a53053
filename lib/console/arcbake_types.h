/* arcbake player: the macros and types that all of its code uses, and the insides of cursors,
 * chasers and jumps. They are private, except for the fields that arcbake_motion.h names. */
#ifndef ARCBAKE_TYPES_H
#define ARCBAKE_TYPES_H

#include "arcbake_math.h"

/* A file that is compiled alone sees inline calls whose bodies it does not include. A header that
 * includes all the bodies defines this first. */
#ifndef ARC_HAS_INLINE_BODIES
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

#define ARC_LESSER(a, b) ((a) < (b) ? (a) : +(b)) /* the + spares linters two equal branches */

#ifdef __cplusplus
#define ARC_BEGIN_C extern "C" {
#define ARC_END_C }
#else
#define ARC_BEGIN_C
#define ARC_END_C
#endif

typedef struct {
    ArcS32 x, y;
    ArcU16 frame;
    ArcU16 frames, flags, reading;
    ArcS32 originX, originY;
    ArcAddress next; /* the next frame's pair */
    const ArcPath *path;
} ArcCursor;

typedef struct {
    ArcS16 x;
    ArcU16 fractionX;
    ArcS16 y;
    ArcU16 fractionY;
    const void *entries;
    ArcU32 nearby;        /* 16.16: the radius plus a step, or 0 with no radius */
    ArcU32 radiusSquared; /* in 1/64 pixel */
    ArcU32 nearbySquared; /* likewise */
    ArcU16 shift;
} ArcChaser;

/* A 16.16 position, whose pixel has a name of its own. */
#if ARC_HIGH_HALF == 0
#define ARC_HALVES(pixel)                                                                          \
    ArcS16 pixel;                                                                                  \
    ArcU16 pixel##Fraction;
#else
#define ARC_HALVES(pixel)                                                                          \
    ArcU16 pixel##Fraction;                                                                        \
    ArcS16 pixel;
#endif
#define ARC_PLACE(fine, pixel)                                                                     \
    union {                                                                                        \
        ArcU32 fine;                                                                               \
        struct {                                                                                   \
            ARC_HALVES(pixel)                                                                      \
        };                                                                                         \
    }

typedef struct {
    ARC_PLACE(fineX, x);
    ARC_PLACE(fineY, y);
    ARC_PLACE(fineGroundY, groundY);
    ArcS16 lift;
    ArcU16 frame, frames;
    ArcU32 velocityX, velocityY, gravity, groundVelocity;
    ArcU32 firstVelocityY;
    ArcS16 startX, startY, targetX, targetY;
} ArcJump;

#endif
