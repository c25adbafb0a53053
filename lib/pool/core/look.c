/* Changing a bullet's look, and finding which picture it shows. */
#include "look.h"

/* The compiler works out the facing maps. Angles count 256 to the circle here, and one that is
 * halfway between two facings takes the steeper. */
#define MIRRORED(angle, flip) ((((flip)&1 ? 128 - (angle) : (angle)) * ((flip)&2 ? -1 : 1)) & 255)
#define NEAREST(angle, facings)                                                                    \
    ((((angle) + 128 / (facings) - ((angle) >> 6 & 1)) & 255) / (256 / (facings)))
#define ONE(angle, flip, facings) NEAREST(MIRRORED(angle, flip), facings)
#define FOUR(from, step, flip, facings)                                                            \
    ONE(from, flip, facings), ONE((from) + (step), flip, facings),                                 \
        ONE((from) + 2 * (step), flip, facings), ONE((from) + 3 * (step), flip, facings)
#define EIGHT(from, step, flip, facings)                                                           \
    FOUR(from, step, flip, facings), FOUR((from) + 4 * (step), step, flip, facings)
#define MAPS_OF_FLIP(flip, facings)                                                                \
    EIGHT(0, 32, flip, facings), EIGHT(0, 16, flip, facings), EIGHT(128, 16, flip, facings),       \
        EIGHT(0, 8, flip, facings), EIGHT(64, 8, flip, facings), EIGHT(128, 8, flip, facings),     \
        EIGHT(192, 8, flip, facings)
#define MAPS(facings)                                                                              \
    MAPS_OF_FLIP(0, facings), MAPS_OF_FLIP(1, facings), MAPS_OF_FLIP(2, facings),                  \
        MAPS_OF_FLIP(3, facings)

const ArcU8 arc_facingMaps[3][4 * ARC_FACING_MAP_BYTES] = {{MAPS(8)}, {MAPS(16)}, {MAPS(32)}};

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
    if (pool->lastShapeX.anchor == ARC_NO_ANCHOR)
        pool->hitFrom = pool->hitTo = (ArcS16)arc_hitStart(&bullet->shapeX);
    admitAxis(pool, &pool->lastShapeX, &bullet->shapeX);
    admitAxis(pool, &pool->lastShapeY, &bullet->shapeY);
}

void ARC_setLook(ArcPool *pool, ArcBullet *bullet, const ArcLook *look)
{
    if (!bullet || bullet->kind == ARC_KIND_NONE)
        return;
    /* A bullet that stands still goes on facing the way that it did. */
    ArcU16 oldFacings = arc_facingsOf(bullet->pictures);
    ArcU16 oldFacing = oldFacings > 1 ? bullet->facing : 0;
    ArcBool facedLeft = bullet->mirrors && bullet->flip;
    ArcS16 dx = (ArcS16)(bullet->shapeX.anchor - look->shapeX.anchor);
    ArcS16 dy = (ArcS16)(bullet->shapeY.anchor - look->shapeY.anchor);
    if (dx | dy)
        arc_shift(pool, bullet, dx, dy);
    arc_wear(pool, bullet, look);
    if (look->pictures) {
        if (oldFacing)
            bullet->facing =
                (ArcU8)arc_divide(arc_mulu(oldFacing, look->pictures->facings), oldFacings);
        arc_kindOf(pool, bullet)->face(pool, bullet);
        arc_show(bullet, look->pictures);
        arc_wakeSoon(pool, bullet);
    }
    if (look->startMirroring)
        look->startMirroring(pool, bullet, facedLeft);
}
