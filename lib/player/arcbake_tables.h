/* arcbake player: banks, the region setting, and access to a table wherever it is stored. */
#ifndef ARCBAKE_TABLES_H
#define ARCBAKE_TABLES_H

#include "arcbake_format.h"
#include "arcbake_layout.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef ArcU16 ArcBool;

/* Call once at boot, as ARC_setPal(IS_PAL_SYSTEM). While it is true, every table that has a PAL
 * twin (--region both) is replaced by that twin when it is fired or started. */
void ARC_setPal(ArcBool pal);

/* Whether this is the even address of a bank in a format that this player reads. */
ArcBool ARC_isBank(const void *bank);

/* A table of a bank, by its NAME_ID. The result points into the bank. It is null when ARC_isBank
 * fails, or the id is out of range or names another kind of table; every call that takes a table
 * refuses null. */
const ArcPath *ARC_getPath(const void *bank, ArcU16 id);
const ArcAim *ARC_getAim(const void *bank, ArcU16 id);
const ArcLob *ARC_getLob(const void *bank, ArcU16 id);

/* The rest of this file is private. */

#define ARC_INLINE static inline __attribute__((always_inline, unused))

/* Define ARC_PLAIN_C to build the C specification in place of all assembly. */
#if defined(__m68k__) && !defined(ARC_PLAIN_C)
#define ARC_ASSEMBLY 1
#else
#define ARC_ASSEMBLY 0
#endif

/* An address as a number, so that it may wrap outside its table. Large offsets are added to this
 * too, since under -mshort some compilers do pointer arithmetic in 16 bits. */
#ifdef __m68k__
typedef ArcU32 ArcAddress;
#else
typedef __UINTPTR_TYPE__ ArcAddress;
#endif

extern ArcBool arc_palConsole;

/* What one of a record's pointer fields points to. The field must not be null. */
ARC_INLINE const void *arc_follow(const ArcTable *table, const void *field)
{
    if (table->flags & ARC_TABLE_IN_BANK)
        return (const void *)((ArcAddress)table + (ArcAddress)field);
    return field;
}

/* The record that this console plays. */
ARC_INLINE const ArcTable *arc_forRegion(const ArcTable *table)
{
    if (table->twin && arc_palConsole)
        return (const ArcTable *)arc_follow(table, table->twin);
    return table;
}

/* The axes to negate: those that the game asks for, and y once more for a y-up table. */
ARC_INLINE ArcU16 arc_negatedAxes(const ArcPath *path, ArcU16 flip)
{
    return (ArcU16)((flip ^ (path->table.flags & ARC_TABLE_Y_UP)) & (ARC_FLIP_X | ARC_FLIP_Y));
}

/* A stored offset as the nearest pixel, halves up. Mirroring negates the result. */
ARC_INLINE ArcS32 arc_pixelOffset(ArcU16 tag, const void *pair, ArcU16 axis)
{
    if (tag == ARC_TAG_FIX32)
        return (((const ArcS32 *)pair)[axis] + 512) >> 10;
    ArcS32 stored = ((const ArcS16 *)pair)[axis];
    return tag == ARC_TAG_PIXEL ? stored : (stored + 32) >> 6;
}

/* The mirrors that take a step right and down to this one. */
ARC_INLINE ArcU16 arc_flipOf(ArcS32 dx, ArcS32 dy)
{
    return (ArcU16)((dx < 0 ? ARC_FLIP_X : 0) | (dy < 0 ? ARC_FLIP_Y : 0));
}

/* A heading out of `headings`, as seen in the mirrors that `flip` names. */
ARC_INLINE ArcU16 arc_mirrorHeading(ArcU16 heading, ArcU16 headings, ArcU16 flip)
{
    if (flip & ARC_FLIP_X)
        heading = (ArcU16)((headings >> 1) - heading);
    if (flip & ARC_FLIP_Y)
        heading = (ArcU16)-heading;
    return (ArcU16)(heading & (headings - 1));
}

/* A path's heading on a frame; 0 when it was baked without headings. */
ArcU16 arc_pathHeading(const ArcPath *path, ArcU16 frame, ArcU16 flip);

#ifdef __cplusplus
}
#endif
#endif
