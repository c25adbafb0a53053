/* A single bullet's last step. */
#ifndef ARC_COLLISIONS_STEP_H
#define ARC_COLLISIONS_STEP_H

#include "../flight/moving.h"
#include "../kinds/path.h"

/* Whether its velocity still gives its last step: it has moved, and has not been changed since. */
ARC_INLINE ArcBool arc_hasLastStep(const ArcPool *pool, const ArcBullet *bullet)
{
    return ARC_getFrame(pool, bullet) && bullet->changedAt != pool->clock;
}

/* The pixels by which the last update moved it. */
ARC_INLINE ArcPoint arc_getLastStep(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcPoint step = {0, 0};
    if (ARC_RARELY(bullet->changedAt == pool->clock) && ARC_getFrame(pool, bullet)) {
        step.x = bullet->keptStep.x;
        step.y = bullet->keptStep.y;
    } else if (bullet->kind & ARC_BY_VELOCITY) {
        step.x = arc_pixelsMoved(bullet->moving.fractionX, bullet->velocity.x);
        step.y = arc_pixelsMoved(bullet->moving.fractionY, bullet->velocity.y);
    } else if (ARC_getFrame(pool, bullet)) {
        step = arc_getPathStep(pool, bullet);
    }
    return step;
}

#endif
