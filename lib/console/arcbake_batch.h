/* arcbake player: batch loops, for a game that keeps its bullets in its own arrays. MIT licence.
 *
 * One call moves a whole array, writes its sprites, and lists the few bullets that need the game's
 * attention. This header and arcbake_batch.s need no other file.
 *
 *     SPR_update();
 *     ARC_beginBatch(&batch, cameraX, cameraY);
 *     for (short i = ARC_stepMovers(&batch, bolts, count, events); i--;)
 *         *(ArcMover *)events[i].bullet = bolts[--count];
 *     VDP_updateSprites(ARC_endBatch(&batch), DMA_QUEUE);
 *
 * A bullet's position is the top left corner of its sprite, in world pixels. Straight bullets that
 * need no fields of the game's own are quickest in a swarm, which batch/swarm.h describes.
 *
 * A step of an array takes its first `count` elements, each of which is the type that the call
 * names, or a structure that begins with one. It never adds or removes a bullet, and returns how
 * many events it wrote. There is at most one for each element, and no more than the array `events`
 * holds. They come in the array's order: take them from last to first, and you can remove a bullet
 * by copying the array's last one over it. */
#ifndef ARCBAKE_BATCH_H
#define ARCBAKE_BATCH_H

#ifdef __cplusplus
extern "C" {
#endif

#include "batch/frame.h"

#include "batch/swarm.h"

#include "batch/movers.h"
#include "batch/riders.h"
#include "batch/table_riders.h"

#include "batch/rings.h"

#ifdef __cplusplus
}
#endif

#endif
