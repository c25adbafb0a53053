/* Leading a target that moves steadily. */
#include "aim.h"
#include "throw.h"

#define LARGEST 0x7FFF
#define ONE_SHIFT 15 /* sines and cosines are 1.15 */
#define MOST_TRIES 12
#define LONGEST_LOB 8192 /* frames: a table holds quarters, in a signed word */

/* ---- Aimed shots. The shot turns from the line of sight until it crosses that line as fast as the
 * target does; what is left of its speed closes the distance. ---- */

/* How far to shift a size right so that it fits a signed word. */
ARC_INLINE ArcU16 excessBits(ArcU32 size)
{
    ArcU16 bits = 0;
    for (; size > LARGEST; size >>= 1)
        bits++;
    return bits;
}

ARC_INLINE ArcS32 shrink(ArcS32 value, ArcU16 bits)
{
    return arc_withSign(arc_absLong(value) >> bits, value);
}

ARC_INLINE ArcS32 dot(ArcS16 x, ArcS16 y, ArcS16 otherX, ArcS16 otherY)
{
    return arc_muls(x, otherX) + arc_muls(y, otherY);
}

/* part / whole in 1.15, short of 1, where part <= whole and 0 < whole < 2^31. */
ARC_INLINE ArcU16 ratio(ArcU32 part, ArcU32 whole)
{
    for (; whole < 0x20000000UL; whole *= 2)
        part *= 2;
    ArcU16 quotient = arc_divide(part >> 1, (ArcU16)(whole >> 16));
    return quotient < LARGEST ? quotient : LARGEST;
}

/* The root of 1 - sine^2, short of 1, by Newton's method from above. One round is enough up to 30
 * degrees. */
ARC_INLINE ArcU16 cosineOf(ArcU16 sine)
{
    ArcU32 square = arc_mulu(sine, sine);
    ArcU32 rest = ((ArcU32)1 << 2 * ONE_SHIFT) - 1 - square;
    ArcU16 root = (ArcU16)(LARGEST - (square >> 16));
    ArcU16 before;
    do {
        before = root;
        root = (ArcU16)(((ArcU32)root + arc_divide(rest, root)) >> 1);
    } while (root + (root >> 5) < before);
    return root < LARGEST ? root : LARGEST;
}

ArcBool ARC_aimAhead(const ArcAim *aim, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion,
                     ArcVelocity *velocity)
{
    ArcS32 motionX = motion->x, motionY = motion->y; /* `velocity` may point to `motion` */
    if (!ARC_aimAt(aim, dx, dy, velocity))
        return 0;
    ArcU32 shotSize = arc_absLong(velocity->x) + arc_absLong(velocity->y);
    if (!shotSize)
        return 1;

    /* Scale both velocities down to words. A much faster target is shifted by `larger` more. */
    ArcU16 unit = excessBits(shotSize);
    ArcU16 larger = excessBits((arc_absLong(motionX) | arc_absLong(motionY)) >> unit);
    ArcS16 shotX = (ArcS16)shrink(velocity->x, unit);
    ArcS16 shotY = (ArcS16)shrink(velocity->y, unit);
    ArcS16 targetX = (ArcS16)shrink(motionX, (ArcU16)(unit + larger));
    ArcS16 targetY = (ArcS16)shrink(motionY, (ArcU16)(unit + larger));

    /* A target as fast as the shot, to within rounding, can be caught only if it comes nearer. */
    ArcU32 square = (ArcU32)dot(shotX, shotY, shotX, shotY);
    if ((larger || (ArcU32)dot(targetX, targetY, targetX, targetY) >= square - (square >> 8)) &&
        dot(shotX, shotY, targetX, targetY) >= 0)
        return 0;
    ArcS32 across = dot(shotX, (ArcS16)-shotY, targetY, targetX);
    if (arc_absLong(across) > square >> larger)
        return 0;
    if (!across)
        return 1;

    ArcU16 turn = ratio(arc_absLong(across) << larger, square);
    ArcS16 cosine = (ArcS16)cosineOf(turn);
    ArcS16 sine = (ArcS16)arc_withSign(turn, across);
    velocity->x = shrink(dot(shotX, (ArcS16)-shotY, cosine, sine), (ArcU16)(ONE_SHIFT - unit));
    velocity->y = shrink(dot(shotY, shotX, cosine, sine), (ArcU16)(ONE_SHIFT - unit));
    ArcAngle angle =
        ARC_angleTo((ArcS16)shrink(velocity->x, unit), (ArcS16)shrink(velocity->y, unit));
    velocity->heading = arc_headingOfAngle((ArcU16)angle, aim->table.headings);
    return 1;
}

/* ---- Throws ---- */

/* The pixel, along one axis, that a target is on after `frames`. */
ARC_INLINE ArcS32 foresee(ArcS16 now, ArcS32 velocity, ArcU16 frames)
{
    ArcU32 speed = arc_absLong(velocity);
    ArcU32 pixels = (arc_mulu((ArcU16)speed, frames) + 0x8000U) >> 16;
    return now + arc_withSign(arc_mulu(frames, (ArcU16)(speed >> 16)) + pixels, velocity);
}

ArcBool ARC_leadThrow(ArcS16 dx, ArcS16 dy, const ArcVelocity *motion, ArcU16 frames, ArcS16 height,
                      ArcThrow *solved)
{
    if (frames <= ARC_LONGEST_THROW) {
        ArcS32 x = foresee(dx, motion->x, frames);
        ArcS32 y = foresee(dy, motion->y, frames);
        if (x == (ArcS16)x && y == (ArcS16)y)
            return ARC_solveThrow((ArcS16)x, (ArcS16)y, frames, height, solved);
    }
    ARC_solveThrow(dx, dy, frames, height, solved);
    return 0;
}

ARC_INLINE ArcS16 withinWord(ArcS32 value)
{
    return (ArcS16)(value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value);
}

/* A guess at a lob's frames, and by how many it is short of the table's time to where the target
 * then is. */
typedef struct {
    ArcS16 frames, lack;
} ArcGuess;

/* Where the line through two guesses lacks nothing. If that is not between `tooFew` and `tooMany`
 * frames, it is the table's own time, or failing that the middle. */
ARC_INLINE ArcS16 guessAgain(ArcGuess older, ArcGuess newer, ArcS16 tooFew, ArcS16 tooMany)
{
    ArcS16 gain = (ArcS16)(older.lack - newer.lack);
    ArcS32 next;
    if (gain) {
        ArcS32 span = arc_muls(newer.lack, (ArcS16)(newer.frames - older.frames));
        ArcU32 change = arc_divideToNearest(arc_absLong(span), arc_abs(gain));
        next = newer.frames + arc_withSign(change, gain < 0 ? -span : span);
        if (next > tooFew && next < tooMany)
            return (ArcS16)next;
    }
    next = newer.frames + newer.lack;
    return (ArcS16)(next > tooFew && next < tooMany ? next : (tooFew + tooMany) >> 1);
}

/* Searches for a flight time that is within a frame of the table's time to where the target will
 * then be. There always is one, because the table's time stops growing at the edge of its reach.
 * `timeNow` is the table's time to dx, dy. */
static ArcBool meet(const ArcLob *lob, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion,
                    ArcS16 timeNow, ArcS16 firstGuess, ArcThrow *solved)
{
    ArcS16 tooFew = 0, tooMany = LONGEST_LOB + 1;
    ArcGuess older = {0, timeNow};
    ArcGuess guess = {firstGuess, 0};
    for (ArcU16 tries = 0; tries < MOST_TRIES; tries++) {
        ArcU16 frames = (ArcU16)guess.frames;
        ArcS16 x = withinWord(foresee(dx, motion->x, frames));
        ArcS16 y = withinWord(foresee(dy, motion->y, frames));
        ARC_solveLob(lob, x, y, ARC_FALL_SHORT, solved);
        guess.lack = (ArcS16)((ArcS16)solved->frames - guess.frames);
        if (guess.lack > 0)
            tooFew = guess.frames;
        else
            tooMany = guess.frames;
        if (arc_abs(guess.lack) <= 1 || tooMany - tooFew <= 1) {
            if (guess.lack)
                arc_stretchThrow(solved, frames);
            return solved->dx == x && solved->dy == y;
        }
        ArcS16 next = guessAgain(older, guess, tooFew, tooMany);
        older = guess;
        guess.frames = next;
    }
    return 0;
}

/* Roughly the frame on which a target comes nearest, or 0 for one that does not come nearer. */
static ArcS16 nearestFrame(ArcS16 dx, ArcS16 dy, const ArcVelocity *motion)
{
    ArcU16 excess = excessBits(arc_absLong(motion->x) | arc_absLong(motion->y));
    ArcS16 x = (ArcS16)shrink(motion->x, (ArcU16)(excess + 8));
    ArcS16 y = (ArcS16)shrink(motion->y, (ArcU16)(excess + 8));
    ArcS32 nearing = -dot(dx, dy, x, y);
    if (nearing <= 0)
        return 0;
    ArcU32 frame = arc_divLong((ArcU32)nearing << 8, (ArcU16)dot(x, y, x, y)) >> excess;
    return (ArcS16)(frame < LONGEST_LOB ? frame + 1 : LONGEST_LOB);
}

ArcBool ARC_leadLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, const ArcVelocity *motion,
                    ArcThrow *solved)
{
    if (!ARC_solveLob(lob, dx, dy, ARC_FALL_SHORT, solved))
        return 0;
    ArcS16 timeNow = (ArcS16)solved->frames;
    if (meet(lob, dx, dy, motion, timeNow, timeNow, solved))
        return 1;
    /* A target that outruns the lob may have gone by before that first guess. */
    ArcS16 nearest = nearestFrame(dx, dy, motion);
    if (nearest && meet(lob, dx, dy, motion, timeNow, nearest, solved))
        return 1;
    ARC_solveLob(lob, dx, dy, ARC_FALL_SHORT, solved);
    return 0;
}
