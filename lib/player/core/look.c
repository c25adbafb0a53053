/* Changing a bullet's look, and finding which picture it shows. */
#include "look.h"

/* The compiler works out the turn maps. Angles count 256 to the circle here, and one that is
 * halfway between two turns takes the steeper. */
#define MIRRORED(angle, flip) ((((flip)&1 ? 128 - (angle) : (angle)) * ((flip)&2 ? -1 : 1)) & 255)
#define NEAREST(angle, turns)                                                                      \
    ((((angle) + 128 / (turns) - ((angle) >> 6 & 1)) & 255) / (256 / (turns)))
#define ONE(angle, flip, turns) NEAREST(MIRRORED(angle, flip), turns)
#define FOUR(from, step, flip, turns)                                                              \
    ONE(from, flip, turns), ONE((from) + (step), flip, turns),                                     \
        ONE((from) + 2 * (step), flip, turns), ONE((from) + 3 * (step), flip, turns)
#define EIGHT(from, step, flip, turns)                                                             \
    FOUR(from, step, flip, turns), FOUR((from) + 4 * (step), step, flip, turns)
#define MAPS_OF_FLIP(flip, turns)                                                                  \
    EIGHT(0, 32, flip, turns), EIGHT(0, 16, flip, turns), EIGHT(128, 16, flip, turns),             \
        EIGHT(0, 8, flip, turns), EIGHT(64, 8, flip, turns), EIGHT(128, 8, flip, turns),           \
        EIGHT(192, 8, flip, turns)
#define MAPS(turns)                                                                                \
    MAPS_OF_FLIP(0, turns), MAPS_OF_FLIP(1, turns), MAPS_OF_FLIP(2, turns), MAPS_OF_FLIP(3, turns)

const ArcU8 arc_turnMaps[3][4 * ARC_TURN_MAP_BYTES] = {{MAPS(8)}, {MAPS(16)}, {MAPS(32)}};

ARC_INLINE void admitAxis(ArcPool *pool, ArcShape *last, const ArcShape *shape)
{
    ArcS16 start = (ArcS16)arc_hitStart(shape);
    ArcS16 end = (ArcS16)(start + (ArcS16)arc_hitLength(shape));
    if (start < pool->hitFrom)
        pool->hitFrom = start;
    if (end > pool->hitTo)
        pool->hitTo = end;
    last->whole = shape->whole;
}

void arc_admit(ArcPool *pool, const ArcBullet *bullet)
{
    if (pool->lastShapeX.anchor == ARC_NO_ANCHOR) {
        pool->anchorsDiffer = 0;
        pool->hitFrom = pool->hitTo = (ArcS16)arc_hitStart(&bullet->shapeX);
    } else if (bullet->shapeX.anchor != pool->lastShapeX.anchor ||
               bullet->shapeY.anchor != pool->lastShapeY.anchor) {
        pool->anchorsDiffer = 1;
    }
    admitAxis(pool, &pool->lastShapeX, &bullet->shapeX);
    admitAxis(pool, &pool->lastShapeY, &bullet->shapeY);
}

void ARC_setLook(ArcPool *pool, ArcBullet *bullet, const ArcLook *look)
{
    if (bullet->kind == ARC_KIND_NONE)
        return;
    /* A bullet that stands still goes on facing the way that it did. */
    ArcU16 oldTurns = arc_turnsOf(bullet->pictures);
    ArcU16 oldTurn = oldTurns > 1 ? bullet->turn : 0;
    ArcBool facedLeft = bullet->mirrors && bullet->flip;
    ArcS16 dx = (ArcS16)(bullet->shapeX.anchor - look->shapeX.anchor);
    ArcS16 dy = (ArcS16)(bullet->shapeY.anchor - look->shapeY.anchor);
    if (dx | dy)
        arc_shift(pool, bullet, dx, dy);
    arc_wear(pool, bullet, look);
    if (look->pictures) {
        if (oldTurn)
            bullet->turn =
                (ArcU8)arc_divide(arc_multiply(oldTurn, look->pictures->turns), oldTurns);
        arc_kindOf(pool, bullet)->face(pool, bullet);
        arc_show(bullet, look->pictures);
        arc_wakeSoon(pool, bullet);
    }
    if (look->startMirroring)
        look->startMirroring(pool, bullet, facedLeft);
}
