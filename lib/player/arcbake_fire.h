/* arcbake player: firing. It is inline because a call with stack arguments would cost about as much
 * again, and because a constant path or look folds away. Private. */
#ifndef ARCBAKE_FIRE_H
#define ARCBAKE_FIRE_H

#include "arcbake_lanes.h"

ARC_INLINE ArcCorner arc_cornerOf(ArcS16 x, ArcS16 y, ArcAnchor anchor)
{
    ArcCorner corner;
    corner.x = (ArcU16)((ArcU16)x - (ArcU16)anchor.axis.x);
    corner.y = (ArcU16)((ArcU16)y - (ArcU16)anchor.axis.y);
    return corner;
}

/* Takes the first free bullet, which must exist, for a flight of `frames`, and gives it a track. */
ARC_INLINE void arc_launch(ArcPool *pool, ArcBullet *bullet, ArcU16 lane, ArcU16 frames,
                           const ArcLook *look, ArcU16 user)
{
    ArcU32 due = pool->clock + ((ArcU32)frames << ARC_TICK_SHIFT);
    pool->free = bullet->until.free;
    arc_schedule(arc_wheelSlot(pool, due), bullet, due);
    bullet->look = look->sprite;
    bullet->user = user;
    bullet->anchor.both = look->anchor.both;
    bullet->state = lane;
    ArcU32 lookStep = arc_extendLane(pool, bullet, lane);
    *arc_lookStepOf(bullet->track, lane) = lookStep;
}

/* Launches a bullet that moves by a velocity, which the caller then sets in the track. */
ARC_INLINE ArcLive *arc_launchLive(ArcPool *pool, ArcBullet *bullet, ArcU16 lane, ArcU16 frames,
                                   ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user)
{
    ArcCorner corner = arc_cornerOf(x, y, look->anchor);
    arc_launch(pool, bullet, lane, frames, look, user);
    ArcLive *live = (ArcLive *)bullet->track;
    bullet->flight.live.frames = frames;
    live->owner = (ArcU8)bullet->handle;
    arc_placeLive(live, arc_pixelCenter(corner.x), arc_pixelCenter(corner.y));
    return live;
}

/* The C of arc_launchReplay, on that function's variables. It stores front to back, which no
 * compiler does for the 68000. */
#define ARC_LAUNCH(lastStore)                                                                      \
    __asm__ volatile(                                                                              \
        "move.l (%[pool]),%[handle]\n\t"                                                           \
        "beq.s 1f\n\t"                                                                             \
        "movea.l %[handle],%[bullet]\n\t"                                                          \
        "move.l (%[bullet]),(%[pool])\n\t"                                                         \
        "move.l %c[clock](%[pool]),%[due]\n\t"                                                     \
        "sub.l %[due],%[cursor]\n\t"                                                               \
        "add.l %[length],%[due]\n\t"                                                               \
        "move.l %[due],(%[bullet])+\n\t"                                                           \
        "and.w %[slots],%[due]\n\t"                                                                \
        "lea %c[wheel](%[pool],%[due].w),%[at]\n\t"                                                \
        "move.l (%[at]),(%[bullet])+\n\t"                                                          \
        "move.l %[handle],(%[at])\n\t"                                                             \
        "move.l %[sprite],(%[bullet])+\n\t"                                                        \
        "move.l %[path],(%[bullet])+\n\t"                                                          \
        "move.w %[user],(%[bullet])+\n\t"                                                          \
        "move.l %[anchorAndState],(%[bullet])+\n\t"                                                \
        "sub.l (%[lane]),%[sprite]\n\t"                                                            \
        "move.l %[edgeLook],(%[lane])+\n\t"                                                        \
        "movea.w (%[lane])+,%[at]\n\t"                                                             \
        "adda.l (%[lane]),%[at]\n\t"                                                               \
        "move.l %[at],(%[lane])+\n\t"                                                              \
        "addq.b #1,(%[lane])+\n\t"                                                                 \
        "or.b %[size],(%[lane])\n\t"                                                               \
        "move.l %[at],(%[bullet])+\n\t"                                                            \
        "move.l (%[bullet]),%[handle]\n\t"                                                         \
        "move.l %[cursor],(%[at])+\n\t"                                                            \
        "move.w %[y],(%[at])+\n\t"                                                                 \
        "move.l %[sprite],(%[at])+\n\t"                                                            \
        "move.w %[x],(%[at])\n\t"                                                                  \
        "move.b %[handle],-10(%[at])\n\t" lastStore "\n"                                           \
        "1:"                                                                                       \
        : [handle] "=&d"(handle), [due] "=&d"(due), [bullet] "=&a"(bullet), [at] "=&a"(at),        \
          [lane] "+&a"(into), [cursor] "+&d"(cursor), [sprite] "+&d"(sprite)                       \
        : [pool] "a"(pool), [length] "g"((ArcU32)path->frames << ARC_TICK_SHIFT),                  \
          [path] "g"(path), [user] "g"(user),                                                      \
          [anchorAndState] "g"((ArcU32)look->anchor.both << 16 | state),                           \
          [edgeLook] "g"(arc_edgeLook(lane, look->sprite)), [size] "dn"((ArcU8)(sprite >> 24)),    \
          [x] "dn"(origin.x), [y] "dn"(origin.y), [clock] "n"(ARC_AT_CLOCK), [mask] "g"(mask),     \
          [slots] "n"(ARC_WHEEL_MASK), [wheel] "n"(ARC_AT_WHEEL)                                   \
        : "cc", "memory")

/* Launches a bullet along a path. Returns its handle, or 0 if the pool is full. */
ARC_INLINE ArcHandle arc_launchReplay(ArcPool *pool, const ArcPath *path, ArcU16 lane, ArcU16 state,
                                      ArcCorner origin, const ArcLook *look, ArcU16 user,
                                      ArcU32 mask)
{
    ArcAddress cursor = (ArcAddress)arc_follow(&path->table, path->table.values);
#if ARC_ASSEMBLY
    ArcHandle handle;
    ArcU32 due;
    ArcBullet *bullet;
    ArcLane *into = &pool->lanes[lane];
    ArcU32 sprite = look->sprite;
    ArcU8 *at;
    if (mask)
        ARC_LAUNCH("move.l %[mask],-14(%[at])");
    else
        ARC_LAUNCH("");
    return handle;
#else
    ArcBullet *bullet = pool->free;
    if (!bullet)
        return 0;
    arc_launch(pool, bullet, lane, path->frames, look, user);
    bullet->flight.path = path;
    bullet->state = state;
    if (mask)
        *arc_prefixOf(bullet->track, lane) = mask;
    ArcReplay *replay = (ArcReplay *)bullet->track;
    replay->at.cursor = cursor - pool->clock;
    replay->at.owner = (ArcU8)bullet->handle;
    replay->originY = origin.y;
    replay->originX = origin.x;
    return bullet->handle;
#endif
}

ARC_INLINE ArcHandle arc_fireInline(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y,
                                    ArcU16 flip, const ArcLook *look, ArcU16 user)
{
    if (!path || (ArcU16)(path->table.tag - ARC_TAG_PIXEL) > ARC_LANE_FIX16)
        return 0;
    ArcU16 lane = (ArcU16)(path->table.tag - ARC_TAG_PIXEL);
    ArcU16 negated = arc_negatedAxes(path, flip);
    ArcCorner origin = arc_cornerOf(x, y, look->anchor);
    if (negated) {
        if (lane == ARC_LANE_PIXEL) { /* the loop inverts, which is negating less one */
            origin.x = (ArcU16)(origin.x + (negated & ARC_FLIP_X));
            origin.y = (ArcU16)(origin.y + (negated >> 1));
        }
        lane += ARC_LANE_MIRRORED_PIXEL;
    }
    ArcU32 mask = (negated & ARC_FLIP_X ? 0xFFFF0000UL : 0) | (negated & ARC_FLIP_Y ? 0xFFFFUL : 0);
    return arc_launchReplay(pool, (const ArcPath *)arc_forRegion(&path->table), lane,
                            (ArcU16)(lane | negated << ARC_STATE_FLIP_SHIFT), origin, look, user,
                            mask);
}

ARC_INLINE ArcHandle arc_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user)
{
#if ARC_ASSEMBLY
    /* When the lane is not known here, a routine is both faster and smaller. */
    if (!path || !__builtin_constant_p(path->table.tag) || !__builtin_constant_p(flip)) {
        ArcBool pal = arc_palConsole;
        register ArcPool *poolIn __asm__("a0") = pool;
        register const ArcPath *pathIn __asm__("a1") = path;
        register const ArcLook *lookIn __asm__("a2") = look;
        register ArcS16 xIn __asm__("d0") = x;
        register ArcS16 yIn __asm__("d1") = y;
        register ArcU16 flipIn __asm__("d2") = flip;
        register ArcU16 userIn __asm__("d3") = user;
        register ArcHandle palThenHandle __asm__("d4") = pal;
        __asm__ volatile("jsr arc_fire68000"
                         : "+a"(poolIn), "+a"(pathIn), "+d"(xIn), "+d"(yIn), "+d"(flipIn),
                           "+d"(userIn), "+d"(palThenHandle)
                         : "a"(lookIn)
                         : "d5", "d6", "d7", "a3", "cc", "memory");
        return palThenHandle;
    }
#endif
    return arc_fireInline(pool, path, x, y, flip, look, user);
}

#endif
