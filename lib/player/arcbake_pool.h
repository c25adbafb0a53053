/* arcbake player: a pool flies up to 80 bullets and writes their sprite entries. Positions are
 * world pixels in 16 bits, and wrap, so a level may be of any size. */
#ifndef ARCBAKE_POOL_H
#define ARCBAKE_POOL_H

#include "arcbake_fire.h"
#include "arcbake_loops.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a refused shot returns. Every other ArcHandle is true. */
#define ARC_NO_BULLET 0

/* An initializer for an ArcLook, a bullet's sprite, which firing copies: 1 to 4 tiles wide and
 * high, an attribute as from TILE_ATTR_FULL, and the pixel of the sprite, from its top left, that
 * sits on the bullet's position (each from -128 to 127). */
#define ARC_LOOK(width, height, attribute, anchorX, anchorY)                                       \
    {                                                                                              \
        (ArcU32)(((width)-1) & 3) << 26 | (ArcU32)(((height)-1) & 3) << 24 | (ArcU16)(attribute),  \
        {                                                                                          \
            {                                                                                      \
                (signed char)(anchorX), (signed char)(anchorY)                                     \
            }                                                                                      \
        }                                                                                          \
    }

/* The type of a pool's memory, for 1 to 80 bullets: static ARC_SLOTS(80) slots; */
#define ARC_SLOTS(capacity)                                                                        \
    struct {                                                                                       \
        ArcBullet bullets[(capacity) <= ARC_MAX_BULLETS ? (capacity) : -1];                        \
        ArcReplay plain[capacity];                                                                 \
        ArcMirrored mirrored[capacity];                                                            \
        ArcLobbed live[capacity];                                                                  \
    }

/* Makes an empty pool in `slots`, with the camera on 0,0, a 320x224 screen and a margin of 31. */
#define ARC_initPool(pool, slots)                                                                  \
    arc_initPool(pool, sizeof((slots)->bullets) / sizeof(ArcBullet), (slots)->bullets,             \
                 (slots)->plain, (slots)->mirrored, (slots)->live)

/* Removes every bullet, with no report. */
void ARC_clearPool(ArcPool *pool);

/* Sets the screen's size, up to 384 each way, and how far left of it or above it a sprite's top
 * left corner may be and still be drawn: the largest sprite's size less one, up to 127. */
void ARC_setScreen(ArcPool *pool, ArcU16 width, ArcU16 height, ArcU16 margin);

/* Sets the world pixel that is at the screen's top left. */
ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y);

/* Fires a fix16 or pixel path from world pixel x, y. The bullet is on frame 0 until the next
 * update. `flip` combines ARC_FLIP_X and ARC_FLIP_Y; `user` is the game's own. Returns
 * ARC_NO_BULLET when the pool is full, or the path is null, fix32 or of another format version. */
ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user);

/* Fires `first` (NAME_0) and the rest of its fan. Returns how many it fired: all, or none when they
 * do not all fit. `handles`, unless null, receives one for each. */
ArcU16 ARC_fireFan(ArcPool *pool, const ArcPath *first, ArcS16 x, ArcS16 y, ArcU16 flip,
                   const ArcLook *look, ArcU16 user, ArcHandle *handles);

/* Moves every bullet on one frame, and writes the visible ones to `table` from entry `first`: at
 * most `limit`, and none past entry 79. Each links to the next, and the last to 0. Returns how
 * many. It may spoil the entry after them, if that is within the limit. */
ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* The same without moving, for a pause or a hit-stop. */
ArcU16 ARC_drawPool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* The next bullet whose flight ended in the last update, or null. Such a bullet is on its last
 * frame, drawn and able to hit, until the next update takes it away. */
ArcBullet *ARC_nextLanded(ArcPool *pool);

/* Walks the pool: pass null for the first bullet; null comes after the last. Any bullet may be
 * removed during the walk. One fired during it may or may not be met. */
ArcBullet *ARC_nextBullet(const ArcPool *pool, const ArcBullet *previous);

/* The bullet that a handle names, or null once it has gone. Keep handles between frames, not
 * pointers: a pointer's slot is reused. */
ArcBullet *ARC_findBullet(const ArcPool *pool, ArcHandle handle);

/* Removes a bullet, with no report. Null, or a bullet just removed, is harmless. */
void ARC_removeBullet(ArcPool *pool, ArcBullet *bullet);

/* Removes the bullet that a handle names. Returns false if it had already gone. */
ArcBool ARC_cancel(ArcPool *pool, ArcHandle handle);

ArcU16 ARC_countBullets(const ArcPool *pool);

typedef struct {
    ArcS16 x, y;
} ArcPoint;

typedef enum {
    ARC_FLYING,
    ARC_LANDED,  /* it is on the last frame of its path or lob */
    ARC_EXPIRED, /* an aimed bullet's lifetime is over */
    ARC_ESCAPED  /* an aimed bullet has left the screen */
} ArcEnding;

/* The calls below take a bullet that is in the pool. */

ArcPoint ARC_getPosition(const ArcPool *pool, const ArcBullet *bullet);

/* How many updates it has flown. */
ArcU16 ARC_getFrame(const ArcPool *pool, const ArcBullet *bullet);

/* Its direction of travel, mirroring included: 0 is right, counting clockwise in the steps of its
 * table's --headings. It is 0 for a path without headings. */
ArcU16 ARC_getHeading(const ArcPool *pool, const ArcBullet *bullet);

ARC_INLINE ArcEnding ARC_getEnding(const ArcBullet *bullet)
{
    return (ArcEnding)(bullet->state >> ARC_STATE_ENDING_SHIFT);
}

ARC_INLINE ArcU16 ARC_getAttribute(const ArcBullet *bullet)
{
    return (ArcU16)bullet->look;
}

/* Changes its tile, palette, priority and flips, from the next update or draw. */
void ARC_setAttribute(ArcPool *pool, ArcBullet *bullet, ArcU16 attribute);

/* The rest of this file is private. */

#define ARC_SCREEN_CORNER 128

void arc_initPool(ArcPool *pool, ArcU16 capacity, ArcBullet *bullets, ArcReplay *plain,
                  ArcMirrored *mirrored, ArcLobbed *live);

ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y)
{
    ArcU16 margin = (ArcU16)(ARC_SCREEN_CORNER - pool->view.inset);
    pool->view.shiftX = (ArcU16)(margin - (ArcU16)x);
    pool->view.shiftY = (ArcU16)(margin - (ArcU16)y);
}

ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user)
{
    return arc_fire(pool, path, x, y, flip, look, user);
}

ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit)
{
    return arc_flyLanes(pool, 0, table, first, limit);
}

#ifdef __cplusplus
}
#endif
#endif
