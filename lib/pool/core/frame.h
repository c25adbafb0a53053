/* A pool's update: its chores, and then one pass that moves and draws every bullet. */
#ifndef ARC_CORE_FRAME_H
#define ARC_CORE_FRAME_H

#include "look.h"

/* Does every chore but the bounds, which are tested after the bullets have moved. */
__attribute__((noinline)) void arc_doChores(ArcPool *pool);

ArcU16 arc_flyRingInC(ArcPool *pool, ArcSprite *out, ArcU16 limit);

/* The offset is found in 16 bits, because a 32-bit shift is slow on the 68000. */
ARC_INLINE ArcSprite *arc_entryAt(void *table, ArcU16 entry)
{
    return (ArcSprite *)((char *)table + (ArcS16)(entry * sizeof(ArcSprite)));
}

/* Moves the clock and every bullet on one frame, and draws at most `limit`. Returns how many. */
ARC_INLINE ArcU16 arc_flyRing(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
#if ARC_ASSEMBLY
    ArcSprite *out = arc_entryAt(table, first);
    /* Registers carry the arguments, so the size of an int does not matter. */
    register ArcPool *poolIn __asm__("a0") = pool;
    register ArcSprite *outIn __asm__("a1") = out;
    register ArcU16 limitIn __asm__("d4") = limit;
    register ArcU16 written __asm__("d3") = first;
    __asm__ volatile("jsr arc_flyRing68000"
                     : "+a"(poolIn), "+a"(outIn), "+d"(limitIn), "+d"(written)
                     :
                     : "d0", "d1", "d2", "d5", "d6", "d7", "a2", "a3", "a4", "a5", "cc", "memory");
    return written;
#else
    pool->firstEntry = first;
    return arc_flyRingInC(pool, arc_entryAt(table, first), limit);
#endif
}

/* Returns `first`, and cuts both that and `limit` to the table. */
ARC_INLINE ArcU16 arc_fitInTable(ArcU16 first, ArcU16 *limit)
{
    if (first > ARC_MAX_SPRITES)
        first = ARC_MAX_SPRITES;
    if (*limit > (ArcU16)(ARC_MAX_SPRITES - first))
        *limit = (ArcU16)(ARC_MAX_SPRITES - first);
    return first;
}

/* `first` and `limit` fit the table. */
ARC_INLINE ArcU16 arc_update(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    if (!ARC_RARELY(pool->holes >= pool->choresAt))
        return arc_flyRing(pool, table, first, limit);
    arc_doChores(pool);
    ArcU16 written = arc_flyRing(pool, table, first, limit);
    if (pool->keepInBounds)
        pool->keepInBounds(pool);
    return written;
}

ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    first = arc_fitInTable(first, &limit);
    return arc_update(pool, table, first, limit);
}

#endif
