/* arcbake player: live shots, for targets that are only known in play. MIT licence. A generated
 * header that has a lob or aim table carries a copy of this file.
 *
 *     ARC_lobShot(&shot, &mortar_lob, x, y, heroX, heroY);
 *     if (ARC_stepShot(&shot))
 *         explode(ARC_getShotX(&shot), ARC_getShotY(&shot));
 *
 * Positions are world pixels in 16 bits. They wrap around, so a level may be of any size. */
#ifndef ARCBAKE_SHOT_H
#define ARCBAKE_SHOT_H

#include "arcbake_math.h"

/* It begins as an ArcMover does, so that the batch loops can fly it. */
typedef struct {
    ArcS32 vy, y, vx, x; /* 16.16 pixels */
    ArcU16 attribute;    /* the game's own; no call here changes it */
    ArcS32 gravity;      /* each frame adds this to vy, and then vy to y */
    ArcU16 framesLeft;   /* until a lob is on its target; 0 after that, and for an aimed shot */
} ArcShot;

/* Throws a shot from x, y onto the target's exact pixel, along the arc that would be baked to it.
 * Returns false if the target is beyond the table's reach; the shot then falls short, on the edge
 * of the reach. With a null table it stands still, and the result is false too. */
ARC_INLINE ArcBool ARC_lobShot(ArcShot *shot, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                               ArcS16 targetY);

/* Sends a shot straight toward a target, at the table's speed. Returns false, and the shot stands
 * still, if the target is its own start or the table is null. */
ARC_INLINE ArcBool ARC_aimShot(ArcShot *shot, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcS16 targetX,
                               ArcS16 targetY);

/* Moves a shot on one frame. Returns true on the one frame when a lob is on its target. If the game
 * lets it, it then flies on under the same gravity. */
ARC_INLINE ArcBool ARC_stepShot(ArcShot *shot)
{
    shot->vy = (ArcS32)((ArcU32)shot->vy + (ArcU32)shot->gravity);
    shot->y = (ArcS32)((ArcU32)shot->y + (ArcU32)shot->vy);
    shot->x = (ArcS32)((ArcU32)shot->x + (ArcU32)shot->vx);
    return shot->framesLeft && !--shot->framesLeft;
}

/* The pixel that it is on. The read is volatile so that a step adds in memory, which is quicker. */
ARC_INLINE ArcS16 ARC_getShotX(const ArcShot *shot)
{
    return (ArcS16)((const volatile ArcHalf *)&shot->x)[ARC_HIGH_HALF];
}

ARC_INLINE ArcS16 ARC_getShotY(const ArcShot *shot)
{
    return (ArcS16)((const volatile ArcHalf *)&shot->y)[ARC_HIGH_HALF];
}

/* ---- The rest is private. ---- */

ARC_INLINE void arc_stopShot(ArcShot *shot)
{
    shot->vx = shot->vy = shot->gravity = 0;
    shot->framesLeft = 0;
}

/* Puts one axis of a position on a pixel, and returns how far the target is from there. */
ARC_INLINE ArcS16 arc_startOn(ArcS32 *position, ArcS16 pixel, ArcS16 target)
{
    ((ArcHalf *)position)[ARC_HIGH_HALF] = (ArcU16)pixel;
    return (ArcS16)((ArcU16)target - (ArcU16)pixel);
}

/* Puts a shot whose velocity is known in the middle of its pixel. */
ARC_INLINE void arc_centerShot(ArcShot *shot)
{
    ArcU16 fractionX = arc_firstFraction(shot->vx), fractionY = arc_firstFraction(shot->vy);
    ((ArcHalf *)&shot->x)[!ARC_HIGH_HALF] = fractionX;
    ((ArcHalf *)&shot->y)[!ARC_HIGH_HALF] = fractionY;
}

/* ---- Throwing: from frames and a lift to a gravity and a velocity ---- */

/* The gravity of a parabola whose middle is `lift` quarters of a pixel above its chord. That is
 * 8 * pixels / frames^2. */
ARC_INLINE ArcS32 arc_gravityFor(ArcS16 lift, ArcU16 frames)
{
    ArcU32 dividend = (ArcU32)(ArcU16)(arc_abs(lift) * 2) << 16;
    ArcU16 divisor = frames;
    if (ARC_RARELY(frames > 0xFF)) /* its square does not fit a divisor */
        dividend = arc_divLong(dividend, frames) + (frames >> 1);
    else
        divisor = (ArcU16)arc_mulu(frames, frames);
    return arc_withSign(arc_quotient(dividend, divisor), lift);
}

/* Bends a shot that flies straight to its target into a parabola that ends there too. Its velocity
 * takes back exactly what gravity will add on average, which is (frames + 1) / 2 times itself. So
 * rounding the gravity moves the arc's top a little, and never its landing. */
ARC_INLINE void arc_bendShot(ArcShot *shot, ArcS32 gravity)
{
    ArcU16 frames = shot->framesLeft;
    ArcU32 meanGain = arc_mulLong((ArcU32)gravity, (ArcU16)(frames + 1) >> 1);
    if (!(frames & 1))
        meanGain += (ArcU32)(gravity / 2);
    shot->gravity = gravity;
    shot->vy = (ArcS32)((ArcU32)shot->vy - meanGain);
}

/* ---- Lobs: the frames and the lift come from a grid of distances ---- */

typedef struct {
    ArcS16 time, lift; /* in quarters of a frame and of a pixel */
} ArcLobPoint;

/* Returns whether two distances are in reach. If not, it shortens both, onto the reach's edge. */
ARC_INLINE ArcBool arc_bringInReach(const ArcLob *lob, ArcU16 *across, ArcU16 *down)
{
    if (!ARC_RARELY(*across > lob->reachX || *down > lob->reachY))
        return 1;
    ArcU32 wide = arc_mulu(*across, lob->reachY), tall = arc_mulu(*down, lob->reachX);
    if (wide > tall || !*down)
        *down = (ArcU16)arc_divu(tall + (*across >> 1), *across), *across = lob->reachX;
    else
        *across = (ArcU16)arc_divu(wide + (*down >> 1), *down), *down = lob->reachY;
    return 0;
}

/* A value between three corners of a cell that is 1 << shift pixels wide. */
ARC_INLINE ArcS16 arc_blend(ArcS16 corner, ArcS16 beside, ArcS16 under, ArcU16 across, ArcU16 down,
                            ArcU16 shift)
{
    ArcU32 rise =
        arc_mulu((ArcU16)(beside - corner), across) + arc_mulu((ArcU16)(under - corner), down);
    return (ArcS16)(corner + ((ArcS16)rise >> shift));
}

/* Each cell is cut into two triangles, and a target is measured from its triangle's right angle.
 * Far out, the lift curves along the throw, so a cell is cut across it. In the first cell it curves
 * around the start, so that one is cut the other way. */
ARC_INLINE ArcLobPoint arc_readLob(const ArcLob *lob, ArcU16 x, ArcU16 y)
{
    ArcU16 shift = lob->shift, cell = (ArcU16)(1U << shift);
    ArcU16 across = x & (ArcU16)(cell - 1), down = y & (ArcU16)(cell - 1);
    ArcU32 index = arc_mulu(lob->columns, y >> shift) + (ArcU16)(x >> shift);
    ArcAddress nodes = (ArcAddress)arc_resolve(&lob->table, lob->table.values);
    const ArcLobPoint *row = (const ArcLobPoint *)(nodes + (index << 2));
    const ArcLobPoint *otherRow = row + lob->columns;
    ArcBool fromBelow = ARC_RARELY(!index) ? across <= down : (ArcU16)(across + down) > cell;
    if (fromBelow) {
        const ArcLobPoint *above = row;
        row = otherRow, otherRow = above, down = (ArcU16)(cell - down);
    }
    const ArcLobPoint *corner = row, *beside = row + 1, *under = otherRow;
    if (ARC_RARELY(!index) ? !fromBelow : fromBelow)
        corner++, beside--, under++, across = (ArcU16)(cell - across);
    ArcLobPoint point = {arc_blend(corner->time, beside->time, under->time, across, down, shift),
                         arc_blend(corner->lift, beside->lift, under->lift, across, down, shift)};
    return point;
}

/* Solves a lob over distances that are in reach, toward the side of dx and of dy. */
ARC_INLINE void arc_lobBy(ArcShot *shot, const ArcLob *lob, ArcU16 across, ArcU16 down, ArcS16 dx,
                          ArcS16 dy)
{
    ArcLobPoint point = arc_readLob(lob, across, down);
    if (ARC_RARELY(point.time < 1)) /* a lob onto its own start takes a frame, and then falls */
        point.time = point.lift = 1;
    ArcU16 frames = (ArcU16)(point.time + 3) >> 2;
    shot->framesLeft = frames;
    shot->vx = arc_withSign(arc_quotient((ArcU32)across << 16, frames), dx);
    shot->vy = arc_withSign(arc_quotient((ArcU32)down << 16, frames), dy);
    arc_bendShot(shot, arc_gravityFor(point.lift, frames));
}

/* The compiler may share one copy of this between a game's calls. */
static inline __attribute__((unused)) ArcBool arc_lobToward(ArcShot *shot, const ArcLob *lob,
                                                            ArcS16 dx, ArcS16 dy)
{
    ArcU16 across = arc_abs(dx), down = arc_abs(dy);
    ArcBool reaches = lob && arc_bringInReach(lob, &across, &down);
    if (lob)
        arc_lobBy(shot, lob, across, down, dx, dy);
    else
        arc_stopShot(shot);
    arc_centerShot(shot);
    return reaches;
}

ARC_INLINE ArcBool ARC_lobShot(ArcShot *shot, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                               ArcS16 targetY)
{
    return arc_lobToward(shot, lob, arc_startOn(&shot->x, x, targetX),
                         arc_startOn(&shot->y, y, targetY));
}

/* ---- Aims: the velocity comes from a table of slopes, for an eighth of the circle ---- */

/* Row i of 0 to 256 is for the slope i / 256. */
typedef struct {
    ArcU16 major, minor, heading;
} ArcAimRow;

/* The row for a direction: 0 < major, and minor <= major. */
ARC_INLINE const ArcAimRow *arc_findAimRow(const void *rows, ArcU16 major, ArcU16 minor)
{
    ArcU16 twice = (ArcU16)(arc_divu((ArcU32)minor << 16 >> 7, major) + 1) & 0xFFFEU;
    return (const ArcAimRow *)((const ArcU8 *)rows + (ArcS16)(twice + twice + twice));
}

/* Sets a shot's velocity toward dx, dy, which is not 0, 0. Returns the row that gave it. */
ARC_INLINE const ArcAimRow *arc_aimBy(ArcShot *shot, const ArcAim *aim, ArcS16 dx, ArcS16 dy)
{
    const void *rows = arc_resolve(&aim->table, aim->table.values);
    const ArcAimRow *row;
    ArcU16 across = arc_abs(dx), down = arc_abs(dy);
    if (down > across)
        row = arc_findAimRow(rows, down, across), across = row->minor, down = row->major;
    else
        row = arc_findAimRow(rows, across, down), across = row->major, down = row->minor;
    shot->vx = arc_withSign((ArcU32)across << aim->shift, dx);
    shot->vy = arc_withSign((ArcU32)down << aim->shift, dy);
    return row;
}

ARC_INLINE ArcBool ARC_aimShot(ArcShot *shot, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcS16 targetX,
                               ArcS16 targetY)
{
    ArcS16 dx = arc_startOn(&shot->x, x, targetX), dy = arc_startOn(&shot->y, y, targetY);
    ArcBool moves = aim && (dx | dy);
    arc_stopShot(shot);
    if (!ARC_RARELY(!moves))
        arc_aimBy(shot, aim, dx, dy);
    arc_centerShot(shot);
    return moves;
}

#endif
