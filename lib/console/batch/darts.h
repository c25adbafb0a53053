/* The hero's shots, which are tested against many boxes as they are moved and drawn. */
#ifndef ARCBAKE_BATCH_DARTS_H
#define ARCBAKE_BATCH_DARTS_H

#include "arrays.h"
#include "darts_layout.h"

/* A bullet whose velocity and position are whole pixels. */
typedef struct {
    short vy, y, vx, x;
    unsigned short attribute; /* as from TILE_ATTR_FULL */
} ArcDart;

/* Steps an array of ArcDart, each `side` pixels square. `count` is the game's own 16-bit variable.
 * A dart that is off the screen is removed: the last takes its place, and `count` goes down. One
 * that touches a box is ARC_HIT and is not drawn, and the event's `index` is the first such box. It
 * stays until the game removes it. The watched area and the batch's `picture` are not used.
 *
 * A box is any structure of just four shorts named x, y, width and height, in world pixels. Its
 * sides are at most 30,000, and nothing hits it if one of them is 0. */
#define ARC_stepDarts(batch, array, count, boxes, boxCount, side, events)                          \
    (ARC_BATCH_REQUIRE(ArcDart, array), ARC_REQUIRE_SIZE(__typeof__(*(array)), ArcDart),           \
     ARC_REQUIRE_SIZE(__typeof__(count), short), ARC_REQUIRE_BOX(__typeof__((boxes)[0])),          \
     arc_stepDarts(batch, array, &(count), ARC_DARTS_LENGTH(array), boxes,                         \
                   arc_keepCount((short)(boxCount), ARC_DARTS_LENGTH(boxes)), side, events,        \
                   ARC_BATCH_EVENT_ROOM(events)))

/* ---- The rest is private. ---- */

#define ARC_DARTS_LENGTH(array) ARC_BATCH_FIT(__builtin_object_size(array, 1), *(array))
#define ARC_REQUIRE_SIZE(type, wanted) (void)sizeof(char[sizeof(type) == sizeof(wanted) ? 1 : -1])
#define ARC_REQUIRE_BOX(type)                                                                      \
    (void)sizeof(char[sizeof(*(const ArcDartTarget *)0) == sizeof(type) &&                         \
                              ARC_BATCH_AT(type, x) == 0 && ARC_BATCH_AT(type, y) == 2 &&          \
                              ARC_BATCH_AT(type, width) == 4 && ARC_BATCH_AT(type, height) == 6    \
                          ? 1                                                                      \
                          : -1])

typedef struct __attribute__((may_alias)) {
    unsigned short x, y, width, height;
} ArcDartTarget;

ARC_DARTS_LAYOUT(ARC_BATCH_SHARE)

/* Whether a dart and a box overlap on one axis. */
ARC_BATCH_INLINE short arc_overlapsBox(short dart, unsigned short reach, unsigned short start,
                                       unsigned short length)
{
    unsigned short past = (unsigned short)((unsigned short)dart + reach - start);
    return (short)(length && past < (long)length + reach);
}

/* Draws a dart, or reports that it hits. Returns 0 if it is off the screen. */
static inline short arc_showDart(ArcBatch *batch, ArcDart *dart, const ArcDartTarget *box,
                                 short boxCount, unsigned short reach)
{
    unsigned short across = (unsigned short)((unsigned short)dart->x - batch->left);
    unsigned short down = (unsigned short)((unsigned short)dart->y - batch->top);
    if (across >= batch->width || down >= batch->height)
        return 0;
    for (short index = 0; index < boxCount; index++, box++) {
        if (arc_overlapsBox(dart->x, reach, box->x, box->width) &&
            arc_overlapsBox(dart->y, reach, box->y, box->height)) {
            ArcEvent *event = batch->nextEvent;
            if (arc_addEvent(batch, dart, dart->x, dart->y, ARC_HIT))
                event->index = (unsigned short)index;
            return 1;
        }
    }
    arc_drawInView(batch, across, down, (unsigned short)(dart->attribute - batch->picture));
    return 1;
}

/* Takes at least one dart and one box, and a dart's side less one. Returns how many darts are left.
 * The C specifies the assembly. */
ARC_BATCH_INLINE short arc_flyDarts(ArcBatch *batch, ArcDart *dart, short count,
                                    const ArcDartTarget *boxes, short boxCount,
                                    unsigned short reach)
{
#if ARC_BATCH_HAS_ASSEMBLY
    register ArcBatch *a1 __asm__("a1") = batch;
    register ArcDart *a0 __asm__("a0") = dart;
    register const ArcDartTarget *a5 __asm__("a5") = boxes;
    register unsigned short d0 __asm__("d0") = reach;
    register short d1 __asm__("d1") = boxCount;
    register short d3 __asm__("d3") = count;
    __asm__ volatile("jsr arc_flyDarts"
                     : "+a"(a1), "+a"(a0), "+a"(a5), "+d"(d0), "+d"(d1), "+d"(d3)
                     :
                     : "d2", "d4", "d5", "d6", "d7", "a2", "a3", "a4", "cc", "memory");
    return d3;
#else
    arc_beginDrawing(batch);
    for (short left = count; left--;) {
        dart->y = (short)((unsigned short)dart->y + (unsigned short)dart->vy);
        dart->x = (short)((unsigned short)dart->x + (unsigned short)dart->vx);
        if (arc_showDart(batch, dart, boxes, boxCount, reach)) {
            dart++;
            continue;
        }
        const ArcDart *last = &dart[left]; /* by fields, or gcc may call memcpy */
        dart->vy = last->vy, dart->y = last->y, dart->vx = last->vx, dart->x = last->x;
        dart->attribute = last->attribute;
        count--;
    }
    return count;
#endif
}

static inline void arc_drawDart(ArcBatch *batch, void *element)
{
    const ArcDart *dart = (const ArcDart *)element;
    arc_drawInWorld(batch, dart->x, dart->y, (unsigned short)(dart->attribute - batch->picture));
}

ARC_BATCH_COLD void arc_stepDartsPaused(ArcBatch *batch, ArcDart *darts, short count)
{
    arc_visitArray(batch, darts, count, (short)sizeof *darts, arc_drawDart);
}

ARC_BATCH_INLINE short arc_stepDarts(ArcBatch *batch, ArcDart *darts, void *countVariable,
                                     short length, const void *boxes, short boxCount, short side,
                                     ArcEvent *events, short room)
{
    static const ArcDartTarget NOTHING = {0, 0, 0, 0};
    short *count = (short *)countVariable; /* which may be unsigned */
    short flying = *count;
    if (ARC_BATCH_RARELY((unsigned short)((unsigned short)flying - 1) >= (unsigned short)length)) {
        if (flying <= 0 || !length)
            return 0;
        flying = length;
    }
    if (ARC_BATCH_RARELY(batch->isPaused)) {
        arc_stepDartsPaused(batch, darts, flying);
        return 0;
    }
    if (ARC_BATCH_RARELY(!boxes || boxCount <= 0))
        boxes = &NOTHING, boxCount = 1;
    arc_beginEvents(batch, events, room);
    *count = arc_flyDarts(batch, darts, flying, (const ArcDartTarget *)boxes, boxCount,
                          (unsigned short)(side > 0 ? side - 1 : 0));
    return arc_countEvents(batch, room);
}

#endif
