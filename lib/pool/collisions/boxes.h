/* Testing a pool against many boxes. */
#ifndef ARC_COLLISIONS_BOXES_H
#define ARC_COLLISIONS_BOXES_H

#include "overlap.h"

/* The specification of boxes.s. */
ArcU16 arc_findBoxHitsInC(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                          ArcU16 limit);

/* Adds the hits of volleys to those `found`, and returns how many there are then. */
ArcU16 arc_addVolleyHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 found, ArcU16 limit);

/* The pool must not be empty. */
ARC_INLINE ArcU16 arc_findSingleHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count,
                                     ArcHit *hits, ArcU16 limit)
{
#if ARC_ASSEMBLY
    ArcU16 room = limit;
    for (ArcU16 first = 0; first != count && room;) {
        ArcU16 taken = ARC_LESSER((ArcU16)(count - first), (ArcU16)ARC_BOXES_AT_ONCE);
        const ArcBox *takenBoxes = boxes + first;
        register const ArcPool *poolIn __asm__("a0") = pool;
        register const ArcBox *boxesIn __asm__("a1") = takenBoxes;
        register ArcHit *hitsIn __asm__("a2") = hits;
        register ArcU16 firstIn __asm__("a3") = first;
        register ArcU16 takenIn __asm__("d0") = taken;
        register ArcU16 roomIn __asm__("d7") = room;
        __asm__ volatile("jsr arc_findBoxHits68000"
                         : "+a"(poolIn), "+a"(hitsIn), "+d"(takenIn), "+d"(roomIn)
                         : "a"(boxesIn), "a"(firstIn)
                         : "d1", "d2", "d3", "d4", "d5", "d6", "a4", "a5", "cc", "memory");
        hits = hitsIn;
        room = roomIn;
        first = (ArcU16)(first + taken);
    }
    return (ArcU16)(limit - room);
#else
    return arc_findBoxHitsInC(pool, boxes, count, hits, limit);
#endif
}

ARC_INLINE ArcU16 ARC_findBoxHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count,
                                  ArcHit *hits, ArcU16 limit)
{
    if (arc_isIdle(pool))
        return 0;
    ArcU16 found = arc_findSingleHits(pool, boxes, count, hits, limit);
    if (ARC_RARELY(pool->kinds[ARC_NUMBER_OF_VOLLEY]))
        found = arc_addVolleyHits(pool, boxes, count, hits, found, limit);
    return arc_claimHits(pool, hits, found);
}

#endif
