/* Arrays of bullets that each replay a baked table of any number, and may mirror it.
 *
 *     static const ArcRide throw = ARC_RIDE(grenade_xy);
 *     ARC_startRider(&grenades[count++], &throw, x, y, attribute, ARC_RIDE_MIRROR_X); */
#ifndef ARCBAKE_BATCH_TABLE_RIDERS_H
#define ARCBAKE_BATCH_TABLE_RIDERS_H

#include "riders.h"

/* A table, with its length and its number. */
typedef struct {
    const void *second; /* its row for frame 1 */
    unsigned short frames, manner;
} ArcRide;

/* The initializer of an ArcRide, from the name of a generated array. That is a name_xy of fix16 or
 * pixel offsets, or a name_xy_steps of bytes. Any other does not compile. */
#define ARC_RIDE(array)                                                                            \
    {                                                                                              \
        (array)[1], sizeof(array) / sizeof *(array)-1, array##_ride                                \
    }

enum { ARC_RIDE_MIRROR_X = 1, ARC_RIDE_MIRROR_Y = 2 };

/* These are private. A rider's manner is the offset of the assembly's code for its number and its
 * mirrors. A generated header names the number of each array. */
#define ARC_RIDE_CODE_BYTES 32
enum {
    ARC_RIDE_PIXELS = 0,
    ARC_RIDE_FIX16 = 4 * ARC_RIDE_CODE_BYTES,
    ARC_RIDE_BYTE_STEPS = 8 * ARC_RIDE_CODE_BYTES,
    ARC_RIDE_OVER = 1 /* is added once it is no longer drawn */
};

typedef struct {
    unsigned short framesLeft;
    unsigned short manner;  /* private */
    const void *next;       /* private */
    short originX, originY; /* add to these to carry the rest of its flight along */
    short x, y;             /* its position; only read these */
    unsigned short attribute;
} ArcTableRider;

/* Puts a rider at x, y. Its first step shows the table's frame 1. `mirror` is 0, or either or both
 * of ARC_RIDE_MIRROR_X and ARC_RIDE_MIRROR_Y, which mirror the flight exactly but not the sprite.
 */
ARC_BATCH_INLINE void ARC_startRider(ArcTableRider *rider, const ArcRide *ride, short x, short y,
                                     unsigned short attribute, unsigned short mirror)
{
    rider->framesLeft = ride->frames;
    mirror &= ARC_RIDE_MIRROR_X | ARC_RIDE_MIRROR_Y;
    rider->manner = (unsigned short)(ride->manner + mirror * ARC_RIDE_CODE_BYTES);
    rider->next = ride->second;
    /* Unless these are volatile, gcc 12 merges them wrongly under -mshort. */
    *(volatile short *)&rider->originX = x;
    *(volatile short *)&rider->x = x;
    rider->y = rider->originY = y;
    rider->attribute = attribute;
}

/* These riders may leave the screen and come back, so they are never ARC_OUTSIDE. */
#define ARC_stepRiders(batch, array, count, events)                                                \
    ARC_BATCH_STEP(arc_stepTableRiders, ArcTableRider, batch, array, count, events)

/* ---- The rest is private. ---- */

ARC_TABLE_RIDERS_LAYOUT(ARC_BATCH_SHARE)

/* Reads the next value of a rider's table, and returns its position on that axis. */
ARC_BATCH_INLINE short arc_rideAxis(ArcTableRider *rider, short *origin, unsigned short mirror)
{
    short pixels;
    if (rider->manner & ARC_RIDE_BYTE_STEPS) {
        const signed char *step = (const signed char *)rider->next;
        pixels = (short)*step;
        rider->next = step + 1;
    } else {
        const short *offset = (const short *)rider->next;
        pixels = arc_toPixel(*offset, rider->manner & ARC_RIDE_FIX16 ? ARC_FIX16_BITS : 0);
        rider->next = offset + 1;
    }
    if (rider->manner & mirror * ARC_RIDE_CODE_BYTES)
        pixels = (short)-(long)pixels;
    short place = (short)((long)*origin + pixels);
    if (rider->manner & ARC_RIDE_BYTE_STEPS)
        *origin = place;
    return place;
}

static inline void arc_stepTableRider(ArcBatch *batch, void *element)
{
    ArcTableRider *rider = (ArcTableRider *)element;
    if (!rider->framesLeft) {
        rider->manner |= ARC_RIDE_OVER;
        arc_addEvent(batch, rider, rider->x, rider->y, ARC_AT_END);
        return;
    }
    rider->framesLeft--;
    rider->x = arc_rideAxis(rider, &rider->originX, ARC_RIDE_MIRROR_X);
    rider->y = arc_rideAxis(rider, &rider->originY, ARC_RIDE_MIRROR_Y);
    arc_showBullet(batch, rider, rider->x, rider->y, rider->attribute, 1);
}

static inline void arc_drawTableRider(ArcBatch *batch, void *element)
{
    const ArcTableRider *rider = (const ArcTableRider *)element;
    if (!(rider->manner & ARC_RIDE_OVER))
        arc_drawInWorld(batch, rider->x, rider->y, rider->attribute);
}

ARC_BATCH_LOOP(arc_stepTableRiders, arc_stepTableRider, arc_drawTableRider)

#endif
