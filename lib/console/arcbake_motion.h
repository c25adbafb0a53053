/* arcbake player: tables, velocities and angles, throws, cursors and chasers.
 * Velocities, gravities and frames are in this console's own frames. */
#ifndef ARCBAKE_MOTION_H
#define ARCBAKE_MOTION_H

#include "arcbake_shot.h"
#include "arcbake_types.h"

ARC_BEGIN_C

typedef struct {
    ArcS16 x, y;
} ArcPoint;

/* Flags that mirror a path. */
#define ARC_FLIP_X 1
#define ARC_FLIP_Y 2

/* ---- Tables ---- */

/* Call once at boot, as ARC_setPal(IS_PAL_SYSTEM). While it is true, every table that has a PAL
 * twin (--region both) is replaced by that twin by every call that takes it. */
void ARC_setPal(ArcBool pal);

/* Whether this is the even address of a bank in a format that this player reads. */
ArcBool ARC_isBank(const void *bank);

/* A table of a bank, by its NAME_ID. The result points into the bank. It is null when ARC_isBank
 * fails, or the id is out of range or names another kind of table; every call that takes a table
 * refuses null. */
const ArcPath *ARC_getPath(const void *bank, ArcU16 id);
const ArcAim *ARC_getAim(const void *bank, ArcU16 id);
const ArcLob *ARC_getLob(const void *bank, ArcU16 id);
const ArcVolley *ARC_getVolley(const void *bank, ArcU16 id);

/* ---- Velocities and angles ---- */

/* A constant number of pixels in 16.16, for a speed or a gravity. */
#define ARC_FINE(pixels) ((ArcS32)((pixels)*65536.0 + ((pixels) < 0 ? -0.5 : 0.5)))

/* These convert a figure that was tuned at 60 Hz, so that it takes the same seconds on PAL. They
 * change it only after ARC_setPal(true). ARC_retimeSpeed also suits a rate of turn. No other call
 * converts what it is given. Tables baked with --region both need no conversion. */
ArcS32 ARC_retimeSpeed(ArcS32 speed);
ArcS32 ARC_retimeGravity(ArcS32 gravity);
ArcU16 ARC_retimeFrames(ArcU16 frames);

typedef struct {
    ArcS32 x, y;    /* 16.16 pixels a frame */
    ArcU16 heading; /* 0 is right, counting clockwise in the table's headings */
} ArcVelocity;

/* Finds the velocity toward dx, dy at the speed that `aim` was baked with. For 0, 0 it is zero,
 * with heading 0. Returns false, with a zero velocity, when the table is null or of another format
 * version. */
ARC_INLINE ArcBool ARC_aimAt(const ArcAim *aim, ArcS16 dx, ArcS16 dy, ArcVelocity *velocity);

/* Aims at where a target will be. It is at dx, dy now, and keeps the velocity `motion`. If the shot
 * cannot catch it, this aims at where it is now and returns false. A target whose speed is within
 * 0.2% of the shot's can be caught only if it is coming nearer. A bad table is as for ARC_aimAt. */
ArcBool ARC_aimAhead(const ArcAim *aim, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion,
                     ArcVelocity *velocity);

/* An angle counts ARC_CIRCLE steps clockwise from the right, and wraps: any value will do. */
typedef ArcS16 ArcAngle;
#define ARC_CIRCLE 1024
#define ARC_DEGREES(degrees)                                                                       \
    ((ArcAngle)((degrees) * (ARC_CIRCLE / 360.0) + ((degrees) < 0 ? -0.5 : 0.5)))

/* The angle toward dx, dy, from 0 to ARC_CIRCLE - 1. For 0, 0 it is 0. */
ARC_INLINE ArcAngle ARC_angleTo(ArcS16 dx, ArcS16 dy);

/* Finds the velocity at an angle and a 16.16 speed, which is kept to 1/256 of a pixel. Its heading
 * is one of 32. Returns false, with a zero velocity, for a speed below 0 or of 256 pixels or more.
 */
ARC_INLINE ArcBool ARC_aimAlong(ArcAngle angle, ArcS32 speed, ArcVelocity *velocity);

/* ---- Throws ---- */

/* What to do about a target beyond a lob table's reach. */
typedef enum {
    ARC_REFUSE,
    ARC_FALL_SHORT /* land on the edge of the reach, in the target's direction */
} ArcBeyond;

/* A solved throw, which the game may read. Each frame adds the gravity to the velocity, and then
 * the velocity to the position. A throw that could not be solved has 0 frames, and goes nowhere. */
typedef struct {
    ArcS32 velocityX, velocityY, gravity; /* 16.16 */
    ArcU16 frames;
    ArcS16 dx, dy; /* where it lands */
} ArcThrow;

#define ARC_LONGEST_THROW 4095 /* frames, and pixels of height */

/* Solves a throw to dx, dy that passes `height` pixels above the middle of the straight line; a
 * negative height sags. Returns false if `frames` is 0, or it or the height passes
 * ARC_LONGEST_THROW. The height is right to half a pixel for up to 700 frames, and to 16 pixels for
 * the longest throw. */
ArcBool ARC_solveThrow(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height, ArcThrow *solved);

/* Does the same with the frames and height from a lob table. Returns false for a bad table, or if
 * the target is beyond the reach and `beyond` is ARC_REFUSE. */
ArcBool ARC_solveLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, ArcBeyond beyond, ArcThrow *solved);

/* These solve a throw that lands on a moving target. It is at dx, dy now, and keeps the velocity
 * `motion`. If it cannot be caught, they return false and throw at where it is now, or as far as
 * they can. They also return false for arguments that ARC_solveThrow or ARC_solveLob would refuse.
 *
 * ARC_leadLob's frames may differ from the table's by one, or by a few where the table's change
 * quickly. It may give up on a fast target that could only just be met. */
ArcBool ARC_leadThrow(ArcS16 dx, ArcS16 dy, const ArcVelocity *motion, ArcU16 frames, ArcS16 height,
                      ArcThrow *solved);
ArcBool ARC_leadLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion,
                    ArcThrow *solved);

/* Gives where a throw from x, y is on frames `every`, twice `every` and so on, up to its last frame
 * and at most `limit` of them. Returns how many, which is none if `every` is 0. */
ArcU16 ARC_plotThrow(const ArcThrow *solved, ArcS16 x, ArcS16 y, ArcU16 every, ArcPoint *dots,
                     ArcU16 limit);

/* Starts a jump along a throw, on frame 0 at x, y. The throw is copied. The game draws the jumper
 * itself, and may read these fields: `x`, `y` and `frame`; `groundY`, which is on the straight line
 * from the start to the target; and `lift`, which is the height above that line. */
void ARC_startJump(ArcJump *jump, const ArcThrow *solved, ArcS16 x, ArcS16 y);

/* Moves the jump on one frame. Returns true when it has reached the last frame. It is then exactly
 * on the target, and stays there. */
ARC_INLINE ArcBool ARC_stepJump(ArcJump *jump);

/* Puts the jump where that many steps from its start would. Returns true if that is its last frame.
 */
ArcBool ARC_seekJump(ArcJump *jump, ArcU16 frame);

/* ---- Cursors ----
 *
 * A cursor follows one path, in any number format, and draws nothing. The game may read its `x` and
 * `y`, which have 32 bits, and its `frame`. */

/* A flag for ARC_startCursor: after the last frame, go on with frame 1. A path that does not end
 * where it began carries on from its end. */
#define ARC_LOOP 4

/* Puts the cursor on frame 0 of `path`, fired from world pixel x, y. `flags` combines ARC_FLIP_X,
 * ARC_FLIP_Y and ARC_LOOP. Returns false, and leaves the cursor landed on x, y, when the path is
 * null or of another format version. */
ArcBool ARC_startCursor(ArcCursor *cursor, const ArcPath *path, ArcS32 x, ArcS32 y, ArcU16 flags);

/* Moves on one frame. Returns true when the cursor is now on the last frame, where it stays unless
 * it loops. */
ArcBool ARC_stepCursor(ArcCursor *cursor);

/* Goes to any frame of the lap that the cursor is on, so that riders can start partway along a
 * route. A frame past the last wraps around if the cursor loops, and otherwise means the last.
 * Returns what ARC_stepCursor does. */
ArcBool ARC_seekCursor(ArcCursor *cursor, ArcU16 frame);

/* The direction of travel: 0 is right, counting clockwise in the steps that --headings gave. It is
 * 0 for a path without headings. */
ArcU16 ARC_getCursorHeading(const ArcCursor *cursor);

/* ---- Chasers ----
 *
 * A chaser moves toward a target that may move, at an aim table's speed. The game may read its `x`
 * and `y`, which are the nearest world pixel. The exact position is
 * x + (fractionX - 0x8000) / 65536, and likewise for y. */

#define ARC_MAX_RADIUS 500

/* Puts the chaser on world pixel x, y. With a `radius` above 0, up to ARC_MAX_RADIUS, it arrives
 * within that many pixels of its target. Returns false when the table is null or of another format
 * version; such a chaser never moves or arrives. */
ArcBool ARC_startChase(ArcChaser *chaser, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcU16 radius);

/* Takes one step toward the target, or onto it if no more than a step is left. Returns true when
 * the chaser has arrived; it then rests until the target moves away. */
ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY);

ARC_END_C

#endif
