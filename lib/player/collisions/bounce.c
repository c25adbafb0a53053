/* Bouncing. A bullet that has met a wall is tried with its last step taken back in y, then in x,
 * and then in both. It rebounds along the axes that free it. */
#include "../core/map.h"
#include "../kinds/rolling.h"
#include "../kinds/thrown.h"
#include "step.h"

#define MOST_STEPS_BACK 8

/* A rebound that is no faster than 1 << this many frames' fall is not worth flying. */
#define RESTING_SHIFT 2

/* One axis of a bullet's last step. */
typedef struct {
    ArcU16 pixel; /* where it ended */
    ArcS16 length;
    ArcU16 cell, fromCell;
} ArcStep;

ARC_INLINE void findCells(ArcStep *step, const ArcMap *map, ArcU16 cellSize, ArcS16 pixel,
                          ArcS16 length)
{
    step->pixel = (ArcU16)pixel;
    step->length = length;
    step->cell = arc_cellOf(map, step->pixel, cellSize);
    step->fromCell = arc_cellOf(map, (ArcU16)(step->pixel - (ArcU16)length), cellSize);
}

/* Whether a cell stops the bullet. `fell` says that it came down into that row. */
ARC_INLINE ArcBool isWall(const ArcMap *map, ArcU16 column, ArcU16 row, ArcBool fell)
{
    return arc_stops(map, arc_readCell(map, column, row), fell);
}

/* Whether a step went from one free cell to another between two walls that touch at a corner. */
ARC_INLINE ArcBool hasSqueezed(const ArcMap *map, const ArcStep *x, const ArcStep *y, ArcBool fell)
{
    return x->cell != x->fromCell && y->cell != y->fromCell &&
           isWall(map, x->cell, y->fromCell, 0) && isWall(map, x->fromCell, y->cell, fell) &&
           !isWall(map, x->fromCell, y->fromCell, 0);
}

/* The axes along which to rebound, as flips. There are none if the step began in a wall too. */
ARC_INLINE ArcU16 findAxes(const ArcMap *map, const ArcStep *x, const ArcStep *y, ArcBool fell)
{
    if (y->cell != y->fromCell && !isWall(map, x->cell, y->fromCell, 0))
        return ARC_FLIP_Y;
    if (!isWall(map, x->fromCell, y->cell, fell))
        return ARC_FLIP_X;
    return isWall(map, x->fromCell, y->fromCell, 0) ? 0 : ARC_FLIP_X | ARC_FLIP_Y;
}

/* Takes one axis back against the wall's side, so that a rebound gains no height. If it came from
 * beyond the next cell, it goes back the whole step, to a place that is known to be free. Returns
 * whether it is against the side. */
ARC_INLINE ArcBool backOut(ArcU16 *corner, ArcU16 *fraction, const ArcMap *map, ArcU16 cellSize,
                           const ArcStep *step)
{
    ArcU16 before = arc_pixelsBefore(map, step->pixel, cellSize);
    ArcU16 depth = step->length > 0 ? (ArcU16)(before + 1) : (ArcU16)(before - cellSize);
    ArcU16 skipped =
        (ArcU16)(step->length > 0 ? (ArcU16)step->length - depth : depth - (ArcU16)step->length);
    *corner = (ArcU16)(*corner - (ARC_RARELY(skipped >= cellSize) ? (ArcU16)step->length : depth));
    *fraction = step->length > 0 ? 0xFFFFU : 0;
    return skipped < cellSize;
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
        arc_place(&bullet->cornerY, &bullet->live.fractionY,
                  arc_joinWords(bullet->cornerY, bullet->live.fractionY) - stepY);
    else if (backOut(&bullet->cornerY, &bullet->live.fractionY, map, map->cellHeight, step) &&
             pull && arc_magnitudeLong((ArcS32)bullet->velocity.y) >> RESTING_SHIFT <= (ArcU32)pull)
        arc_startRolling(pool, bullet, map, along);
}

/* Rebounds a loose bullet along some axes. */
ARC_INLINE void rebound(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 axes,
                        const ArcStep *x, const ArcStep *y, ArcU16 across, ArcU16 along)
{
    if (axes & ARC_FLIP_X) {
        backOut(&bullet->cornerX, &bullet->live.fractionX, map, map->cellWidth, x);
        bullet->velocity.x = -arc_share(bullet->velocity.x, across);
    } else {
        bullet->velocity.x = arc_share(bullet->velocity.x, along);
    }
    if (axes & ARC_FLIP_Y)
        reboundInY(pool, bullet, map, y, across, along);
    else
        bullet->velocity.y = arc_share(bullet->velocity.y, along);
    arc_noteChange(pool, bullet);
    arc_redirect(pool, bullet);
}

/* A game may have taken its landings before it bounced. So a buried bullet that is still unreported
 * when the next update begins stands for one more frame, and expires in that update. */
static void reportBuried(ArcPool *pool)
{
    static const ArcFall none = {0, 0};
    pool->reportBuried = 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (bullet->unreported && bullet->ending == ARC_EXPIRED &&
            bullet->end != (ArcU16)pool->clock) {
            ARC_letGo(pool, bullet, &none, 1);
            bullet->velocity.x = bullet->velocity.y = 0;
        }
    }
}

ArcBool ARC_bounce(ArcPool *pool, ArcBullet *bullet, const ArcMap *map, ArcU16 across, ArcU16 along)
{
    if (!arc_isFlying(bullet))
        return 0;
    for (ArcU16 stepsBack = 0; stepsBack != MOST_STEPS_BACK; stepsBack++) {
        ArcPoint at = ARC_getPosition(pool, bullet);
        ArcPoint last = arc_getLastStep(pool, bullet);
        ArcStep x;
        ArcStep y;
        findCells(&x, map, map->cellWidth, at.x, last.x);
        findCells(&y, map, map->cellHeight, at.y, last.y);
        ArcBool fell = last.y > 0 && y.cell != y.fromCell;
        ArcU16 cell = arc_readCell(map, x.cell, y.cell);
        if (!arc_isSolidCell(map, cell) &&
            !((arc_stops(map, cell, fell) || hasSqueezed(map, &x, &y, fell)) &&
              arc_hasLastStep(pool, bullet)))
            return 0;
        arc_loosen(pool, bullet);
        ArcU16 axes = findAxes(map, &x, &y, fell);
        if (!ARC_RARELY(!axes)) {
            rebound(pool, bullet, map, axes, &x, &y, across, along);
            return 1;
        }
        bullet->cornerX = (ArcU16)(bullet->cornerX - (ArcU16)last.x);
        bullet->cornerY = (ArcU16)(bullet->cornerY - (ArcU16)last.y);
        bullet->live.fractionX = (ArcU16)(bullet->live.fractionX - bullet->velocity.x);
        bullet->live.fractionY = (ArcU16)(bullet->live.fractionY - bullet->velocity.y);
    }
    arc_endFlight(pool, bullet, ARC_EXPIRED);
    pool->reportBuried = reportBuried;
    pool->choresAt = 0;
    return 0;
}
