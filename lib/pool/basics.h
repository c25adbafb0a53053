/* Small types and macros that all of the pool uses. */
#ifndef ARC_BASICS_H
#define ARC_BASICS_H

#include "../console/arcbake_types.h"

#define ARC_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define ARC_GREATER(a, b) ((a) > (b) ? (a) : +(b))

/* `value`, or a compile error unless `test` holds. */
#define ARC_CHECKED(value, test) ((value) * sizeof(char[(test) ? 1 : -1]))

typedef signed char ArcS8;

/* A byte at an odd address. m68k-linux gcc may join its store to the next field's, even with
 * -mstrict-align, and a word at an odd address crashes the 68000. */
typedef volatile ArcU8 ArcOddByte;

ARC_INLINE ArcU32 arc_joinWords(ArcU16 high, ArcU16 low)
{
    return (ArcU32)high << 16 | low;
}

#endif
