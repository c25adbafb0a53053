/* Bouncing. A bullet in a wall is tried with its last step taken back in y, then in x, and then in
 * both. It rebounds along the axes that free it. */
#include "../core/map.h"
#include "../kinds/rolling.h"
#include "../kinds/thrown.h"

#define MOST_STEPS_BACK 8

/* A rebound that is no faster than 1 << this many frames' fall is not worth flying. */
#define RESTING_SHIFT 2

/* A bullet's last step, from pixel to pixel. */
typedef struct {
    ArcU16 fromX, fromY, x, y;
} ArcStep;

ARC_INLINE void findStepTaken(ArcStep *step, const ArcBullet *bullet)
{
    ArcU16 anchorX = (ArcU16)bullet->shapeX.anchor;
    ArcU16 anchorY = (ArcU16)bullet->shapeY.anchor;
    step->x = (ArcU16)(bullet->cornerX + anchorX);
    step->y = (ArcU16)(bullet->cornerY + anchorY);
    step->fromX =
        (ArcU16)(step->x - (ArcU16)arc_pixelsOfStep(bullet->live.fractionX, bullet->velocity.x));
    step->fromY =
        (ArcU16)(step->y - (ArcU16)arc_pixelsOfStep(bullet->live.fractionY, bullet->velocity.y));
}

ARC_INLINE void stepBack(ArcU16 *corner, ArcU16 *fraction, ArcU32 velocity)
{
    arc_place(corner, fraction, arc_joinWords(*corner, *fraction) - velocity);
}

/* Takes one axis from `pixel` back against the wall's side, so that a rebound gains no height. If
 * it came from beyond the next cell, it goes back to `from`, which is known to be free. Returns
 * whether it is against the side. */
ARC_INLINE ArcBool backOut(ArcU16 *corner, ArcU16 *fraction, const ArcMap *map, ArcU16 cellSize,
                           ArcU16 pixel, ArcU16 from)
{
    ArcS16 step = (ArcS16)(pixel - from);
    ArcU16 before = arc_pixelsBefore(map, pixel, cellSize);
    ArcU16 depth = step > 0 ? (ArcU16)(before + 1) : (ArcU16)(before - cellSize);
    ArcU16 skipped = (ArcU16)(arc_magnitude(step) - arc_magnitude((ArcS16)depth));
    if (ARC_RARELY(skipped >= cellSize))
        depth = (ArcU16)step;
    *corner = (ArcU16)(*corner - depth);
    *fraction = step > 0 ? 0xFFFFU : 0;
    return skipped < cellSize;
}

/* The axes along which to rebound, as flips. There are none if the step began in a wall too. */
ARC_INLINE ArcU16 findAxes(const ArcMap *map, const ArcStep *step)
{
    if (!arc_isSolid(map, step->x, step->fromY))
        return ARC_FLIP_Y;
    if (!arc_isSolid(map, step->fromX, step->y))
        return ARC_FLIP_X;
    return arc_isSolid(map, step->fromX, step->fromY) ? 0 : ARC_FLIP_X | ARC_FLIP_Y;
}

/* Its gravity along a step in y: above 0 if it falls, and below 0 if it rises. */
ARC_INLINE ArcS32 pullAlong(const ArcBullet *bullet, ArcU32 stepY)
{
    ArcU32 gravity = bullet->kind == ARC_KIND_THROWN ? bullet->live.gravity : 0;
    return (ArcS32)((ArcS32)stepY < 0 ? -gravity : gravity);
}

/* Turns it back in y. From a ceiling's side it would fall further than it rose, and so gain speed
 * for ever. So there it goes back the whole step. */
ARC_INLINE void reboundInY(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, const ArcStep *step,
                           ArcU16 across, ArcU16 along)
{
    ArcU32 stepY = bullet->velocity.y;
    ArcS32 pull = pullAlong(bullet, stepY);
    bullet->velocity.y = -arc_share(stepY, across);
    if (pull < 0)
        stepBack(&bullet->cornerY, &bullet->live.fractionY, stepY);
    else if (backOut(&bullet->cornerY, &bullet->live.fractionY, map, map->cellHeight, step->y,
                     step->fromY) &&
             pull && arc_magnitudeLong((ArcS32)bullet->velocity.y) >> RESTING_SHIFT <= (ArcU32)pull)
        arc_startRolling(pool, bullet, map, along);
}

ArcBool ARC_bounce(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 across, ArcU16 along)
{
    if (!arc_isFlying(bullet))
        return 0;
    ArcPoint at = ARC_getPosition(pool, bullet);
    if (!arc_isSolid(map, (ArcU16)at.x, (ArcU16)at.y))
        return 0;
    arc_loosen(pool, bullet);
    ArcStep step;
    ArcU16 axes;
    for (ArcU16 stepsBack = 1;
         findStepTaken(&step, bullet), ARC_RARELY(!(axes = findAxes(map, &step))); stepsBack++) {
        stepBack(&bullet->cornerX, &bullet->live.fractionX, bullet->velocity.x);
        stepBack(&bullet->cornerY, &bullet->live.fractionY, bullet->velocity.y);
        if (stepsBack == MOST_STEPS_BACK) {
            arc_endFlight(pool, bullet, ARC_EXPIRED);
            return 0;
        }
    }
    if (axes & ARC_FLIP_X) {
        backOut(&bullet->cornerX, &bullet->live.fractionX, map, map->cellWidth, step.x, step.fromX);
        bullet->velocity.x = -arc_share(bullet->velocity.x, across);
    } else {
        bullet->velocity.x = arc_share(bullet->velocity.x, along);
    }
    if (axes & ARC_FLIP_Y)
        reboundInY(pool, bullet, map, &step, across, along);
    else
        bullet->velocity.y = arc_share(bullet->velocity.y, along);
    arc_redirect(pool, bullet);
    return 1;
}
