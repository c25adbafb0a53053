/* The swarm's loops. The plain C here specifies swarm_loops.s. All of this is private. */
#ifndef ARCBAKE_BATCH_SWARM_LOOPS_H
#define ARCBAKE_BATCH_SWARM_LOOPS_H

#include "darts.h"
#include "swarm_layout.h"
#include "swarm_store.h"

ARC_SWARM_LAYOUT(ARC_BATCH_SHARE)

/* Calls a routine with the swarm in a1, and the rest in a0, d0 and d1. */
#define ARC_SWARM_CALL(name, swarm, pointer, first, second)                                        \
    do {                                                                                           \
        const void *arcPointer = (pointer);                                                        \
        short arcFirst = (short)(first), arcSecond = (short)(second);                              \
        register const ArcSwarm *arcA1 __asm__("a1") = (swarm);                                    \
        register const void *arcA0 __asm__("a0") = arcPointer;                                     \
        register short arcD0 __asm__("d0") = arcFirst;                                             \
        register short arcD1 __asm__("d1") = arcSecond;                                            \
        __asm__ volatile("jsr " #name                                                              \
                         : "+a"(arcA0), "+d"(arcD0), "+d"(arcD1)                                   \
                         : "a"(arcA1)                                                              \
                         : "d2", "d3", "d4", "d5", "a2", "a3", "a4", "cc", "memory");              \
    } while (0)

/* ---- Firing ---- */

ARC_BATCH_INLINE short arc_addToSwarm(ArcSwarm *swarm, short x, short y, ArcFine vx, ArcFine vy,
                                      unsigned short attribute)
{
#if ARC_BATCH_HAS_ASSEMBLY
    register ArcSwarm *a1 __asm__("a1") = swarm;
    register short d0 __asm__("d0") = x, d1 __asm__("d1") = y;
    register ArcFine d2 __asm__("d2") = vx, d3 __asm__("d3") = vy;
    register unsigned short d4 __asm__("d4") = attribute;
    __asm__ volatile("jsr arc_addToSwarm"
                     : "+d"(d0), "+d"(d1), "+d"(d2), "+d"(d3), "+d"(d4)
                     : "a"(a1)
                     : "a0", "a2", "cc", "memory");
    return d0;
#else
    unsigned short entryX, entryY;
    if (!arc_placeInSwarm(swarm, x, y, &entryX, &entryY) || swarm->newest == swarm->entries)
        return 0;
    ArcSwarmMotion *motion = arc_motionAfter(swarm->newestMotion, -1);
    arc_setMotion(motion, vx, vy);
    motion->words.xFraction = motion->words.yFraction = ARC_SWARM_HALF;
    if (!arc_allowSpeed(swarm, ARC_SWARM_AXIS_SPEED(motion->words.vx)) ||
        !arc_allowSpeed(swarm, ARC_SWARM_AXIS_SPEED(motion->words.vy)))
        return 0;
    swarm->newestMotion = motion;
    swarm->newest = arc_entryAfter(swarm->newest, -1);
    arc_setEntry(swarm->newest, entryX, entryY, (unsigned char)swarm->size,
                 (unsigned short)(attribute + swarm->picture));
    swarm->mayRest = 1;
    return 1;
#endif
}

/* Fills in the newest `count` bullets, at a place as the VDP counts. */
ARC_BATCH_INLINE void arc_startBullets(const ArcSwarm *swarm, const ArcSwarmVelocity *velocity,
                                       short count, unsigned short x, unsigned short y,
                                       unsigned short attribute)
{
#if ARC_BATCH_HAS_ASSEMBLY
    register const ArcSwarm *a1 __asm__("a1") = swarm;
    register const ArcSwarmVelocity *a0 __asm__("a0") = velocity;
    register unsigned short d0 __asm__("d0") = x, d1 __asm__("d1") = y,
                               d4 __asm__("d4") = attribute;
    register short d2 __asm__("d2") = count;
    __asm__ volatile("jsr arc_startBullets"
                     : "+a"(a0), "+d"(d2), "+d"(d4)
                     : "a"(a1), "d"(d0), "d"(d1)
                     : "d3", "a2", "a3", "cc", "memory");
#else
    ArcBatchSprite *entry = swarm->newest;
    for (ArcSwarmMotion *motion = swarm->newestMotion; count--; velocity++) {
        arc_copyMotion(motion++, &velocity->motion);
        arc_setEntry(entry++, x, y, (unsigned char)swarm->size, attribute);
    }
#endif
}

/* ---- Stepping ---- */

/* Returns the sum's low word, and leaves its carry for the next. */
ARC_BATCH_INLINE unsigned short arc_addWithCarry(unsigned long *carry, unsigned short a,
                                                 unsigned short b)
{
    unsigned long sum = *carry + a + b;
    *carry = sum >> 16;
    return (unsigned short)sum;
}

ARC_BATCH_INLINE void arc_flyEntry(ArcBatchSprite *entry, ArcSwarmMotion *motion)
{
    unsigned long carry = 0;
    motion->words.xFraction =
        arc_addWithCarry(&carry, motion->words.xFraction, motion->words.vxFraction);
    entry->x = arc_addWithCarry(&carry, entry->x, motion->words.vx);
    motion->words.yFraction =
        arc_addWithCarry(&carry, motion->words.yFraction, motion->words.vyFraction);
    entry->y = arc_addWithCarry(&carry, entry->y, motion->words.vy);
}

/* Steps every bullet, and lists those in the watched area. Then it steps the darts. Returns the
 * events' room that is left. */
ARC_BATCH_INLINE short arc_moveSwarm(const ArcBatch *batch, ArcSwarm *swarm, ArcEvent *events,
                                     short room)
{
#if ARC_BATCH_HAS_ASSEMBLY
    register const ArcBatch *a0 __asm__("a0") = batch;
    register ArcSwarm *a1 __asm__("a1") = swarm;
    register ArcEvent *a3 __asm__("a3") = events;
    register short d6 __asm__("d6") = room;
    __asm__ volatile("jsr arc_moveSwarm"
                     : "+d"(d6), "+a"(a0), "+a"(a3)
                     : "a"(a1)
                     : "d0", "d1", "d2", "d3", "d4", "d5", "d7", "a2", "a4", "a5", "cc", "memory");
    return d6;
#else
    ArcSwarmMotion *motion = swarm->fallingMotion;
    for (ArcBatchSprite *entry = swarm->end; entry != swarm->newest;) {
        entry = arc_entryAfter(entry, -1);
        if (arc_isBefore(entry, swarm->falling))
            arc_flyEntry(entry, motion = arc_motionAfter(motion, -1));
        else
            entry->y = (unsigned short)(entry->y + swarm->fall);
        unsigned short across = (unsigned short)(entry->x - swarm->columns.start);
        unsigned short down = (unsigned short)(entry->y - swarm->rows.start);
        if (arc_isWatched(batch, across, down) && across < batch->width && room) {
            ArcEvent *event = events++;
            room--;
            event->bullet = entry;
            event->x = arc_worldX(swarm, entry), event->y = arc_worldY(swarm, entry);
            event->what = ARC_NEAR;
        }
    }
    return arc_flyDarts(swarm, events, room);
#endif
}

/* ---- Culling ---- */

/* Moves the newest bullet over one that is not falling. */
ARC_BATCH_INLINE void arc_dropFromSwarm(ArcSwarm *swarm, ArcBatchSprite *hole)
{
    arc_copyEntry(hole, swarm->newest);
    arc_copyMotion(
        arc_motionAfter(swarm->newestMotion, (short)arc_countEntries(swarm->newest, hole)),
        swarm->newestMotion);
    swarm->newest++, swarm->newestMotion++;
}

/* The first falling bullet fills the hole, and the newest bullet fills that one's place. */
ARC_BATCH_INLINE void arc_dropFalling(ArcSwarm *swarm, ArcBatchSprite *hole)
{
    ArcBatchSprite *first = swarm->falling++;
    swarm->fallingMotion++;
    arc_copyEntry(hole, first);
    arc_dropFromSwarm(swarm, first);
    if (arc_isOutsideView(swarm, first))
        first->y = ARC_SWARM_REMOVED;
}

/* Looks at an entry, and at every one `stride` bytes before it. A bullet that fills a hole is
 * looked at too, or it might dodge every pass. */
ARC_BATCH_INLINE void arc_cullSwarm(ArcSwarm *swarm, ArcBatchSprite *entry, short stride)
{
#if ARC_BATCH_HAS_ASSEMBLY
    ARC_SWARM_CALL(arc_cullSwarm, swarm, entry, stride, 0);
#else
    while (!arc_isBefore(entry, swarm->newest)) {
        if (!arc_isOutsideView(swarm, entry))
            entry = (ArcBatchSprite *)arc_offsetBy(entry, (short)-stride);
        else if (arc_isBefore(entry, swarm->falling))
            arc_dropFromSwarm(swarm, entry);
        else
            arc_dropFalling(swarm, entry);
    }
#endif
}

/* ---- One word of every entry, which is `at` bytes into it ---- */

ARC_BATCH_INLINE ArcSwarmWord *arc_wordOf(ArcBatchSprite *entry, short at)
{
    return (ArcSwarmWord *)arc_offsetBy(entry, at);
}

ARC_BATCH_INLINE void arc_addToEntries(const ArcSwarm *swarm, const ArcBatchSprite *end, short at,
                                       unsigned short amount)
{
#if ARC_BATCH_HAS_ASSEMBLY
    ARC_SWARM_CALL(arc_addToEntries, swarm, end, at, amount);
#else
    for (ArcBatchSprite *entry = swarm->newest; entry != end; entry++)
        *arc_wordOf(entry, at) = (unsigned short)(*arc_wordOf(entry, at) + amount);
#endif
}

/* Removes the bullets that are outside the view along one axis. */
ARC_BATCH_INLINE void arc_removeOutside(const ArcSwarm *swarm, short at, const ArcSwarmSpan *span)
{
#if ARC_BATCH_HAS_ASSEMBLY
    ARC_SWARM_CALL(arc_removeOutside, swarm, span, at, 0);
#else
    for (ArcBatchSprite *entry = swarm->newest; entry != swarm->end; entry++)
        if (!arc_isInSpan(*arc_wordOf(entry, at), span))
            entry->y = ARC_SWARM_REMOVED;
#endif
}

/* Gives every bullet an attribute, and removes those that are above or below the view. */
ARC_BATCH_INLINE void arc_turnIntoItems(const ArcSwarm *swarm, unsigned short attribute)
{
#if ARC_BATCH_HAS_ASSEMBLY
    ARC_SWARM_CALL(arc_turnIntoItems, swarm, 0, ARC_SWARM_AT(y), attribute);
#else
    for (ArcBatchSprite *entry = swarm->newest; entry != swarm->end; entry++)
        entry->attribute = attribute;
    arc_removeOutside(swarm, ARC_SWARM_AT(y), &swarm->rows);
#endif
}

#endif
