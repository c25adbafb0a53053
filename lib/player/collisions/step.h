/* A single bullet's last step. */
#ifndef ARC_COLLISIONS_STEP_H
#define ARC_COLLISIONS_STEP_H

#include "../kinds/path.h"

/* Whether arc_getLastStep can tell: it has moved, and its velocity has not been changed since. */
ARC_INLINE ArcBool arc_hasLastStep(const ArcPool *pool, const ArcBullet *bullet)
{
    return ARC_getFrame(pool, bullet) && bullet->changedAt != pool->clock;
}

/* The pixels by which a step of `velocity` moved a corner, if it ended on `fraction`. */
ARC_INLINE ArcS16 arc_pixelsOfStep(ArcU16 fraction, ArcU32 velocity)
{
    return (ArcS16)((velocity >> 16) + (fraction < (ArcU16)velocity));
}

/* The pixels by which the last update moved it. Any single bullet that is not on a path is live. */
ARC_INLINE ArcPoint arc_getLastStep(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcPoint step = {0, 0};
    if (bullet->kind != ARC_KIND_PATH) {
        step.x = arc_pixelsOfStep(bullet->live.fractionX, bullet->velocity.x);
        step.y = arc_pixelsOfStep(bullet->live.fractionY, bullet->velocity.y);
    } else if (ARC_getFrame(pool, bullet)) {
        ArcAddress before = arc_pairAt(bullet, pool->clock - 1);
        ArcU16 reading = bullet->course.reading;
        step.x =
            (ArcS16)(bullet->cornerX - bullet->path.originX - arc_readOffset(reading, before, 0));
        step.y =
            (ArcS16)(bullet->cornerY - bullet->path.originY - arc_readOffset(reading, before, 1));
    }
    return step;
}

#endif
