/* Arrays of bullets that have a velocity. */
#ifndef ARCBAKE_BATCH_MOVERS_H
#define ARCBAKE_BATCH_MOVERS_H

#include "arrays.h"
#include "arrays_layout.h"

/* A bullet with a velocity. Both that and its position are 16.16 pixels. */
typedef struct {
    ArcFine vy, y, vx, x;
    unsigned short attribute; /* as from TILE_ATTR_FULL */
} ArcMover;

#define ARC_stepMovers(batch, array, count, events)                                                \
    ARC_BATCH_STEP(arc_stepMovers, ArcMover, batch, array, count, events)

/* Steps ArcShots as ARC_stepShot does. A lob is ARC_ON_TARGET on the frame when it lands, on the
 * screen or off it, and is not ARC_OUTSIDE before then. */
#define ARC_stepShots(batch, array, count, events)                                                 \
    ((void)sizeof(char[ARC_BATCH_AT(ArcShot, gravity) == ARC_BATCH_AT(ArcBatchShot, gravity) &&    \
                               sizeof(ArcShot) == sizeof(ArcBatchShot)                             \
                           ? 1                                                                     \
                           : -1]),                                                                 \
     ARC_BATCH_STEP(arc_stepShots, ArcShot, batch, array, count, events))

/* ---- The rest is private. ---- */

/* An ArcShot, which comes with a generated header. It begins as an ArcMover does. */
typedef struct __attribute__((may_alias)) {
    ArcFine vy, y, vx, x;
    unsigned short attribute;
    ArcFine gravity;
    unsigned short framesLeft;
} ArcBatchShot;

ARC_MOVERS_LAYOUT(ARC_BATCH_SHARE)

ARC_BATCH_INLINE ArcFine arc_addFine(ArcFine a, ArcFine b)
{
    return (ArcFine)((unsigned long)a + (unsigned long)b);
}

static inline void arc_drawMover(ArcBatch *batch, void *element)
{
    const ArcBatchShot *mover = (const ArcBatchShot *)element;
    arc_drawInWorld(batch, (short)(mover->x >> 16), (short)(mover->y >> 16), mover->attribute);
}

static inline void arc_stepMover(ArcBatch *batch, void *element)
{
    ArcMover *mover = (ArcMover *)element;
    mover->x = arc_addFine(mover->x, mover->vx);
    mover->y = arc_addFine(mover->y, mover->vy);
    arc_showBullet(batch, mover, (short)(mover->x >> 16), (short)(mover->y >> 16), mover->attribute,
                   0);
}

static inline void arc_stepBatchShot(ArcBatch *batch, void *element)
{
    ArcBatchShot *shot = (ArcBatchShot *)element;
    shot->vy = arc_addFine(shot->vy, shot->gravity);
    shot->x = arc_addFine(shot->x, shot->vx);
    shot->y = arc_addFine(shot->y, shot->vy);
    short x = (short)(shot->x >> 16), y = (short)(shot->y >> 16);
    if (shot->framesLeft == 1) {
        if (arc_addEvent(batch, shot, x, y, ARC_ON_TARGET)) /* or else it lands a frame late */
            shot->framesLeft = 0;
        arc_drawInWorld(batch, x, y, shot->attribute);
        return;
    }
    if (shot->framesLeft)
        shot->framesLeft--;
    arc_showBullet(batch, shot, x, y, shot->attribute, (short)(shot->framesLeft != 0));
}

ARC_BATCH_LOOP(arc_stepMovers, arc_stepMover, arc_drawMover)
ARC_BATCH_LOOP(arc_stepShots, arc_stepBatchShot, arc_drawMover)

#endif
