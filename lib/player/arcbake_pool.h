/* arcbake player: firing, flying and drawing bullets. Include arcbake.h to get this. */
#ifndef ARCBAKE_POOL_H
#define ARCBAKE_POOL_H

#include "arcbake_looks.h"
#include "arcbake_motion.h"

ARC_BEGIN_C

/* An ArcBox is {x, y, width, height}: world pixels x to x + width - 1 and y to y + height - 1.
 * Neither side may pass 32767. */

/* ---- A pool ---- */

#define ARC_MAX_BULLETS 255

/* The type of a pool's memory, for 1 to ARC_MAX_BULLETS: static ARC_SLOTS(80) slots; */
#define ARC_SLOTS(capacity)                                                                        \
    struct {                                                                                       \
        ArcBullet bullets[(capacity) <= ARC_MAX_BULLETS ? (long)(capacity) : -1];                  \
    }

/* Makes an empty pool in `slots`, with the camera on 0,0, a 320x224 screen, a margin of 31, no
 * bounds and no flicker. Neither may be moved or copied afterwards. */
#define ARC_initPool(pool, slots) arc_initPool(pool, (slots)->bullets, ARC_LENGTH((slots)->bullets))

/* Removes every bullet, with no report. The settings stay, and so does the watched box. */
void ARC_clearPool(ArcPool *pool);

/* Sets the screen's size, up to 384 each way, and how far left of it or above it a sprite's top
 * left corner may be and still be drawn: the largest sprite's size less one, up to 127. */
void ARC_setScreen(ArcPool *pool, ArcU16 width, ArcU16 height, ArcU16 margin);

/* Sets the world pixel that is at the screen's top left. */
ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y);

/* From the next update, a bullet of any kind whose position is outside `bounds` ends as
 * ARC_ESCAPED, and the screen's edges end none. The box is copied. Null takes the bounds away. */
void ARC_setBounds(ArcPool *pool, const ArcBox *bounds);

/* While this is on, each update and draw starts with another bullet, so that those which the table
 * or a line has no room for take turns. */
void ARC_setFlicker(ArcPool *pool, ArcBool flicker);

/* Moves every bullet on one frame, and writes the visible ones to `table` from entry `first`: at
 * most `limit`, and none past entry 79. Each links to the next, and the last to 0. Returns how
 * many. */
ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* The same without moving, for a pause or a hit-stop. */
ArcU16 ARC_drawPool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* The `first` of the last update or draw: where to draw again while the sprite engine is paused. */
ARC_INLINE ArcU16 ARC_getFirstSprite(const ArcPool *pool);

/* ---- Firing ---- */

/* What a refused shot returns. Every other ArcHandle is true. */
#define ARC_NO_BULLET 0

/* Fires a fix16 or pixel path from world pixel x, y. The bullet is on frame 0 until the next
 * update. `flip` combines ARC_FLIP_X and ARC_FLIP_Y; `user` is the game's own. Returns
 * ARC_NO_BULLET when the pool is full, or the path is null, fix32 or of another format version. */
ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user);

/* Fires `first` (NAME_0) and the rest of its fan. Returns how many it fired: all, or none when they
 * do not all fit. `handles`, unless null, receives one for each. */
ArcU16 ARC_fireFan(ArcPool *pool, const ArcPath *first, ArcS16 x, ArcS16 y, ArcU16 flip,
                   const ArcLook *look, ArcU16 user, ArcHandle *handles);

/* The longest lifetime: 18 minutes at 60 Hz. */
#define ARC_LONGEST_LIFE 0xFFFF

/* Fires a bullet that keeps `velocity`. It ends after `lifetime` frames or, in a pool without
 * bounds, when it is off the screen and not heading back toward it. Returns ARC_NO_BULLET when the
 * pool is full or the lifetime is 0. */
ARC_INLINE ArcHandle ARC_fireAimed(ArcPool *pool, const ArcVelocity *velocity, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user);

/* Throws a bullet from world pixel x, y to land exactly on targetX, targetY. Returns ARC_NO_BULLET
 * when the pool is full, the table is null or of another format version, or the target is beyond
 * the reach and `beyond` is ARC_REFUSE. */
ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                      ArcS16 targetY, ArcBeyond beyond, const ArcLook *look, ArcU16 user);

/* Fires an aimed bullet at an angle and a 16.16 speed. Also refuses what ARC_aimAlong does. */
ARC_INLINE ArcHandle ARC_fireAlong(ArcPool *pool, ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user);

/* Fires `count` of those, `step` apart and centered on `angle`. Returns as ARC_fireFan does. */
ArcU16 ARC_fireSpread(ArcPool *pool, ArcAngle angle, ArcAngle step, ArcU16 count, ArcS32 speed,
                      ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look, ArcU16 user,
                      ArcHandle *handles);

/* In 16.16. Each frame adds the gravity, which may be negative, to the velocity in y, and holds
 * that to the top speed in the gravity's direction. That counts 256ths and is below 256 pixels, or
 * 0 for none. */
typedef struct {
    ArcS32 gravity, topSpeed;
} ArcFall;

/* Throws a bullet, which ends after `lifetime` frames. A null `fall` is no gravity. Returns
 * ARC_NO_BULLET when the pool is full or the lifetime is 0. */
ARC_INLINE ArcHandle ARC_fireThrown(ArcPool *pool, const ArcVelocity *velocity, const ArcFall *fall,
                                    ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look,
                                    ArcU16 user);

/* Fires a lob along a solved throw, through the very pixels of a jump or a plot. Returns
 * ARC_NO_BULLET when the pool is full or the throw was refused. */
ArcHandle ARC_fireSolved(ArcPool *pool, const ArcThrow *solved, ArcS16 x, ArcS16 y,
                         const ArcLook *look, ArcU16 user);

/* Shows an effect, such as a puff or a spark, at world pixel x, y. It plays the look's animation
 * once and then ends as ARC_EXPIRED. It never hits a box or a wall, and bounds do not end it.
 * Returns ARC_NO_BULLET when the pool is full or the look is not animated. */
ArcHandle ARC_fireEffect(ArcPool *pool, ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user);

/* Turns every bullet into something else where it stands: each starts on `path`, as if fired, and
 * keeps its handle. With a null path each flies on, and only its look and `user` change. Each
 * member of a volley takes a slot of its own for a path, while there are any, and those in view go
 * first. Effects are left alone. Returns how many slots are then in use: none for a path that
 * ARC_fire would refuse. */
ArcU16 ARC_convertBullets(ArcPool *pool, const ArcPath *path, const ArcLook *look, ArcU16 user);

/* ---- Finding and removing bullets ---- */

/* The next bullet whose flight ended in the last update, or null. Such a bullet is on its last
 * frame, drawn and able to hit, until the next update takes it away. */
ARC_INLINE ArcBullet *ARC_nextLanded(ArcPool *pool);

/* Walks the pool: pass null for the first bullet; null comes after the last. Any bullet may be
 * removed during the walk. One fired during it may or may not be met. Finish a walk before the next
 * update or draw. */
ARC_INLINE ArcBullet *ARC_nextBullet(const ArcPool *pool, const ArcBullet *previous);

/* The bullet that a handle names, or null once it has gone. Keep handles between frames, not
 * pointers: a pointer's slot is reused. */
ARC_INLINE ArcBullet *ARC_findBullet(const ArcPool *pool, ArcHandle handle);

/* Removes a bullet, with no report. Null is harmless, and so is a bullet that was removed since
 * anything was last fired. */
ARC_INLINE void ARC_removeBullet(ArcPool *pool, ArcBullet *bullet);

/* Removes the bullet that a handle names. Returns false if it had already gone. */
ArcBool ARC_cancel(ArcPool *pool, ArcHandle handle);

ARC_INLINE ArcU16 ARC_countBullets(const ArcPool *pool);

/* ---- One bullet in a pool. A game may also read its `handle`, and read and write its `user`. */

typedef enum {
    ARC_FLYING,
    ARC_LANDED,  /* it is on the last frame of its path or lob */
    ARC_EXPIRED, /* its lifetime is over */
    ARC_ESCAPED  /* it has left the bounds, or is an aimed bullet that has left the screen */
} ArcEnding;

ARC_INLINE ArcEnding ARC_getEnding(const ArcBullet *bullet);

ARC_INLINE ArcPoint ARC_getPosition(const ArcPool *pool, const ArcBullet *bullet);

/* How many updates it has flown. */
ARC_INLINE ArcU16 ARC_getFrame(const ArcPool *pool, const ArcBullet *bullet);

/* Its direction of travel, mirroring included: 0 is right, counting clockwise in the steps of its
 * table's --headings. It is 0 for a path without headings. */
ARC_INLINE ArcU16 ARC_getHeading(const ArcPool *pool, const ArcBullet *bullet);

ARC_INLINE ArcU16 ARC_getAttribute(const ArcBullet *bullet);

/* Changes its tile, palette, priority and flips, from the next update or draw. Its picture no
 * longer turns or animates. */
ARC_INLINE void ARC_setAttribute(ArcPool *pool, ArcBullet *bullet, ArcU16 attribute);

/* Gives it another look. Its position and its flight stay as they are. */
void ARC_setLook(ArcPool *pool, ArcBullet *bullet, const ArcLook *look);

/* Moves a bullet by dx, dy, together with all the rest of its flight. Use it for what orbits or
 * rides on something that moves. Null, or a removed bullet, is harmless. */
ARC_INLINE void ARC_moveBullet(ArcPool *pool, ArcBullet *bullet, ArcS16 dx, ArcS16 dy);

/* ---- Changing a flight. A bullet keeps its handle, its look, its frame count and its fraction of
 * a pixel, and from then on has 32 headings. Each call returns false, and does nothing, for null or
 * a removed bullet. Test for hits first, since a last step is worked out from the velocity. */

/* The velocity of its last step, or on frame 0 that it was fired at, with its heading. A pixel
 * path's is the mean of the four nearest steps. When it returns false, the velocity is zero. */
ArcBool ARC_getVelocity(const ArcPool *pool, const ArcBullet *bullet, ArcVelocity *velocity);

/* Makes any bullet a thrown one that flies on as it was moving, for `lifetime` more frames, which
 * may not be 0. That revives one whose flight has just ended. With a null `fall` it keeps its own:
 * a lob has gravity, and a path has none. */
ArcBool ARC_letGo(ArcPool *pool, ArcBullet *bullet, const ArcFall *fall, ArcU16 lifetime);

/* Gives it another velocity, whose heading does not matter. An aimed bullet stays one, and any
 * other is let go for the frames that it has left. One that has ended is refused. */
ArcBool ARC_setVelocity(ArcPool *pool, ArcBullet *bullet, const ArcVelocity *velocity);

/* Turns it toward world pixel x, y by at most `turn`, at the speed that it has. Call it on each
 * frame for as long as the bullet should home; it no longer falls or ends off the screen. While the
 * target is behind it and too close to turn onto, it flies straight on to make room. One that has
 * ended is refused. */
ArcBool ARC_home(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn);

/* The same at a 16.16 speed, of which 256ths of a pixel count. A bullet that is at rest sets off
 * straight at the target. Also refuses a speed below 0, or of 256 pixels or more. */
ArcBool ARC_homeAt(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn,
                   ArcS32 speed);

/* ---- Volleys. A volley is up to 32 bullets, its members, in one slot: to the calls above it is
 * one ArcBullet, whose position is its origin. Its flight cannot be changed. ARC_nextHit and
 * ARC_findBoxHits give each member that hits; the other tests for hits and walls pass it over. */

#define ARC_MAX_MEMBERS 32

/* Fires `count` of a table's directions from x, y: `first`, and each `step` further clockwise. Both
 * wrap, and may be negative. Returns ARC_NO_BULLET when the pool is full, the count is 0 or above
 * ARC_MAX_MEMBERS, or the table is null or of another format version. */
ArcHandle ARC_fireVolley(ArcPool *pool, const ArcVolley *volley, ArcS16 x, ArcS16 y, ArcS16 first,
                         ArcU16 count, ArcS16 step, const ArcLook *look, ArcU16 user);

/* The `first` that centers such a slice on dx, dy, by where its shape ends. It is 0 for no table.
 */
ArcS16 ARC_aimVolley(const ArcVolley *volley, ArcS16 dx, ArcS16 dy, ArcU16 count, ArcS16 step);

/* The calls below also take any other bullet, as a volley whose one member is 0. */

#define ARC_NO_MEMBER 0xFFFF

/* Walks the members that are left, which are numbered from 0 in no promised order: pass
 * ARC_NO_MEMBER for the first, and that comes after the last. */
ArcU16 ARC_nextMember(const ArcBullet *bullet, ArcU16 previous);

ArcPoint ARC_getMemberPosition(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member);
ArcU16 ARC_getMemberHeading(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member);

/* Removes one member, and with the last the volley. Null, or one that has gone, is harmless. */
ARC_INLINE void ARC_removeMember(ArcPool *pool, ArcBullet *bullet, ArcU16 member);

/* ---- The hardware's sprite table, and sharing it with a sprite engine ---- */

#define ARC_MAX_SPRITES 80

/* An entry, laid out as SGDK's VDPSprite. Calls take a table as void *, so either type will do. */
typedef struct __attribute__((may_alias)) {
    ArcU16 y;
    ArcU8 size, link;
    ArcU16 attribute;
    ArcU16 x;
} ArcSprite;

/* The first entry after all those that are linked from entry 0: where a pool may begin once
 * SPR_update() has run. */
ArcU16 ARC_findFreeSprite(const void *table);

/* Links `count` entries, written at `first`, to the end of the list before them; with none, that
 * list ends before `first`. Returns how many entries to send to the VDP: first + count, or 1 for a
 * table with nothing in it, whose entry 0 it hides. */
ArcU16 ARC_joinSprites(void *table, ArcU16 first, ArcU16 count);

/* Flags for ARC_sharePools. */
#define ARC_BEHIND 0
#define ARC_IN_FRONT 1    /* of the engine's sprites */
#define ARC_PAUSE_POOLS 2 /* they are drawn and do not move */
#define ARC_PAUSE_ENGINE                                                                           \
    4 /* it has not run for this frame, so the table may still hold bullets                        \
       */
#define ARC_PAUSED (ARC_PAUSE_POOLS | ARC_PAUSE_ENGINE)

/* Updates `count` pools into what a sprite engine has left of a table of `entries`, the first pool
 * in front of the rest, and links them all. Returns how many entries to send to the VDP. */
ArcU16 ARC_sharePools(void *table, ArcU16 entries, ArcPool *const *pools, ArcU16 count,
                      ArcU16 flags);

ARC_END_C

#endif
