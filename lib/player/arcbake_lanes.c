/* arcbake player: keeping lanes packed, and their look steps right, as tracks leave and change. */
#include "arcbake_lanes.h"

#ifdef __m68k__
#define AGREES(name, test) typedef char arcLayoutOf##name[(test) ? 1 : -1]
#define AT(type, field) __builtin_offsetof(type, field)
AGREES(View, AT(ArcPool, view) == 0 && AT(ArcPool, width) == 6);
AGREES(DrawnView, AT(ArcPool, drawnView) == ARC_AT_DRAWN_VIEW);
AGREES(Counts, AT(ArcPool, counts) == ARC_AT_COUNTS);
AGREES(Limit, AT(ArcPool, limit) == ARC_AT_LIMIT && AT(ArcPool, spare) == ARC_AT_SPARE);
AGREES(Out, AT(ArcPool, out) == ARC_AT_OUT);
AGREES(Still, AT(ArcPool, still) == ARC_AT_STILL);
AGREES(StrayTotal, AT(ArcPool, strayTotal) == ARC_AT_STRAY_TOTAL);
AGREES(Strays, AT(ArcPool, strays) == ARC_AT_STRAYS);
AGREES(Lanes, AT(ArcPool, lanes) == ARC_AT_LANES && sizeof(ArcLane) == ARC_LANE_BYTES);
AGREES(Edge, AT(ArcLane, edge) == ARC_LANE_AT_EDGE && AT(ArcLane, first) == ARC_LANE_AT_FIRST);
AGREES(Look, AT(ArcLane, look) == ARC_LANE_AT_LOOK);
AGREES(Tracks, sizeof(ArcMirrored) == 20 && sizeof(ArcLobbed) == 26);
#endif

static void initLane(ArcLane *lane, void *first, ArcS16 stride)
{
    lane->first = (ArcU8 *)first;
    lane->stride = stride;
}

/* The last of `capacity` elements. */
static void *topOf(void *array, ArcU16 capacity, ArcU16 size)
{
    return (ArcU8 *)array + arc_multiply(capacity, size) - size;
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
    ArcLane *lane = pool->lanes;
    for (ArcU16 index = 0; index < ARC_LANES; index++, lane++) {
        pool->counts[index] = 0;
        lane->edge = (ArcU8 *)((ArcAddress)lane->first - (ArcAddress)lane->stride);
        lane->look = 0;
    }
    pool->sizes = 0;
}

ARC_INLINE ArcU32 *lookStepOf(ArcU8 *track, ArcU16 index)
{
    return index < ARC_LANE_AIMED ? &((ArcReplay *)track)->lookStep : &((ArcLive *)track)->lookStep;
}

/* Changes one track's look by `change`, and takes the change back for the tracks beyond it. */
ARC_INLINE void shiftLook(ArcLane *lane, ArcU16 index, ArcU8 *track, ArcU32 change)
{
    *lookStepOf(track, index) += change;
    if (track == lane->edge)
        lane->look += change;
    else
        *lookStepOf(track + lane->stride, index) -= change;
}

/* Copies all of a track but its look step. */
ARC_INLINE void moveTrack(ArcU8 *to, ArcU8 *from, ArcU16 index)
{
    ArcU32 step = *lookStepOf(to, index);
    if (index < ARC_LANE_AIMED)
        *(ArcReplay *)to = *(const ArcReplay *)from;
    else
        *(ArcLive *)to = *(const ArcLive *)from;
    if (index >= ARC_LANE_MIRRORED_PIXEL && index != ARC_LANE_AIMED)
        *arc_prefixOf(to, index) = *arc_prefixOf(from, index);
    *lookStepOf(to, index) = step;
}

void arc_leaveLane(ArcPool *pool, const ArcBullet *bullet)
{
    ArcU16 index = arc_laneOf(bullet);
    ArcLane *lane = &pool->lanes[index];
    ArcU8 *edge = lane->edge;
    ArcU8 *gap = bullet->track;
    pool->counts[index]--;
    lane->edge = (ArcU8 *)((ArcAddress)edge - (ArcAddress)lane->stride);
    lane->look -= *lookStepOf(edge, index);
    lane->look += index & 1 ? -(ArcU32)ARC_LINK_STEP : (ArcU32)ARC_LINK_STEP;
    if (gap == edge)
        return;
    ArcBullet *moved = arc_ownerOf(pool, index, edge);
    moved->track = gap;
    moveTrack(gap, edge, index);
    if (moved->look != bullet->look)
        shiftLook(lane, index, gap, moved->look - bullet->look);
}

void arc_changeLook(ArcPool *pool, ArcBullet *bullet, ArcU32 look)
{
    ArcU16 index = arc_laneOf(bullet);
    shiftLook(&pool->lanes[index], index, bullet->track, look - bullet->look);
    bullet->look = look;
}
