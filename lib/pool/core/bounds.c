/* Bounds: a box in the world that no bullet may leave. */
#include "pool.h"

/* Whether any of a volley's members is left after those that are out of bounds have gone. */
static ArcBool keepMembers(const ArcPool *pool, ArcBullet *volley)
{
    const ArcBox *bounds = &pool->bounds;
    ArcWindow corners = {(ArcU16)((ArcU16)bounds->x - (ArcU16)volley->shapeX.anchor),
                         (ArcU16)((ArcU16)bounds->y - (ArcU16)volley->shapeY.anchor), bounds->width,
                         bounds->height};
    return arc_volleysOf(pool)->keepWithin(volley, &corners);
}

static void endOutOfBounds(ArcPool *pool)
{
    ArcWindow bounds = {(ArcU16)pool->bounds.x, (ArcU16)pool->bounds.y, pool->bounds.width,
                        pool->bounds.height};
    for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next) {
        ArcPoint at = ARC_getPosition(pool, bullet);
        ArcBool escapes =
            ARC_RARELY(!arc_isSingle(bullet))
                ? arc_isVolley(bullet) && !bullet->ending && !keepMembers(pool, bullet)
                : !arc_isInWindow(&bounds, (ArcU16)at.x, (ArcU16)at.y);
        if (ARC_RARELY(escapes) && bullet->ending == ARC_FLYING)
            arc_endFlight(pool, bullet, ARC_ESCAPED);
    }
}

void ARC_setBounds(ArcPool *pool, const ArcBox *bounds)
{
    if (bounds)
        arc_copyBox(&pool->bounds, bounds);
    pool->keepInBounds = bounds ? endOutOfBounds : 0;
    pool->choresAt = 0;
}
