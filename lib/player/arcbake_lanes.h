/* arcbake player: how a pool is stored. Private, except where a field says otherwise.
 *
 * A bullet has two parts. Its ArcBullet never moves, and holds what is rarely read. Its track holds
 * what each frame reads, in the order of reading, packed into a lane with the others of its kind;
 * when a track leaves, the one at the lane's edge fills the gap. No loop tests for the end of a
 * flight: each bullet waits in a timing wheel, under the frame on which it ends. */
#ifndef ARCBAKE_LANES_H
#define ARCBAKE_LANES_H

#include "arcbake_layout.h"
#include "arcbake_math.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ARC_MAX_BULLETS 80
#define ARC_NO_LANE ARC_LANES
#define ARC_WHEEL_SLOTS 64
/* The clock counts bytes of a table, so that it indexes every table without a shift. */
#define ARC_TICK_SHIFT 2
#define ARC_TICK (1 << ARC_TICK_SHIFT)

typedef ArcU32 ArcHandle;

/* A sprite's top left corner, in the order that the hit scan reads as one long. */
typedef struct {
    ArcU16 y, x;
} ArcCorner;

/* A track that replays a table. A mirrored one follows a long with 0xFFFF in each negated half. */
typedef struct {
#ifdef __m68k__
    union { /* the bus ignores an address's top byte */
#else
    struct {
#endif
        ArcAddress cursor; /* plus the clock, this frame's pair */
        ArcU8 owner;
    } at;
    ArcU16 originY;
    ArcU32 lookStep; /* see arc_extendLane */
    ArcU16 originX;
    ArcCorner drawn; /* in the pool's drawnView, kept for the hit scan */
} ArcReplay;

/* A track that moves by a 16.16 velocity. A lobbed one follows a long that holds its gravity. */
typedef struct {
    ArcU32 velocityY, velocityX;
    ArcU16 fractionY;
    ArcCorner corner;
    ArcU16 fractionX;
    ArcU32 lookStep;
    ArcU16 owner;
} ArcLive;

typedef struct {
    ArcU32 mask;
    ArcReplay replay;
} ArcMirrored;

typedef struct {
    ArcU32 gravity;
    ArcLive live;
} ArcLobbed;

typedef struct ArcBullet {
    struct ArcBullet *next;     /* in its slot of the wheel, or in the free list */
    struct ArcBullet *previous; /* meaningless for the first of a slot */
    ArcU32 due;                 /* the clock at its last frame; once it has ended, one tick on */
    ArcU8 *track;               /* an ArcReplay or an ArcLive */
    ArcU32 look;                /* size, a link of 0, attribute */
    ArcS16 anchorX, anchorY;
    union {
        const ArcPath *path;
        struct {
            ArcU16 frames;
            ArcU8 heading, headings;
            ArcCorner target;
        } live;
    } flight;
    ArcU16 user;      /* public: the game's word, to read and write */
    ArcU16 state;     /* lane, flips and ending */
    ArcHandle handle; /* public, read only; its low byte is the bullet's index */
} ArcBullet;

#define ARC_STATE_LANE 7
#define ARC_STATE_FLIP_SHIFT 3
#define ARC_STATE_ENDING_SHIFT 8

typedef struct {
    ArcU8 *edge;  /* the newest track */
    ArcU8 *first; /* where the oldest track goes */
    ArcU32 look;  /* see arc_extendLane */
    ArcS16 stride; /* from one track to the next newer; negative in odd lanes */
    ArcU16 unused;
} ArcLane;

/* A corner is drawn when, with `shift` added, it is below `width` and `height` as an unsigned
 * word. Adding `inset` then gives the VDP's coordinate. */
typedef struct {
    ArcU16 shiftX, shiftY, inset;
} ArcView;

typedef struct ArcPool {
    ArcView view;
    ArcU16 width, height;
    ArcView drawnView; /* the view at the last update or draw */
    ArcU32 clock;
    ArcU16 counts[ARC_LANES];
    ArcU16 limit, spare; /* the assembly's scratch */
    void *out;           /* likewise */
    ArcBool still; /* drawing without stepping */
    ArcU16 strayTotal;
    ArcBullet *free;
    ArcBullet *wheel[ARC_WHEEL_SLOTS];
    ArcLane lanes[ARC_LANES];
    ArcU8 strays[ARC_MAX_BULLETS]; /* the aimed bullets that this update did not draw */
    ArcBullet *bullets;
    ArcBullet *unreported;
    ArcU16 capacity;
    ArcU8 sizes; /* every size in flight, or-ed: an upper bound for the hit scan */
} ArcPool;

ARC_INLINE ArcU16 arc_laneOf(const ArcBullet *bullet)
{
    return bullet->state & ARC_STATE_LANE;
}

ARC_INLINE ArcBullet *arc_bulletAt(const ArcPool *pool, ArcU16 index)
{
    return (ArcBullet *)((ArcU8 *)pool->bullets + arc_multiply(index, sizeof(ArcBullet)));
}

ARC_INLINE ArcBullet *arc_ownerOf(const ArcPool *pool, ArcU16 lane, const ArcU8 *track)
{
    return arc_bulletAt(pool, lane < ARC_LANE_AIMED ? ((const ArcReplay *)track)->at.owner
                                                    : ((const ArcLive *)track)->owner);
}

/* The mask before a mirrored track, or the gravity before a lobbed one. */
ARC_INLINE ArcU32 *arc_prefixOf(ArcU8 *track, ArcU16 lane)
{
    return (ArcU32 *)(track - (lane < ARC_LANE_AIMED ? __builtin_offsetof(ArcMirrored, replay)
                                                     : __builtin_offsetof(ArcLobbed, live)));
}

ARC_INLINE ArcBullet **arc_wheelSlot(ArcPool *pool, ArcU32 clock)
{
    ArcS16 offset = (ArcS16)(clock & (ARC_WHEEL_SLOTS - 1) << ARC_TICK_SHIFT);
    return (ArcBullet **)((ArcU8 *)pool->wheel + offset * (ArcS16)(sizeof(void *) / ARC_TICK));
}

ARC_INLINE void arc_schedule(ArcPool *pool, ArcBullet *bullet, ArcU32 due)
{
    ArcBullet **slot = arc_wheelSlot(pool, due);
    ArcBullet *next = *slot;
    *slot = bullet;
    bullet->next = next;
    bullet->due = due;
    if (next)
        next->previous = bullet;
}

/* Gives the bullet a track at the lane's edge, and returns the track's lookStep.
 *
 * The loops keep size, link and attribute in one running long, which a single addition takes from
 * one sprite to the next. So a track stores how its look differs from the next older one's, with
 * the link's step folded in. An even lane runs from old to new, adding before it draws. An odd lane
 * runs from new to old, subtracting after it draws. The lane's `look` is the value at its edge. */
ARC_INLINE ArcU32 arc_extendLane(ArcPool *pool, ArcBullet *bullet, ArcU16 index, ArcU32 look)
{
    ArcLane *lane = &pool->lanes[index];
    ArcU32 step = look - lane->look;
    pool->counts[index]++;
    pool->sizes |= (ArcU8)(look >> 24);
    bullet->look = look;
    bullet->track = lane->edge += lane->stride;
    lane->look = index & 1 ? look + ARC_LINK_STEP : look;
    return index & 1 ? step : step + ARC_LINK_STEP;
}

ARC_INLINE ArcU32 arc_liveX(const ArcLive *live)
{
    return (ArcU32)live->corner.x << 16 | live->fractionX;
}

ARC_INLINE ArcU32 arc_liveY(const ArcLive *live)
{
    return (ArcU32)live->corner.y << 16 | live->fractionY;
}

ARC_INLINE void arc_placeLive(ArcLive *live, ArcU32 x, ArcU32 y)
{
    live->fractionY = (ArcU16)y;
    live->corner.y = (ArcU16)(y >> 16);
    live->corner.x = (ArcU16)(x >> 16);
    live->fractionX = (ArcU16)x;
}

void arc_initLanes(ArcPool *pool, ArcReplay *plain, ArcMirrored *mirrored, ArcLobbed *live);
void arc_emptyLanes(ArcPool *pool);
void arc_leaveLane(ArcPool *pool, const ArcBullet *bullet);
void arc_changeLook(ArcPool *pool, ArcBullet *bullet, ArcU32 look);

#ifdef __cplusplus
}
#endif
#endif
