/* arcbake player: firing, flying and drawing bullets. Include arcbake.h to get this. */
#ifndef ARCBAKE_POOL_H
#define ARCBAKE_POOL_H

#include "../console/arcbake_motion.h"
#include "arcbake_looks.h"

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

/* Sets the screen's size, up to 384 each way. A sprite is still drawn when its top left corner is
 * `margin` pixels left of the screen or above it. Give the largest sprite's size less one, such as
 * 15 for 16x16 bullets. The most is 127. */
void ARC_setScreen(ArcPool *pool, ArcU16 width, ArcU16 height, ArcU16 margin);

/* Sets the world pixel that is at the screen's top left. */
ARC_INLINE void ARC_setCamera(ArcPool *pool, ArcS16 x, ArcS16 y);

/* From the next update, any bullet whose position is outside `bounds` ends as ARC_ESCAPED. Leaving
 * the screen then no longer ends an aimed bullet. The box is copied. Null takes the bounds away. */
void ARC_setBounds(ArcPool *pool, const ArcBox *bounds);

/* While this is on, each update and draw starts with a different bullet. So when there are too many
 * for the sprite table or for one line, they flicker, and none stays invisible. */
void ARC_setFlicker(ArcPool *pool, ArcBool flicker);

/* Moves every bullet on one frame, and writes the visible ones to `table` from entry `first`: at
 * most `limit`, and none past entry 79. Each links to the next, and the last to 0. Returns how
 * many. */
ARC_INLINE ArcU16 ARC_updatePool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* Draws as ARC_updatePool does, but moves nothing. Use it for a pause or a hit-stop. */
ArcU16 ARC_drawPool(ArcPool *pool, void *table, ArcU16 first, ArcU16 limit);

/* Returns the `first` that the last update or draw was given. Draw from there again while the
 * sprite engine is paused. */
ARC_INLINE ArcU16 ARC_getFirstSprite(const ArcPool *pool);

/* ---- Firing ---- */

/* What a call returns when it could not fire. A real handle is never 0. */
#define ARC_NO_BULLET 0

/* Fires a fix16 or pixel path from world pixel x, y. The bullet is on frame 0 until the next
 * update. `flip` combines ARC_FLIP_X and ARC_FLIP_Y; `user` is the game's own. Returns
 * ARC_NO_BULLET when the pool is full, or the path is null, fix32 or of another format version. */
ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user);

/* Fires `first` (NAME_0) and the rest of its fan. Returns how many it fired, which is 0 if they do
 * not all fit. If `handles` is not null, it receives a handle for each bullet. */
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

/* Fires an aimed bullet at an angle and a 16.16 speed. It fails as ARC_fireAimed does, and also for
 * a speed below 0, or of 256 pixels or more. */
ARC_INLINE ArcHandle ARC_fireAlong(ArcPool *pool, ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y,
                                   ArcU16 lifetime, const ArcLook *look, ArcU16 user);

/* Fires `count` aimed bullets, `step` apart and centered on `angle`. The result and `handles` are
 * as for ARC_fireFan. */
ArcU16 ARC_fireSpread(ArcPool *pool, ArcAngle angle, ArcAngle step, ArcU16 count, ArcS32 speed,
                      ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look, ArcU16 user,
                      ArcHandle *handles);

/* How a thrown bullet falls, in 16.16 pixels. Each frame adds the gravity to its velocity in y; a
 * negative gravity pulls upward. It never falls faster than the top speed, unless that is 0. The
 * top speed must be below 256 pixels, and is kept to 1/256 of a pixel. */
typedef struct {
    ArcS32 gravity, topSpeed;
} ArcFall;

/* Throws a bullet, which ends after `lifetime` frames. A null `fall` is no gravity. Returns
 * ARC_NO_BULLET when the pool is full or the lifetime is 0. */
ARC_INLINE ArcHandle ARC_fireThrown(ArcPool *pool, const ArcVelocity *velocity, const ArcFall *fall,
                                    ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look,
                                    ArcU16 user);

/* Fires a bullet along a solved throw. It passes through the pixels that ARC_plotThrow and a jump
 * give. Returns ARC_NO_BULLET when the pool is full or the throw could not be solved. */
ArcHandle ARC_fireSolved(ArcPool *pool, const ArcThrow *solved, ArcS16 x, ArcS16 y,
                         const ArcLook *look, ArcU16 user);

/* Shows an effect, such as a puff or a spark, at world pixel x, y. It plays the look's animation
 * once and then ends as ARC_EXPIRED. It never hits a box or a wall, and bounds do not end it.
 * Returns ARC_NO_BULLET when the pool is full or the look is not animated. */
ArcHandle ARC_fireEffect(ArcPool *pool, ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user);

/* Gives every bullet another look and `user`, as when a bomb turns bullets into coins. Each keeps
 * its handle. With a null path it flies on as before; otherwise it starts on `path` from where it
 * is. Effects are left alone.
 *
 * For a path, each member of a volley becomes a bullet of its own while there are free slots, and
 * those on the screen come first. Returns how many slots are then in use, or 0 if ARC_fire would
 * refuse the path. */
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

/* Removes a bullet, with no report. Null is harmless, and so is removing it again. Its position and
 * its `user` can still be read until the next update or draw. Only a full pool fires into its slot
 * before then, once the bullet has been removed for each entry that names it in a list of hits. */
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
 * longer turns or animates. Null is harmless. */
ARC_INLINE void ARC_setAttribute(ArcPool *pool, ArcBullet *bullet, ArcU16 attribute);

/* Gives it another look. Its position and its flight stay as they are. Null is harmless. */
void ARC_setLook(ArcPool *pool, ArcBullet *bullet, const ArcLook *look);

/* Moves a bullet by dx, dy, together with all the rest of its flight. Use it for what orbits or
 * rides on something that moves. Null, or a removed bullet, is harmless. */
ARC_INLINE void ARC_moveBullet(ArcPool *pool, ArcBullet *bullet, ArcS16 dx, ArcS16 dy);

/* ---- Changing a flight ----
 *
 * The bullet keeps its handle, its look, its frame count and its fraction of a pixel. From then on
 * it has 32 headings. For null or a removed bullet, each call does nothing and returns false. */

/* Gives the velocity and heading of the bullet's last step. On frame 0 it gives those that it was
 * fired with. On a pixel path, it averages the four nearest steps. When the call returns false, the
 * velocity is zero. */
ArcBool ARC_getVelocity(const ArcPool *pool, const ArcBullet *bullet, ArcVelocity *velocity);

/* Turns the bullet into a thrown one, which flies on as it was moving for `lifetime` more frames.
 * The lifetime may not be 0. This also works on a bullet whose flight has just ended. With a null
 * `fall`, a lob keeps its gravity and a path has none. */
ArcBool ARC_letGo(ArcPool *pool, ArcBullet *bullet, const ArcFall *fall, ArcU16 lifetime);

/* Gives the bullet another velocity; its `heading` is ignored. An aimed bullet stays aimed. Any
 * other is let go for the frames that it has left. Returns false if its flight has ended. */
ArcBool ARC_setVelocity(ArcPool *pool, ArcBullet *bullet, const ArcVelocity *velocity);

/* Turns the bullet toward world pixel x, y by at most `turn`, and keeps its speed. Call it on each
 * frame for as long as the bullet should home. The bullet no longer falls, or ends off the screen.
 * While the target is behind it and too close to turn onto, it flies straight on to make room.
 * Returns false if its flight has ended. */
ArcBool ARC_home(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn);

/* Does the same at a 16.16 speed, which is kept to 1/256 of a pixel. A bullet that is at rest sets
 * off straight at the target. Also returns false for a speed below 0, or of 256 pixels or more. */
ArcBool ARC_homeAt(ArcPool *pool, ArcBullet *bullet, ArcS16 x, ArcS16 y, ArcAngle turn,
                   ArcS32 speed);

/* ---- Volleys ----
 *
 * A volley is up to 32 bullets, called its members, in one slot. The calls above see it as one
 * ArcBullet, at the place that it was fired from. Its flight cannot be changed. Every test for
 * hits or walls gives it once for each member that hits. */

#define ARC_MAX_MEMBERS 32

/* Fires `count` of a table's directions from x, y. For example, a `first` of 2 and a `step` of 4
 * fire directions 2, 6, 10 and so on, clockwise. Both wrap, and may be negative. Returns
 * ARC_NO_BULLET when the pool is full, the count is 0 or above ARC_MAX_MEMBERS, or the table is
 * null or of another format version. */
ArcHandle ARC_fireVolley(ArcPool *pool, const ArcVolley *volley, ArcS16 x, ArcS16 y, ArcS16 first,
                         ArcU16 count, ArcS16 step, const ArcLook *look, ArcU16 user);

/* Returns the `first` to give ARC_fireVolley, so that the middle of the fan ends in the direction
 * of dx, dy. Returns 0 for a null table. */
ArcS16 ARC_aimVolley(const ArcVolley *volley, ArcS16 dx, ArcS16 dy, ArcU16 count, ArcS16 step);

/* The calls below also work on an ordinary bullet, which counts as member 0 of a volley of one. */

#define ARC_NO_MEMBER 0xFFFF

/* Walks the members that are left. Pass ARC_NO_MEMBER to get the first; the call returns
 * ARC_NO_MEMBER after the last. Members are numbered from 0, in no promised order. */
ArcU16 ARC_nextMember(const ArcBullet *bullet, ArcU16 previous);

ArcPoint ARC_getMemberPosition(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member);
ArcU16 ARC_getMemberHeading(const ArcPool *pool, const ArcBullet *bullet, ArcU16 member);

/* Removes one member. When the last one goes, so does the volley. Null is harmless, and so is a
 * member that has already gone. */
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

/* Links the `count` entries that start at `first` to the end of the list before them. Returns how
 * many entries to send to the VDP, which is first + count. If both are 0, it hides entry 0 and
 * returns 1. */
ArcU16 ARC_joinSprites(void *table, ArcU16 first, ArcU16 count);

/* Flags for ARC_sharePools. */
#define ARC_BEHIND 0
#define ARC_IN_FRONT 1     /* of the engine's sprites */
#define ARC_PAUSE_POOLS 2  /* bullets are drawn, but do not move */
#define ARC_PAUSE_ENGINE 4 /* the sprite engine has not run for this frame */
#define ARC_PAUSED (ARC_PAUSE_POOLS | ARC_PAUSE_ENGINE)

/* Updates `count` pools, and adds their sprites to those that a sprite engine has put in the table.
 * `entries` is the table's size. The first pool is drawn in front of the others. Returns how many
 * entries to send to the VDP. */
ArcU16 ARC_sharePools(void *table, ArcU16 entries, ArcPool *const *pools, ArcU16 count,
                      ArcU16 flags);

ARC_END_C

#endif
