/* arcbake player: private arithmetic, with the 68000's own 16-bit multiply and divide. Left to
 * itself a compiler may call libgcc, which is slow and, in some toolchains, built for the 68020. */
#ifndef ARCBAKE_MATH_H
#define ARCBAKE_MATH_H

#include "arcbake_format.h"

#define ARC_INLINE static inline __attribute__((always_inline, unused))
#define ARC_RARELY(condition) __builtin_expect(!!(condition), 0)

typedef ArcU16 ArcBool;

/* One half of a 16.16 number. Reading or writing it in place is cheaper than a shift. */
typedef ArcU16 __attribute__((may_alias)) ArcHalf;
#define ARC_HIGH_HALF (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

/* An address as a number, so that it may wrap outside its table. Large offsets are added to this
 * too, because under -mshort some compilers do pointer arithmetic in 16 bits. */
#ifdef __m68k__
typedef ArcU32 ArcAddress;
#else
typedef __UINTPTR_TYPE__ ArcAddress;
#endif

#define ARC_TABLE_IN_BANK 0x80

/* What one of a record's pointer fields points to. The field must not be null. */
ARC_INLINE const void *arc_resolve(const ArcTable *table, const void *field)
{
    if (table->flags & ARC_TABLE_IN_BANK)
        return (const void *)((ArcAddress)table + (ArcAddress)field);
    return field;
}

/* Fastest when `b` has few bits set. */
ARC_INLINE ArcU32 arc_mulu(ArcU16 a, ArcU16 b)
{
#ifdef __m68k__
    ArcU32 product;
    __asm__("mulu.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
    return product;
#else
    return (ArcU32)a * b;
#endif
}

/* The low 32 bits of the product, which are the same for a signed value. */
ARC_INLINE ArcU32 arc_mulLong(ArcU32 value, ArcU16 count)
{
    return (arc_mulu((ArcU16)(value >> 16), count) << 16) + arc_mulu((ArcU16)value, count);
}

/* The remainder in the high word and the quotient, which must fit, in the low word. */
ARC_INLINE ArcU32 arc_divu(ArcU32 dividend, ArcU16 divisor)
{
#ifdef __m68k__
    /* volatile, or the compiler may run it ahead of the test that its divisor is not 0. */
    __asm__ volatile("divu.w %1,%0" : "+d"(dividend) : "dmi"(divisor) : "cc");
    return dividend;
#else
    return (dividend % divisor) << 16 | dividend / divisor;
#endif
}

/* Any quotient, at the price of a second division when it is large. */
ARC_INLINE ArcU32 arc_divLong(ArcU32 dividend, ArcU16 divisor)
{
    if ((ArcU16)(dividend >> 16) < divisor)
        return (ArcU16)arc_divu(dividend, divisor);
    ArcU32 high = arc_divu(dividend >> 16, divisor);
    return high << 16 | (ArcU16)arc_divu((high & 0xFFFF0000UL) | (ArcU16)dividend, divisor);
}

/* Any quotient in one division, which gives its first 16 bits. Any bits after those are 0. */
ARC_INLINE ArcU32 arc_quotient(ArcU32 dividend, ArcU16 divisor)
{
    ArcU16 shift = 0;
    for (; dividend >= (ArcU32)divisor << 16; dividend >>= 1)
        shift++;
    return (ArcU32)(ArcU16)arc_divu(dividend, divisor) << shift;
}

ARC_INLINE ArcU16 arc_abs(ArcS16 value)
{
    return (ArcU16)(value < 0 ? -(ArcU16)value : (ArcU16)value);
}

/* A magnitude with the sign of `side`. Rounding magnitudes is what makes mirror images exact. */
ARC_INLINE ArcS32 arc_withSign(ArcU32 magnitude, ArcS32 side)
{
    return (ArcS32)(side < 0 ? -magnitude : magnitude);
}

/* The exact middle of a pixel lies between the fractions 0x7FFF and 0x8000. A flight toward the
 * negative side starts on the first and any other on the second, so mirror images round alike. */
ARC_INLINE ArcU16 arc_firstFraction(ArcS32 side)
{
    return side < 0 ? 0x7FFFU : 0x8000U;
}

#endif
