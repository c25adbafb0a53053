/* arcbake player: how a pool is stored. Private, except where a field says otherwise.
 *
 * A bullet has two parts. Its ArcBullet never moves, and holds what is rarely read. Its track holds
 * what each frame reads, in the order of reading, packed into a lane with the others of its kind;
 * when a track leaves, the one at the lane's edge fills the gap. No loop tests for the end of a
 * flight: each bullet waits in a timing wheel, under the frame on which it ends. */
#ifndef ARCBAKE_LANES_H
#define ARCBAKE_LANES_H

#include "arcbake_math.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ARC_MAX_BULLETS 80
#define ARC_NO_LANE ARC_LANES
#define ARC_TICK_SHIFT 2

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
    ArcU32 lookStep; /* see arc_edgeLook */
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

typedef union {
    struct {
        signed char x, y;
    } axis;
    ArcU16 both;
} ArcAnchor;

typedef struct {
    ArcU32 sprite; /* size, a link of 0, attribute */
    ArcAnchor anchor;
} ArcLook;

/* The assembly fills this, and an ArcLane, front to back. */
typedef struct ArcBullet {
    union {
        ArcU32 due;             /* the clock at its last frame; once it has ended, one tick on */
        struct ArcBullet *free; /* the next free bullet */
    } until;
    struct ArcBullet *next; /* in its slot of the wheel */
    ArcU32 look;            /* size, a link of 0, attribute */
    union {
        const ArcPath *path;
        struct {
            ArcU16 frames;
            ArcU16 heading; /* an aimed bullet's; for a lobbed one, how many headings there are */
        } live;
    } flight;
    ArcU16 user; /* public: the game's word, to read and write */
    ArcAnchor anchor;
    ArcU16 state;     /* lane, flips and ending */
    ArcU8 *track;     /* an ArcReplay or an ArcLive */
    ArcHandle handle; /* public, read only; its low byte is the bullet's index */
    ArcCorner target; /* a lob's */
} ArcBullet;

#define ARC_STATE_LANE 7
#define ARC_STATE_FLIP_SHIFT 3
#define ARC_STATE_ENDING_SHIFT 8

typedef struct {
    ArcU32 look;   /* see arc_edgeLook */
    ArcS16 stride; /* from one track to the next newer; negative in odd lanes */
    ArcU8 *edge;   /* the newest track */
    ArcU8 count;
    ArcU8 sizes;  /* every size since the lane was empty, or-ed: a bound for the hit scan */
    ArcU8 *first; /* where the oldest track goes */
} ArcLane;

/* A corner is drawn when, with `shift` added, it is below `width` and `height` as an unsigned
 * word. Adding `inset` then gives the VDP's coordinate. */
typedef struct {
    ArcU16 shiftX, shiftY, inset;
} ArcView;

typedef struct ArcPool {
    ArcBullet *free;
    ArcU32 clock;
    ArcView view;
    ArcU16 width, height;
    ArcView drawnView; /* the view at the last update or draw */
    ArcBool still;     /* drawing without stepping */
    ArcU16 strayTotal;
    ArcBullet *wheel[ARC_WHEEL_SLOTS];
    ArcLane lanes[ARC_LANES];
    ArcU8 strays[ARC_MAX_BULLETS]; /* the aimed bullets that this update did not draw */
    ArcBullet *bullets;
    ArcBullet *unreported;
    ArcU16 capacity;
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

/* `bytes` may be negative, which a pointer's own arithmetic gets wrong under -mshort. */
ARC_INLINE ArcU8 *arc_offset(const ArcU8 *track, ArcS16 bytes)
{
    return (ArcU8 *)((ArcAddress)track + (ArcAddress)bytes);
}

/* The mask before a mirrored track, or the gravity before a lobbed one. */
ARC_INLINE ArcU32 *arc_prefixOf(ArcU8 *track, ArcU16 lane)
{
    ArcAddress before = lane < ARC_LANE_AIMED ? __builtin_offsetof(ArcMirrored, replay)
                                              : __builtin_offsetof(ArcLobbed, live);
    return (ArcU32 *)((ArcAddress)track - before);
}

ARC_INLINE ArcBullet **arc_wheelSlot(ArcPool *pool, ArcU32 clock)
{
    ArcS16 offset = (ArcS16)(clock & ARC_WHEEL_MASK);
    offset = (ArcS16)(offset * (ArcS16)(sizeof(void *) / ARC_TICK));
    return (ArcBullet **)((ArcU8 *)pool->wheel + offset);
}

ARC_INLINE void arc_schedule(ArcBullet **slot, ArcBullet *bullet, ArcU32 due)
{
    bullet->until.due = due;
    bullet->next = *slot;
    *slot = bullet;
}

/* What a lane's `look` is when the track at its edge has this look.
 *
 * The loops keep size, link and attribute in one running long, which a single addition takes from
 * one sprite to the next. So a track's lookStep is its look less the lane's `look` before it came,
 * which folds the link's step in. An even lane runs from old to new, adding before it draws. An odd
 * lane runs from new to old, subtracting after it draws. */
ARC_INLINE ArcU32 arc_edgeLook(ArcU16 lane, ArcU32 look)
{
    return lane & 1 ? look + ARC_LINK_STEP : look - ARC_LINK_STEP;
}

/* Gives the bullet a track at the lane's edge, and returns the track's lookStep. */
ARC_INLINE ArcU32 arc_extendLane(ArcPool *pool, ArcBullet *bullet, ArcU16 index)
{
    ArcLane *lane = &pool->lanes[index];
    ArcU32 step = bullet->look - lane->look;
    lane->look = arc_edgeLook(index, bullet->look);
    lane->count++;
    lane->sizes |= (ArcU8)(bullet->look >> 24);
    bullet->track = lane->edge = arc_offset(lane->edge, lane->stride);
    return step;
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

ARC_INLINE ArcU32 *arc_lookStepOf(ArcU8 *track, ArcU16 lane)
{
    ArcReplay *replay = (ArcReplay *)track;
    ArcLive *live = (ArcLive *)track;
    return lane < ARC_LANE_AIMED ? &replay->lookStep : &live->lookStep;
}

void arc_initLanes(ArcPool *pool, ArcReplay *plain, ArcMirrored *mirrored, ArcLobbed *live);
void arc_emptyLanes(ArcPool *pool);
void arc_leaveLane(ArcPool *pool, const ArcBullet *bullet);
void arc_changeLook(ArcPool *pool, ArcBullet *bullet, ArcU32 look);

#ifdef __cplusplus
}
#endif
#endif
