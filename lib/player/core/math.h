/* Arithmetic, with the 68000's own 16-bit multiply and divide. Left to itself a compiler may call
 * libgcc for those, which is slow and, in some toolchains, built for the 68020. */
#ifndef ARC_CORE_MATH_H
#define ARC_CORE_MATH_H

#include "../arcbake_records.h"

/* Fastest when `b` has few bits set. */
ARC_INLINE ArcU32 arc_multiply(ArcU16 a, ArcU16 b)
{
#ifdef __m68k__
    ArcU32 product;
    __asm__("mulu.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
    return product;
#else
    return (ArcU32)a * b;
#endif
}

ARC_INLINE ArcS32 arc_multiplySigned(ArcS16 a, ArcS16 b)
{
#ifdef __m68k__
    ArcS32 product;
    __asm__("muls.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
    return product;
#else
    return (ArcS32)a * b;
#endif
}

/* The remainder in the high word and the quotient, which must fit, in the low word. */
ARC_INLINE ArcU32 arc_divideWithRest(ArcU32 dividend, ArcU16 divisor)
{
#ifdef __m68k__
    /* volatile, or the compiler may run it ahead of the test that its divisor is not 0. */
    __asm__ volatile("divu.w %1,%0" : "+d"(dividend) : "dmi"(divisor) : "cc");
    return dividend;
#else
    return (dividend % divisor) << 16 | dividend / divisor;
#endif
}

/* The quotient must fit in 16 bits. */
ARC_INLINE ArcU16 arc_divide(ArcU32 dividend, ArcU16 divisor)
{
    return (ArcU16)arc_divideWithRest(dividend, divisor);
}

/* Any quotient, at the price of a second division when it is large. */
ARC_INLINE ArcU32 arc_divideLong(ArcU32 dividend, ArcU16 divisor)
{
    if ((ArcU16)(dividend >> 16) < divisor)
        return arc_divide(dividend, divisor);
    ArcU32 high = arc_divideWithRest(dividend >> 16, divisor);
    return high << 16 | arc_divide((high & 0xFFFF0000UL) | (ArcU16)dividend, divisor);
}

/* Of any dividend, at the same price. */
ARC_INLINE ArcU16 arc_remainder(ArcU32 dividend, ArcU16 divisor)
{
    if ((ArcU16)(dividend >> 16) >= divisor)
        dividend = (arc_divideWithRest(dividend >> 16, divisor) & 0xFFFF0000UL) | (ArcU16)dividend;
    return (ArcU16)(arc_divideWithRest(dividend, divisor) >> 16);
}

ARC_INLINE ArcU16 arc_magnitude(ArcS16 value)
{
    return (ArcU16)(value < 0 ? -(ArcU16)value : (ArcU16)value);
}

ARC_INLINE ArcU32 arc_magnitudeLong(ArcS32 value)
{
    return value < 0 ? -(ArcU32)value : (ArcU32)value;
}

/* The 16.16 position in the middle of a pixel, so that dropping the fraction rounds to nearest. */
ARC_INLINE ArcU32 arc_pixelCenter(ArcU16 pixel)
{
    return (ArcU32)pixel << 16 | 0x8000U;
}

/* The middle of a pixel falls between two fractions. What sets off toward `side` starts on the one
 * that makes its mirror image exact. */
ARC_INLINE ArcU16 arc_middleToward(ArcS32 side)
{
    return side < 0 ? 0x7FFFU : 0x8000U;
}

/* The side in y to which a flight sets off. */
ARC_INLINE ArcS32 arc_sideOf(ArcS32 velocityY, ArcS32 gravity)
{
    return velocityY ? velocityY : gravity;
}

ARC_INLINE ArcU32 arc_joinWords(ArcU16 high, ArcU16 low)
{
    return (ArcU32)high << 16 | low;
}

/* The low 32 bits of the product, which are the same for a signed value. */
ARC_INLINE ArcU32 arc_times(ArcU32 value, ArcU16 count)
{
    return (arc_multiply((ArcU16)(value >> 16), count) << 16) + arc_multiply((ArcU16)value, count);
}

/* A magnitude with the sign of `side`. Rounding magnitudes is what makes mirror images exact. */
ARC_INLINE ArcS32 arc_signed(ArcU32 magnitude, ArcS32 side)
{
    return (ArcS32)(side < 0 ? -magnitude : magnitude);
}

ARC_INLINE ArcU32 arc_divideToNearest(ArcU32 dividend, ArcU16 divisor)
{
    return arc_divideLong(dividend + (divisor >> 1), divisor);
}

ARC_INLINE ArcS32 arc_toFine(ArcS16 pixels)
{
    return (ArcS32)((ArcU32)(ArcU16)pixels << 16);
}

/* The 16.16 velocity that covers a distance in `frames`, which is not 0. */
ARC_INLINE ArcS32 arc_pace(ArcS16 distance, ArcU16 frames)
{
    return arc_signed(arc_divideToNearest((ArcU32)arc_magnitude(distance) << 16, frames), distance);
}

#endif
