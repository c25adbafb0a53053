/* A pool's update: its chores, and then one pass that moves and draws every bullet. */
#ifndef ARC_CORE_FRAME_H
#define ARC_CORE_FRAME_H

#include "look.h"

/* All but the bounds, which are tested after the bullets have moved. */
__attribute__((noinline)) void arc_doChores(ArcPool *pool);

ArcU16 arc_flyRingInC(ArcPool *pool, ArcSprite *out, ArcU16 limit);

/* In 16 bits, which spares the 68000 a long shift. */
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

/* Notes that a table holds only the engine's sprites. */
ARC_INLINE void arc_noteUnshared(ArcSharing *sharing, const ArcSprite *sprites)
{
    arc_lastSharing = sharing;
    sharing->table = sprites;
    sharing->first = 0;
    sharing->topY = sprites->y;
}

/* As a pool's first entry: wherever the engine's list ends, which no one has needed to know yet. */
#define ARC_AFTER_ENGINE 0xFFFFU

ARC_INLINE ArcU16 ARC_getFirstSprite(const ArcPool *pool)
{
    return pool->firstEntry == ARC_AFTER_ENGINE ? ARC_findFreeSprite(pool->sharing.table)
                                                : pool->firstEntry;
}

#endif
