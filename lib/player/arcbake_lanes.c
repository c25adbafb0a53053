/* arcbake player: keeping lanes packed, and their look steps right, as tracks leave and change. */
#include "arcbake_quirks.h"

#include "arcbake_lanes.h"

#ifdef __m68k__
#define AGREES(name, test) typedef char arcLayoutOf##name[(test) ? 1 : -1]
#define AT(type, field) __builtin_offsetof(type, field)
AGREES(Clock, AT(ArcPool, free) == 0 && AT(ArcPool, clock) == ARC_AT_CLOCK);
AGREES(View, AT(ArcPool, view) == ARC_AT_VIEW && AT(ArcPool, width) == ARC_AT_VIEW + 6);
AGREES(DrawnView, AT(ArcPool, drawnView) == ARC_AT_DRAWN_VIEW);
AGREES(Still, AT(ArcPool, still) == ARC_AT_STILL);
AGREES(StrayTotal, AT(ArcPool, strayTotal) == ARC_AT_STRAY_TOTAL);
AGREES(Wheel, AT(ArcPool, wheel) == ARC_AT_WHEEL);
AGREES(Strays, AT(ArcPool, strays) == ARC_AT_STRAYS);
AGREES(Lanes, AT(ArcPool, lanes) == ARC_AT_LANES && sizeof(ArcLane) == ARC_LANE_BYTES);
AGREES(Edge, AT(ArcLane, edge) == ARC_LANE_AT_EDGE && AT(ArcLane, first) == ARC_LANE_AT_FIRST);
AGREES(Look, AT(ArcLane, look) == ARC_LANE_AT_LOOK && AT(ArcLane, count) == ARC_LANE_AT_COUNT);
AGREES(Tracks, sizeof(ArcMirrored) == 20 && sizeof(ArcLobbed) == 26);
AGREES(Bullet, AT(ArcBullet, track) == 22 && sizeof(ArcBullet) == 34);
#endif

static void initLane(ArcLane *lane, void *first, ArcS16 stride)
{
    lane->first = (ArcU8 *)first;
    lane->stride = stride;
}

/* The last of `capacity` elements. */
static void *topOf(void *array, ArcU16 capacity, ArcU16 size)
{
    return (ArcU8 *)array + arc_multiply((ArcU16)(capacity - 1), size);
}

void arc_initLanes(ArcPool *pool, ArcReplay *plain, ArcMirrored *mirrored, ArcLobbed *live)
{
    ArcLane *lanes = pool->lanes;
    ArcMirrored *topMirrored = (ArcMirrored *)topOf(mirrored, pool->capacity, sizeof *mirrored);
    ArcLobbed *topLive = (ArcLobbed *)topOf(live, pool->capacity, sizeof *live);
    initLane(&lanes[ARC_LANE_PIXEL], plain, sizeof *plain);
    initLane(&lanes[ARC_LANE_FIX16], topOf(plain, pool->capacity, sizeof *plain),
             -(ArcS16)sizeof *plain);
    initLane(&lanes[ARC_LANE_MIRRORED_PIXEL], &mirrored->replay, sizeof *mirrored);
    initLane(&lanes[ARC_LANE_MIRRORED_FIX16], &topMirrored->replay, -(ArcS16)sizeof *mirrored);
    initLane(&lanes[ARC_LANE_AIMED], live, sizeof(ArcLive));
    initLane(&lanes[ARC_LANE_LOBBED], &topLive->live, -(ArcS16)sizeof *live);
}

void arc_emptyLanes(ArcPool *pool)
{
    for (ArcLane *lane = pool->lanes; lane != pool->lanes + ARC_LANES; lane++) {
        lane->look = 0;
        lane->edge = arc_offset(lane->first, (ArcS16)-lane->stride);
        lane->count = 0;
        lane->sizes = 0;
    }
}

/* Changes one track's look by `change`, and takes the change back for the tracks beyond it. */
ARC_INLINE void shiftLook(ArcLane *lane, ArcU16 index, ArcU8 *track, ArcU32 change)
{
    *arc_lookStepOf(track, index) += change;
    if (track == lane->edge)
        lane->look += change;
    else
        *arc_lookStepOf(arc_offset(track, lane->stride), index) -= change;
}

/* Copies all of a track but its look step. Whole structures would be copied by calling memcpy. */
ARC_INLINE void moveTrack(ArcU8 *to, ArcU8 *from, ArcU16 index)
{
    if (index < ARC_LANE_AIMED) {
        ArcReplay *moved = (ArcReplay *)to;
        const ArcReplay *old = (const ArcReplay *)from;
        moved->at = old->at;
        moved->originY = old->originY;
        moved->originX = old->originX;
        moved->drawn = old->drawn;
    } else {
        ArcLive *moved = (ArcLive *)to;
        const ArcLive *old = (const ArcLive *)from;
        moved->velocityY = old->velocityY;
        moved->velocityX = old->velocityX;
        moved->fractionY = old->fractionY;
        moved->corner = old->corner;
        moved->fractionX = old->fractionX;
        moved->owner = old->owner;
    }
    if (index >= ARC_LANE_MIRRORED_PIXEL && index != ARC_LANE_AIMED)
        *arc_prefixOf(to, index) = *arc_prefixOf(from, index);
}

/* `index` is a constant, which spares every test of it. */
ARC_INLINE void leave(ArcPool *pool, const ArcBullet *bullet, ArcU16 index)
{
    ArcLane *lane = &pool->lanes[index];
    ArcU8 *edge = lane->edge;
    ArcU8 *gap = bullet->track;
    lane->edge = arc_offset(edge, (ArcS16)-lane->stride);
    lane->look -= *arc_lookStepOf(edge, index) + arc_edgeLook(index, 0);
    if (!--lane->count)
        lane->sizes = 0;
    if (gap == edge)
        return;
    ArcBullet *moved = arc_ownerOf(pool, index, edge);
    moved->track = gap;
    moveTrack(gap, edge, index);
    if (moved->look != bullet->look)
        shiftLook(lane, index, gap, moved->look - bullet->look);
}

void arc_leaveLane(ArcPool *pool, const ArcBullet *bullet)
{
    ArcU16 index = arc_laneOf(bullet);
    if (index == ARC_LANE_PIXEL)
        leave(pool, bullet, ARC_LANE_PIXEL);
    else if (index == ARC_LANE_FIX16)
        leave(pool, bullet, ARC_LANE_FIX16);
    else if (index == ARC_LANE_AIMED)
        leave(pool, bullet, ARC_LANE_AIMED);
    else if (index == ARC_LANE_LOBBED)
        leave(pool, bullet, ARC_LANE_LOBBED);
    else if (index == ARC_LANE_MIRRORED_PIXEL)
        leave(pool, bullet, ARC_LANE_MIRRORED_PIXEL);
    else
        leave(pool, bullet, ARC_LANE_MIRRORED_FIX16);
}

void arc_changeLook(ArcPool *pool, ArcBullet *bullet, ArcU32 look)
{
    ArcU16 index = arc_laneOf(bullet);
    shiftLook(&pool->lanes[index], index, bullet->track, look - bullet->look);
    bullet->look = look;
}
