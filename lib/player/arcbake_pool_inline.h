/* arcbake player: the bodies of arcbake_pool.h's inline calls. A call with stack arguments would
 * cost about as much as firing does, and inline, a constant path or look folds away. Private. */
#ifndef ARCBAKE_POOL_INLINE_H
#define ARCBAKE_POOL_INLINE_H

#include "arcbake_pool.h"

#define ARC_SCREEN_CORNER 128

void arc_initPool(ArcPool *pool, ArcU16 capacity, ArcBullet *bullets, ArcReplay *plain,
                  ArcMirrored *mirrored, ArcLobbed *live);
void arc_settleDue(ArcPool *pool);
void arc_endStrays(ArcPool *pool);

ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y)
{
    ArcU16 margin = (ArcU16)(ARC_SCREEN_CORNER - pool->view.inset);
    pool->view.shiftX = (ArcU16)(margin - (ArcU16)x);
    pool->view.shiftY = (ArcU16)(margin - (ArcU16)y);
}

/* Takes the first free bullet, which must exist, for a flight of `frames`. */
ARC_INLINE void arc_launch(ArcPool *pool, ArcBullet *bullet, ArcU16 frames, const ArcLook *look,
                           ArcU16 user, ArcU16 state)
{
    pool->free = bullet->next;
    arc_schedule(pool, bullet, pool->clock + ((ArcU32)frames << ARC_TICK_SHIFT));
    bullet->anchorX = look->anchorX;
    bullet->anchorY = look->anchorY;
    bullet->user = user;
    bullet->state = state;
}

/* Launches a bullet that moves by a velocity, which the caller then sets in the track. */
ARC_INLINE ArcLive *arc_launchLive(ArcPool *pool, ArcBullet *bullet, ArcU16 lane, ArcU16 frames,
                                   ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user)
{
    arc_launch(pool, bullet, frames, look, user, lane);
    ArcU32 lookStep = arc_extendLane(pool, bullet, lane, look->sprite);
    ArcLive *live = (ArcLive *)bullet->track;
    bullet->flight.live.frames = frames;
    live->lookStep = lookStep;
    live->owner = (ArcU8)bullet->handle;
    arc_placeLive(live, arc_pixelCenter((ArcS16)((ArcU16)x - (ArcU16)look->anchorX)),
                  arc_pixelCenter((ArcS16)((ArcU16)y - (ArcU16)look->anchorY)));
    return live;
}

ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user)
{
    ArcBullet *bullet = pool->free;
    if (!bullet || !path)
        return ARC_NO_BULLET;
    ArcU16 lane = (ArcU16)(path->table.tag - ARC_TAG_PIXEL);
    if (lane > ARC_LANE_FIX16)
        return ARC_NO_BULLET;
    ArcU16 negated = arc_negatedAxes(path, flip);
    path = (const ArcPath *)arc_forRegion(&path->table);
    ArcAddress cursor = (ArcAddress)arc_follow(&path->table, path->table.values) - pool->clock;
    ArcU16 originX = (ArcU16)((ArcU16)x - (ArcU16)look->anchorX);
    ArcU16 originY = (ArcU16)((ArcU16)y - (ArcU16)look->anchorY);
    if (negated) {
        if (lane == ARC_LANE_PIXEL) { /* the loop inverts, which is negating less one */
            originX = (ArcU16)(originX + (negated & ARC_FLIP_X));
            originY = (ArcU16)(originY + (negated >> 1));
        }
        lane += ARC_LANE_MIRRORED_PIXEL;
    }
    bullet->flight.path = path;
    arc_launch(pool, bullet, path->frames, look, user,
               (ArcU16)(lane | negated << ARC_STATE_FLIP_SHIFT));
    ArcU32 lookStep = arc_extendLane(pool, bullet, lane, look->sprite);
    ArcReplay *replay = (ArcReplay *)bullet->track;
    ArcHandle handle = bullet->handle;
    replay->at.cursor = cursor;
    replay->at.owner = (ArcU8)handle;
    replay->originY = originY;
    replay->lookStep = lookStep;
    replay->originX = originX;
    if (negated)
        *arc_prefixOf((ArcU8 *)replay, ARC_LANE_MIRRORED_PIXEL) =
            (negated & ARC_FLIP_X ? 0xFFFF0000UL : 0) | (negated & ARC_FLIP_Y ? 0xFFFFUL : 0);
    return handle;
}

ARC_INLINE ArcU16 arc_writeSprites(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    if (first > ARC_MAX_SPRITES)
        first = ARC_MAX_SPRITES;
    if (limit > (ArcU16)(ARC_MAX_SPRITES - first))
        limit = (ArcU16)(ARC_MAX_SPRITES - first);
    return arc_flyLanes(pool, (ArcSprite *)table + first, first, limit);
}

ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    pool->clock += ARC_TICK;
    if (__builtin_expect(*arc_wheelSlot(pool, pool->clock) != 0, 0))
        arc_settleDue(pool);
    ArcU16 written = arc_writeSprites(pool, table, first, limit);
    if (__builtin_expect(pool->strayTotal, 0))
        arc_endStrays(pool);
    return written;
}

#endif
