/* What every loop does: it takes entries of the sprite table, and lists events. All of this is
 * private, and specifies the macros in loop.inc. */
#ifndef ARCBAKE_BATCH_LOOP_H
#define ARCBAKE_BATCH_LOOP_H

#include "frame.h"

#if defined(__m68k__) && !defined(ARC_PLAIN_C)
#define ARC_BATCH_HAS_ASSEMBLY 1
#else
#define ARC_BATCH_HAS_ASSEMBLY 0
#endif

/* Calls a LOOP of the assembly, with the batch in a1 and the rest in a0, d3 and a5. The loop saves
 * no registers, so a game's function saves them once for all of its calls. */
#define ARC_BATCH_CALL(name, batch, pointer, count, number)                                        \
    do {                                                                                           \
        ArcBatch *arcBatch = (batch);                                                              \
        const void *arcPointer = (pointer);                                                        \
        short arcCount = (count);                                                                  \
        long arcNumber = (number);                                                                 \
        register ArcBatch *arcA1 __asm__("a1") = arcBatch;                                         \
        register const void *arcA0 __asm__("a0") = arcPointer;                                     \
        register short arcD3 __asm__("d3") = arcCount;                                             \
        register long arcA5 __asm__("a5") = arcNumber;                                             \
        __asm__ volatile("jsr " #name                                                              \
                         : "+a"(arcA1), "+a"(arcA0), "+d"(arcD3), "+a"(arcA5)                      \
                         :                                                                         \
                         : "d0", "d1", "d2", "d4", "d5", "d6", "d7", "a2", "a3", "a4", "cc",       \
                           "memory");                                                              \
    } while (0)

/* How many elements fit in so many bytes. The compiler gives -1 for a size that it cannot see. A
 * build without optimization divides in play, and needs no library to divide 16 bits. */
#define ARC_BATCH_FIT(bytes, element)                                                              \
    ((short)((bytes) < 0xFFFF ? (unsigned short)(bytes) / (unsigned short)sizeof(element) : 0x7FFF))

/* How many events an array holds. Behind a pointer, the compiler may not know. */
#define ARC_BATCH_EVENT_ROOM(events)                                                               \
    ARC_BATCH_FIT(sizeof(__typeof__(events)) > sizeof(void *) ? sizeof(__typeof__(events))         \
                                                              : __builtin_object_size(events, 1),  \
                  ArcEvent)

ARC_BATCH_INLINE void arc_beginEvents(ArcBatch *batch, ArcEvent *events, short room)
{
    batch->nextEvent = events;
    batch->eventsLeft = (unsigned short)room;
}

/* Lists an event, with its place in the world. Returns 0 if the list is full. */
ARC_BATCH_INLINE short arc_addEvent(ArcBatch *batch, void *bullet, short x, short y, ArcNews what)
{
    if (!batch->eventsLeft)
        return 0;
    ArcEvent *event = batch->nextEvent++;
    batch->eventsLeft--;
    event->bullet = bullet;
    event->x = x;
    event->y = y;
    event->what = (unsigned short)what;
    return 1;
}

ARC_BATCH_INLINE short arc_countEvents(const ArcBatch *batch, short room)
{
    return (short)(room - (short)batch->eventsLeft);
}

/* Draws a sprite at a place in the view. When the table is full, it starts another lap over the
 * earlier bullets, as often as this frame allows. That number cycles, so bullets take turns. */
ARC_BATCH_INLINE void arc_drawInView(ArcBatch *batch, unsigned short x, unsigned short y,
                                     unsigned short attribute)
{
    if (batch->used >= batch->room) {
        if (batch->overflows++ >= batch->laps || batch->first >= batch->room)
            return;
        batch->used = batch->first;
    }
    ArcBatchSprite *sprite = arc_batchEntry(batch, batch->used++);
    sprite->y = (unsigned short)(y + batch->inset);
    sprite->size = (unsigned char)batch->size;
    sprite->link = (unsigned char)batch->used;
    sprite->attribute = (unsigned short)(attribute + batch->picture);
    sprite->x = (unsigned short)(x + batch->inset);
}

/* Whether a place in the view is in the watched area. */
ARC_BATCH_INLINE short arc_isWatched(const ArcBatch *batch, unsigned short x, unsigned short y)
{
    return (short)(y >= batch->watchTop && y < batch->watchEnd &&
                   (unsigned short)(x - batch->watchLeft) < batch->watchWidth);
}

#endif
