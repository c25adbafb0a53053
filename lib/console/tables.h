/* Reading a table, whether it is in a bank or in generated C. */
#ifndef ARC_CONSOLE_TABLE_H
#define ARC_CONSOLE_TABLE_H

#include "arcbake_motion.h"

#define ARC_TAG_PIXEL 0x0100
#define ARC_TAG_FIX16 0x0101
#define ARC_TAG_FIX32 0x0102
#define ARC_TAG_AIM 0x0103
#define ARC_TAG_LOB 0x0104
#define ARC_TAG_VOLLEY 0x0105

#define ARC_TABLE_Y_UP ARC_FLIP_Y

extern ArcBool arc_palConsole;

/* The record that this console plays. */
ARC_INLINE const ArcTable *arc_forRegion(const ArcTable *table)
{
    if (table->twin && arc_palConsole)
        return (const ArcTable *)arc_resolve(table, table->twin);
    return table;
}

/* How to read a path's pairs: their format, and the axes to negate. Those are the ones that the
 * game asks for, and y once more for a y-up table. */
#define ARC_READ_FIX16 4
#define ARC_READ_FIX32 8
ARC_INLINE ArcU16 arc_readingOf(const ArcPath *path, ArcU16 flip)
{
    ArcU16 negated = (flip ^ (path->table.flags & ARC_TABLE_Y_UP)) & (ARC_FLIP_X | ARC_FLIP_Y);
    return (ArcU16)(negated + (path->table.tag - ARC_TAG_PIXEL) * ARC_READ_FIX16);
}

/* A stored offset as the nearest pixel, halves up. Mirroring negates the result. */
ARC_INLINE ArcS32 arc_pixelOffset(ArcU16 tag, const void *pair, ArcU16 axis)
{
    if (tag == ARC_TAG_FIX32)
        return (((const ArcS32 *)pair)[axis] + 512) >> 10;
    ArcS32 stored = ((const ArcS16 *)pair)[axis];
    return tag == ARC_TAG_PIXEL ? stored : (stored + 32) >> 6;
}

/* The flips that would mirror a step that goes right and down into dx, dy. */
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

#endif
