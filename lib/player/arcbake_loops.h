/* arcbake player: the call that steps and draws every lane. Private. */
#ifndef ARCBAKE_LOOPS_H
#define ARCBAKE_LOOPS_H

#include "arcbake_lanes.h"
#include "arcbake_sprites.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Steps every track (none if the pool is `still`) and writes the visible ones to `out`, which is
 * entry `first` of its table: at most `limit`, each linked to the next and the last to 0. Returns
 * how many. This C is the specification of arcbake_loops_68000.s. */
ArcU16 arc_flyLanesInC(ArcPool *pool, ArcSprite *out, ArcU16 first, ArcU16 limit);

ARC_INLINE ArcU16 arc_flyLanes(ArcPool *pool, ArcSprite *out, ArcU16 first, ArcU16 limit)
{
#if ARC_ASSEMBLY
    /* Registers carry the arguments, so the size of an int does not matter. */
    register ArcPool *poolIn __asm__("a5") = pool;
    register ArcSprite *outIn __asm__("a1") = out;
    register ArcU32 limitIn __asm__("d0") = (ArcU32)limit << 16 | limit;
    register ArcU32 clockIn __asm__("d5") = pool->clock;
    register ArcU32 link __asm__("d6") = (ArcU32)first << 16;
    __asm__ volatile("jsr arc_flyLanes68000"
                     : "+a"(outIn), "+d"(limitIn), "+d"(link)
                     : "a"(poolIn), "d"(clockIn)
                     : "d1", "d2", "d3", "d4", "a0", "a2", "a3", "a4", "cc", "memory");
    ArcU16 written = (ArcU16)((ArcU16)link - first);
    if (written)
        outIn[-1].link = 0;
    return written;
#else
    return arc_flyLanesInC(pool, out, first, limit);
#endif
}

#ifdef __cplusplus
}
#endif
#endif
