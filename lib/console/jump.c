/* Following a solved throw. Stepping, seeking and plotting all add in 16.16 and wrap alike, so they
 * pass through the same pixels. */
#include "jump.h"
#include "arithmetic.h"

/* The 16.16 place from which a flight sets off toward `side`. */
ARC_INLINE ArcU32 setOff(ArcS16 pixel, ArcS32 side)
{
    return (ArcU32)arc_toFine(pixel) | arc_firstFraction(side);
}

ARC_INLINE ArcS16 moved(ArcS16 pixel, ArcS16 distance)
{
    return (ArcS16)((ArcU16)pixel + (ArcU16)distance);
}

/* The sum of the first `frames` steps. Gravity is added frames * (frames + 1) / 2 times. The even
 * factor is halved first, so that each factor fits a word. */
ARC_INLINE ArcU32 fallen(ArcU32 velocity, ArcU32 gravity, ArcU16 frames)
{
    return arc_mulLong(velocity, frames) +
           arc_mulLong(arc_mulLong(gravity, frames | 1), (ArcU16)(frames + 1) >> 1);
}

ArcU16 ARC_plotThrow(const ArcThrow *solved, ArcS16 x, ArcS16 y, ArcU16 every, ArcPoint *dots,
                     ArcU16 limit)
{
    if (!every)
        return 0;
    ArcU16 count = arc_divide(solved->frames, every);
    if (count > limit)
        count = limit;
    if (!count)
        return 0;
    ArcU32 fineX = setOff(x, solved->velocityX);
    ArcU32 fineY = setOff(y, arc_sideOf(solved->velocityY, solved->gravity));
    ArcU32 strideX = arc_mulLong((ArcU32)solved->velocityX, every);
    ArcU32 strideY = fallen((ArcU32)solved->velocityY, (ArcU32)solved->gravity, every);
    ArcU32 growth = arc_mulLong(arc_mulLong((ArcU32)solved->gravity, every), every);
    ArcBool lands = arc_mulu(every, count) == solved->frames;
    for (ArcU16 left = (ArcU16)(count - lands); left; left--, dots++) {
        dots->x = (ArcS16)((fineX += strideX) >> 16);
        dots->y = (ArcS16)((fineY += strideY) >> 16);
        strideY += growth;
#if defined(__m68k__) && __SIZEOF_INT__ == 2
        /* Or m68k-linux gcc 14 works out where this loop leaves `dots`, in 16 bits. */
        __asm__("" : "+a"(dots));
#endif
    }
    if (lands) {
        dots->x = moved(x, solved->dx);
        dots->y = moved(y, solved->dy);
    }
    return count;
}

ARC_INLINE void rewindJump(ArcJump *jump)
{
    jump->fineX = setOff(jump->startX, (ArcS32)jump->velocityX);
    jump->fineY =
        setOff(jump->startY, arc_sideOf((ArcS32)jump->firstVelocityY, (ArcS32)jump->gravity));
    jump->fineGroundY = setOff(jump->startY, (ArcS32)jump->groundVelocity);
    jump->velocityY = jump->firstVelocityY;
    jump->lift = 0;
    jump->frame = 0;
}

void ARC_startJump(ArcJump *jump, const ArcThrow *solved, ArcS16 x, ArcS16 y)
{
    jump->frames = solved->frames;
    jump->velocityX = (ArcU32)solved->velocityX;
    jump->firstVelocityY = (ArcU32)solved->velocityY;
    jump->gravity = (ArcU32)solved->gravity;
    jump->groundVelocity = solved->frames ? (ArcU32)arc_pace(solved->dy, solved->frames) : 0;
    jump->startX = x;
    jump->startY = y;
    jump->targetX = moved(x, solved->dx);
    jump->targetY = moved(y, solved->dy);
    rewindJump(jump);
}

ArcBool ARC_seekJump(ArcJump *jump, ArcU16 frame)
{
    if (frame >= jump->frames)
        return arc_landJump(jump);
    rewindJump(jump);
    jump->frame = frame;
    jump->fineX += arc_mulLong(jump->velocityX, frame);
    jump->fineY += fallen(jump->velocityY, jump->gravity, frame);
    jump->fineGroundY += arc_mulLong(jump->groundVelocity, frame);
    jump->velocityY += arc_mulLong(jump->gravity, frame);
    arc_findLift(jump);
    return 0;
}
