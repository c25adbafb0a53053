/* Arrays of bullets that all replay tables of one number, and are never mirrored. */
#ifndef ARCBAKE_BATCH_RIDERS_H
#define ARCBAKE_BATCH_RIDERS_H

#include "arrays.h"
#include "arrays_layout.h"

/* A smaller and quicker rider than an ArcTableRider, which knows nothing about its table. To start
 * one, set `next` to name_xy[1] and `framesLeft` to NAME_FRAMES. The game must then call the loop
 * for the number that the table was baked with. */
typedef struct {
    unsigned short framesLeft;
    const short *next; /* the pair to show on the next step */
    short x, y;        /* what the pairs are added to */
    unsigned short attribute;
} ArcRider;

#define ARC_stepPixelRiders(batch, array, count, events)                                           \
    ARC_BATCH_STEP(arc_stepPixelRiders, ArcRider, batch, array, count, events)
#define ARC_stepFix16Riders(batch, array, count, events)                                           \
    ARC_BATCH_STEP(arc_stepFix16Riders, ArcRider, batch, array, count, events)

/* ---- The rest is private. ---- */

ARC_RIDERS_LAYOUT(ARC_BATCH_SHARE)

#define ARC_FIX16_BITS 6

/* A table's value has so many bits of fraction, and is rounded to the nearest pixel. */
ARC_BATCH_INLINE short arc_toPixel(short value, short fractionBits)
{
    return (short)(((long)value + (1L << fractionBits >> 1)) >> fractionBits);
}

/* Where a rider is on one axis, which is at the pair before `next`. */
ARC_BATCH_INLINE short arc_placeRider(const ArcRider *rider, short axis, short fractionBits)
{
    const short *pair = (const short *)((ArcBatchAddress)rider->next - 2 * sizeof(short));
    return (short)((unsigned short)(axis ? rider->y : rider->x) +
                   (unsigned short)arc_toPixel(pair[axis], fractionBits));
}

ARC_BATCH_INLINE void arc_drawRider(ArcBatch *batch, const ArcRider *rider, short fractionBits)
{
    arc_drawInWorld(batch, arc_placeRider(rider, 0, fractionBits),
                    arc_placeRider(rider, 1, fractionBits), rider->attribute);
}

static inline void arc_stepRider(ArcBatch *batch, ArcRider *rider, short fractionBits)
{
    unsigned short framesLeft = rider->framesLeft;
    if (framesLeft) {
        rider->framesLeft--;
        rider->next += 2;
    }
    short x = arc_placeRider(rider, 0, fractionBits), y = arc_placeRider(rider, 1, fractionBits);
    if (framesLeft)
        arc_showBullet(batch, rider, x, y, rider->attribute, 0);
    else
        arc_addEvent(batch, rider, x, y, ARC_AT_END);
}

#define ARC_RIDER_LOOP(number, fractionBits)                                                       \
    static inline void arc_step##number##Rider(ArcBatch *batch, void *element)                     \
    {                                                                                              \
        arc_stepRider(batch, (ArcRider *)element, fractionBits);                                   \
    }                                                                                              \
    static inline void arc_draw##number##Rider(ArcBatch *batch, void *element)                     \
    {                                                                                              \
        arc_drawRider(batch, (const ArcRider *)element, fractionBits);                             \
    }                                                                                              \
    ARC_BATCH_LOOP(arc_step##number##Riders, arc_step##number##Rider, arc_draw##number##Rider)

ARC_RIDER_LOOP(Pixel, 0)
ARC_RIDER_LOOP(Fix16, ARC_FIX16_BITS)

#endif
