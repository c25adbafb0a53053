/* arcbake player: finding the bullets that touch a box. */
#ifndef ARCBAKE_HITS_H
#define ARCBAKE_HITS_H

#include "arcbake_pool.h"

#ifdef __cplusplus
extern "C" {
#endif

/* World pixels x to x + width - 1 and y to y + height - 1. Neither side may pass 32767. */
typedef struct {
    ArcS16 x, y;
    ArcU16 width, height;
} ArcBox;

/* Puts in `hits` up to `limit` bullets whose sprite's rectangle overlaps the box, and returns how
 * many. Culled bullets count; a bullet that is still on frame 0 does not. It removes none: pass
 * those that should go to ARC_removeBullet. */
ArcU16 ARC_findHits(const ArcPool *pool, const ArcBox *box, ArcBullet **hits, ArcU16 limit);

#ifdef __cplusplus
}
#endif
#endif
