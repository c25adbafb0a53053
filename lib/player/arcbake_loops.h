/* arcbake player: the call that makes a pool's frame. Private. */
#ifndef ARCBAKE_LOOPS_H
#define ARCBAKE_LOOPS_H

#include "arcbake_lanes.h"
#include "arcbake_sprites.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Ends the flights that are due on the pool's clock, and removes those that ended a frame ago. */
void arc_settleDue(ArcPool *pool);

/* Ends the flights of the strays that are leaving the screen. */
void arc_endStrays(ArcPool *pool);

/* Moves the clock and every track on, unless the pool is `still`, and writes the visible ones to
 * `out`, which is entry `first` of its table: at most `limit`, each linked to the next and the last
 * to 0. Returns how many. This C is the specification of arcbake_loops_68000.s. */
ArcU16 arc_flyLanesInC(ArcPool *pool, ArcSprite *out, ArcU16 first, ArcU16 limit);

/* Makes the entry before this one the last. */
ARC_INLINE void arc_endLinks(const ArcSprite *next)
{
    ((ArcSprite *)arc_offset((const ArcU8 *)next, -(ArcS16)sizeof *next))->link = 0;
}

/* `still` must be what the pool's own field is. */
ARC_INLINE ArcU16 arc_flyLanes(ArcPool *pool, ArcBool still, void *table, ArcU16 first,
                               ArcU16 limit)
{
    if (first > ARC_MAX_SPRITES)
        first = ARC_MAX_SPRITES;
    if (limit > (ArcU16)(ARC_MAX_SPRITES - first))
        limit = (ArcU16)(ARC_MAX_SPRITES - first);
#if ARC_ASSEMBLY
    /* Registers carry the arguments, so the size of an int does not matter. */
    register ArcPool *poolIn __asm__("a5") = pool;
    register ArcSprite *out __asm__("a1") = (ArcSprite *)table + first;
    register ArcU32 link __asm__("d6") = (ArcU32)(first + 1) << 16;
    register ArcU32 room __asm__("d7") = (ArcU32)(first + limit + 1) << 16 | limit;
#define ARC_CALL_LANES(routine)                                                                    \
    __asm__ volatile("jsr " routine                                                                \
                     : "+a"(out), "+d"(link), "+d"(room)                                           \
                     : "a"(poolIn)                                                                 \
                     : "d0", "d1", "d2", "d3", "d4", "d5", "a0", "a2", "a3", "a4", "cc", "memory")
    if (still)
        ARC_CALL_LANES("arc_drawLanes68000");
    else
        ARC_CALL_LANES("arc_flyLanes68000");
    ArcU16 written = (ArcU16)((ArcU16)link - first - 1);
    if (__builtin_expect(written != 0, 1))
        arc_endLinks(out);
    return written;
#else
    (void)still;
    return arc_flyLanesInC(pool, (ArcSprite *)table + first, first, limit);
#endif
}

#ifdef __cplusplus
}
#endif
#endif
