/* The arithmetic that the player needs beyond that of live shots. */
#ifndef ARC_CONSOLE_ARITHMETIC_H
#define ARC_CONSOLE_ARITHMETIC_H

#include "arcbake_types.h"

ARC_INLINE ArcS32 arc_muls(ArcS16 a, ArcS16 b)
{
#ifdef __m68k__
    ArcS32 product;
    __asm__("muls.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
    return product;
#else
    return (ArcS32)a * b;
#endif
}

/* The quotient must fit in 16 bits. */
ARC_INLINE ArcU16 arc_divide(ArcU32 dividend, ArcU16 divisor)
{
    return (ArcU16)arc_divu(dividend, divisor);
}

/* The remainder of any dividend. A large one also takes a second division. */
ARC_INLINE ArcU16 arc_remainder(ArcU32 dividend, ArcU16 divisor)
{
    if ((ArcU16)(dividend >> 16) >= divisor)
        dividend = (arc_divu(dividend >> 16, divisor) & 0xFFFF0000UL) | (ArcU16)dividend;
    return (ArcU16)(arc_divu(dividend, divisor) >> 16);
}

ARC_INLINE ArcU32 arc_absLong(ArcS32 value)
{
    return value < 0 ? -(ArcU32)value : (ArcU32)value;
}

/* The 16.16 position in the middle of a pixel, so that dropping the fraction rounds to nearest. */
ARC_INLINE ArcU32 arc_pixelCenter(ArcU16 pixel)
{
    return (ArcU32)pixel << 16 | 0x8000U;
}

/* The side in y to which a flight sets off. */
ARC_INLINE ArcS32 arc_sideOf(ArcS32 velocityY, ArcS32 gravity)
{
    return velocityY ? velocityY : gravity;
}

ARC_INLINE ArcU32 arc_divideToNearest(ArcU32 dividend, ArcU16 divisor)
{
    return arc_divLong(dividend + (divisor >> 1), divisor);
}

/* The 16.16 velocity that covers any distance in `frames`, which is not 0. */
ARC_INLINE ArcS32 arc_pace(ArcS16 distance, ArcU16 frames)
{
    return arc_withSign(arc_divideToNearest((ArcU32)arc_abs(distance) << 16, frames), distance);
}

ARC_INLINE ArcS32 arc_toFine(ArcS16 pixels)
{
    return (ArcS32)((ArcU32)(ArcU16)pixels << 16);
}

#endif
