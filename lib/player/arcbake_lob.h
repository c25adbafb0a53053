/* arcbake player: throwing an arc onto a target that is only known while the game runs. */
#ifndef ARCBAKE_LOB_H
#define ARCBAKE_LOB_H

#include "arcbake_pool.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What to do about a target beyond the table's reach. */
typedef enum {
    ARC_REFUSE,
    ARC_FALL_SHORT /* land on the edge of the reach, in the target's direction */
} ArcBeyond;

/* Throws a bullet from world pixel x, y to land exactly on targetX, targetY. Returns ARC_NO_BULLET
 * when the pool is full, the table is null or of another format version, or the target is beyond
 * the reach and `beyond` is ARC_REFUSE. */
ARC_INLINE ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                             ArcS16 targetY, ArcBeyond beyond, const ArcLook *look, ArcU16 user);

/* The rest of this file is private. */

#define ARC_LOB_FRACTION 3 /* times and lifts are stored in eighths */

typedef struct {
    ArcS16 time, lift;
} ArcLobNode;

/* Scales dx, dy down onto the edge of the reach. */
ArcPoint arc_shortenLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy);

/* Interpolates over the half of a grid cell that holds the point: four products, not six. Cells
 * are cut across the direction of the throw, along which the lift curves most. */
ARC_INLINE ArcLobNode arc_sampleLob(const ArcLob *lob, ArcU16 acrossX, ArcU16 acrossY)
{
    ArcU16 shift = lob->shift;
    ArcU16 spacing = (ArcU16)(1U << shift);
    ArcU16 mask = (ArcU16)(spacing - 1);
    ArcS16 rowBytes = (ArcS16)(lob->columns * sizeof(ArcLobNode));
    ArcAddress row = (ArcAddress)arc_follow(&lob->table, lob->table.values) +
                       arc_multiply((ArcU16)rowBytes, (ArcU16)(acrossY >> shift));
    const ArcLobNode *from = (const ArcLobNode *)row + (ArcS16)(acrossX >> shift);
    const ArcLobNode *sideways = from + 1;
    const ArcLobNode *upOrDown = (const ArcLobNode *)((const ArcU8 *)from + rowBytes);
    ArcS16 across = (ArcS16)(acrossX & mask);
    ArcS16 down = (ArcS16)(acrossY & mask);
    if ((ArcU16)(across + down) > spacing) { /* start from the cell's far corner */
        const ArcLobNode *right = sideways;
        sideways = upOrDown;
        upOrDown = right;
        from = sideways + 1;
        across = (ArcS16)(spacing - (ArcU16)across);
        down = (ArcS16)(spacing - (ArcU16)down);
    }
    ArcS32 time = arc_multiplySigned((ArcS16)(sideways->time - from->time), across) +
                  arc_multiplySigned((ArcS16)(upOrDown->time - from->time), down);
    ArcS32 lift = arc_multiplySigned((ArcS16)(sideways->lift - from->lift), across) +
                  arc_multiplySigned((ArcS16)(upOrDown->lift - from->lift), down);
    ArcLobNode node;
    node.time = (ArcS16)(from->time + (time >> shift));
    node.lift = (ArcS16)(from->lift + (lift >> shift));
    return node;
}

/* dx / frames and dy / frames in 16.16, through one reciprocal of 11 to 15 bits. */
ARC_INLINE void arc_spreadOverFrames(ArcLive *live, ArcS16 dx, ArcS16 dy, ArcU16 frames)
{
    if (frames <= 16) {
        ArcS16 reciprocal = (ArcS16)arc_divide(1UL << 14, frames);
        live->velocityX = (ArcU32)arc_multiplySigned(reciprocal, (ArcS16)(dx * 4));
        live->velocityY = (ArcU32)arc_multiplySigned(reciprocal, (ArcS16)(dy * 4));
    } else if (frames <= 256) {
        ArcS16 reciprocal = (ArcS16)arc_divide(1UL << 19, frames);
        live->velocityX = (ArcU32)(arc_multiplySigned(reciprocal, dx) >> 3);
        live->velocityY = (ArcU32)(arc_multiplySigned(reciprocal, dy) >> 3);
    } else {
        ArcS16 reciprocal = (ArcS16)arc_divide(1UL << 23, frames);
        live->velocityX = (ArcU32)(arc_multiplySigned(reciprocal, dx) >> 7);
        live->velocityY = (ArcU32)(arc_multiplySigned(reciprocal, dy) >> 7);
    }
}

/* Bends a straight flight into one with `lift`. Gravity is 8 lift / frames^2, and the throw takes
 * back all that it will add, so rounding the gravity moves the lift and not the landing. */
ARC_INLINE void arc_bendLob(ArcLive *live, ArcS16 lift, ArcU16 frames)
{
    ArcU32 gravity = (ArcU32)arc_magnitude(lift) << 16;
    ArcU16 divisor = frames;
    if (frames < 256)
        divisor = (ArcU16)arc_multiply(frames, frames);
    else
        gravity = arc_divideLong(gravity, frames);
    gravity = arc_divideLong(gravity + (divisor >> 1), divisor);
    ArcU32 kick = arc_multiply((ArcU16)gravity, (ArcU16)(frames + 1));
    if (gravity >> 16)
        kick += arc_multiply((ArcU16)(gravity >> 16), (ArcU16)(frames + 1)) << 16;
    kick >>= 1;
    *arc_prefixOf((ArcU8 *)live, ARC_LANE_LOBBED) = lift < 0 ? -gravity : gravity;
    live->velocityY += lift < 0 ? kick : -kick;
}

ARC_INLINE ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                             ArcS16 targetY, ArcBeyond beyond, const ArcLook *look, ArcU16 user)
{
    ArcBullet *bullet = pool->free;
    if (!bullet || !lob || lob->table.tag != ARC_TAG_LOB)
        return ARC_NO_BULLET;
    lob = (const ArcLob *)arc_forRegion(&lob->table);
    ArcS16 dx = (ArcS16)((ArcU16)targetX - (ArcU16)x);
    ArcS16 dy = (ArcS16)((ArcU16)targetY - (ArcU16)y);
    if (arc_magnitude(dx) > lob->reachX || arc_magnitude(dy) > lob->reachY) {
        if (beyond == ARC_REFUSE)
            return ARC_NO_BULLET;
        ArcPoint shortened = arc_shortenLob(lob, dx, dy);
        dx = shortened.x;
        dy = shortened.y;
    }
    ArcLobNode node = arc_sampleLob(lob, arc_magnitude(dx), arc_magnitude(dy));
    ArcU16 frames = (ArcU16)((ArcU16)node.time + (1 << ARC_LOB_FRACTION) - 1) >> ARC_LOB_FRACTION;
    if (!frames)
        frames = 1;
    ArcLive *live = arc_launchLive(pool, bullet, ARC_LANE_LOBBED, frames, x, y, look, user);
    bullet->flight.live.headings = lob->table.headings;
    bullet->flight.live.target.x = (ArcU16)(live->corner.x + (ArcU16)dx);
    bullet->flight.live.target.y = (ArcU16)(live->corner.y + (ArcU16)dy);
    arc_spreadOverFrames(live, dx, dy, frames);
    arc_bendLob(live, node.lift, frames);
    return bullet->handle;
}

#ifdef __cplusplus
}
#endif
#endif
