/* Solving a throw: take its time and lift, from a lob table or from the game, and then find the
 * velocity and gravity that fly that parabola. */
#include "throw.h"
#include "../core/math.h"
#include "../core/tables.h"

#define CELL_SHIFT 3 /* distances are scaled so that a cell is 8 wide */
#define CELL (1 << CELL_SHIFT)
#define UNIT_SHIFT 2          /* times and lifts are stored in quarters */
#define LONGEST_QUICK_LOB 400 /* frames; a longer lob needs throwExactly to land */

typedef struct {
    ArcS16 time, lift;
} ArcLobNode;

/* value * numerator / denominator, to nearest, where the result is no larger than the value. */
static ArcU16 scale(ArcU16 value, ArcU16 numerator, ArcU16 denominator)
{
    return arc_divide(arc_multiply(value, numerator) + (denominator >> 1), denominator);
}

/* Scales dx, dy down onto the edge of the reach. */
static ArcPoint shorten(const ArcLob *lob, ArcS16 dx, ArcS16 dy)
{
    ArcU16 acrossX = arc_magnitude(dx);
    ArcU16 acrossY = arc_magnitude(dy);
    if (arc_multiply(acrossX, lob->reachY) > arc_multiply(acrossY, lob->reachX)) {
        acrossY = scale(acrossY, lob->reachX, acrossX);
        acrossX = lob->reachX;
    } else {
        acrossX = scale(acrossX, lob->reachY, acrossY);
        acrossY = lob->reachY;
    }
    ArcPoint shortened;
    shortened.x = (ArcS16)(dx < 0 ? -acrossX : acrossX);
    shortened.y = (ArcS16)(dy < 0 ? -acrossY : acrossY);
    return shortened;
}

static ArcU32 readNode(const ArcLob *lob, ArcU16 column, ArcU16 row)
{
    ArcAddress nodes = (ArcAddress)arc_follow(&lob->table, lob->table.values);
    const ArcLobNode *node =
        (const ArcLobNode *)(nodes + ((arc_multiply(row, lob->columns) + column) << 2));
    return (ArcU32)(ArcU16)node->time << 16 | (ArcU16)node->lift;
}

/* Interpolates both values as one long, from a corner of a cell along the two sides that meet
 * there. Far out, lift curves along the throw, so a cell is cut across it; in the first cell it
 * curves around the origin, so that cell is cut the other way. */
static ArcLobNode sample(const ArcLob *lob, ArcU16 acrossX, ArcU16 acrossY)
{
    ArcU16 column = acrossX >> lob->shift;
    ArcU16 row = acrossY >> lob->shift;
    ArcU16 across = (ArcU16)(acrossX << (CELL_SHIFT - lob->shift)) & (CELL - 1);
    ArcU16 down = (ArcU16)(acrossY << (CELL_SHIFT - lob->shift)) & (CELL - 1);
    ArcBool right = column || row ? across + down > CELL : across > down;
    ArcBool below = column || row ? right : !right;
    ArcU32 from = readNode(lob, (ArcU16)(column + right), (ArcU16)(row + below));
    ArcU32 sideways = readNode(lob, (ArcU16)(column + !right), (ArcU16)(row + below));
    ArcU32 upOrDown = readNode(lob, (ArcU16)(column + right), (ArcU16)(row + !below));
    ArcU32 rise = arc_times(sideways - from, right ? (ArcU16)(CELL - across) : across) +
                  arc_times(upOrDown - from, below ? (ArcU16)(CELL - down) : down);
    ArcLobNode node;
    node.time = (ArcS16)((ArcU16)(from >> 16) + (ArcU16)((ArcS16)(rise >> 16) >> CELL_SHIFT));
    node.lift = (ArcS16)((ArcU16)from + (ArcU16)((ArcS16)rise >> CELL_SHIFT));
    return node;
}

static ArcS16 atMostLargest(ArcU32 value)
{
    return (ArcS16)(value < 0x7FFFU ? value : 0x7FFFU);
}

/* Gravity is 8 lift / frames^2, and the first step up is 4 lift / frames less half of it. Both
 * come from reciprocals of 13 to 15 bits. */
static void throwQuickly(ArcThrow *solved, ArcS16 lift)
{
    ArcU16 frames = solved->frames;
    ArcU16 shift = 0;
    while (frames > 4U << shift)
        shift++;
    ArcS16 overFrames =
        atMostLargest(arc_divideLong(((ArcU32)1 << (16 + shift)) + (frames >> 1), frames));
    ArcS16 overSquare = atMostLargest(
        arc_divideLong(arc_divideLong((ArcU32)1 << (16 + 2 * shift), frames) * 2, frames));
    ArcS32 gravity = arc_multiplySigned(overSquare, lift);
    if (shift)
        gravity = ((gravity >> (2 * shift - 1)) + 1) >> 1;
    solved->gravity = gravity;
    solved->velocityX = arc_multiplySigned(overFrames, solved->dx) >> shift;
    solved->velocityY =
        (arc_multiplySigned(overFrames, (ArcS16)(solved->dy - lift)) >> shift) - (gravity >> 1);
}

/* Finds the velocity that reaches the throw's dx, dy in its frames, of which it has some. Over a
 * long flight the gravity's last bit adds up to pixels. So the throw takes back exactly what
 * gravity will add, and the rounding moves the lift a little instead of the landing. */
ARC_INLINE void throwUnder(ArcThrow *solved, ArcS32 gravity)
{
    ArcU16 frames = solved->frames;
    ArcU32 meanGain = (ArcU32)((ArcS32)arc_times((ArcU32)gravity, (ArcU16)(frames + 1)) / 2);
    solved->gravity = gravity;
    solved->velocityX = arc_pace(solved->dx, frames);
    solved->velocityY = (ArcS32)((ArcU32)arc_pace(solved->dy, frames) - meanGain);
}

void arc_stretchThrow(ArcThrow *solved, ArcU16 frames)
{
    solved->frames = frames;
    throwUnder(solved, solved->gravity);
}

/* Gravity is 8 lift / frames^2, which is one division when that square fits a word. */
ARC_INLINE void throwExactly(ArcThrow *solved, ArcS16 lift)
{
    ArcU16 frames = solved->frames;
    ArcU32 fineLift = (ArcU32)arc_magnitude(lift) << 16;
    ArcU32 gravity = frames <= 0xFF
                         ? arc_divideToNearest(fineLift * 2, (ArcU16)arc_multiply(frames, frames))
                         : arc_divideToNearest(arc_divideToNearest(fineLift, frames) * 2, frames);
    throwUnder(solved, arc_signed(gravity, lift));
}

/* A flight of one frame is one step onto the target. */
static void throwAtOnce(ArcThrow *solved, ArcS16 lift)
{
    solved->frames = 1;
    solved->gravity = arc_toFine(lift) * 2;
    solved->velocityX = arc_toFine(solved->dx);
    solved->velocityY = (ArcS32)((ArcU32)arc_toFine(solved->dy) - (ArcU32)solved->gravity);
}

ArcBool arc_solveLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, ArcBeyond beyond, ArcThrow *solved)
{
    if (!lob || lob->table.tag != ARC_TAG_LOB)
        return 0;
    lob = (const ArcLob *)arc_forRegion(&lob->table);
    solved->dx = dx;
    solved->dy = dy;
    if (arc_magnitude(solved->dx) > lob->reachX || arc_magnitude(solved->dy) > lob->reachY) {
        if (beyond == ARC_REFUSE)
            return 0;
        ArcPoint shortened = shorten(lob, solved->dx, solved->dy);
        solved->dx = shortened.x;
        solved->dy = shortened.y;
    }
    ArcLobNode node = sample(lob, arc_magnitude(solved->dx), arc_magnitude(solved->dy));
    solved->frames = (ArcU16)((ArcU16)node.time + (1 << UNIT_SHIFT) - 1) >> UNIT_SHIFT;
    if (solved->frames <= 1)
        throwAtOnce(solved, node.lift);
    else if (solved->frames <= LONGEST_QUICK_LOB)
        throwQuickly(solved, node.lift);
    else
        throwExactly(solved, node.lift);
    return 1;
}

static ArcBool refuse(ArcThrow *solved)
{
    solved->velocityX = solved->velocityY = solved->gravity = 0;
    solved->frames = 0;
    solved->dx = solved->dy = 0;
    return 0;
}

ArcBool ARC_solveThrow(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height, ArcThrow *solved)
{
    if (!frames || frames > ARC_LONGEST_THROW || arc_magnitude(height) > ARC_LONGEST_THROW)
        return refuse(solved);
    solved->dx = dx;
    solved->dy = dy;
    solved->frames = frames;
    if (frames == 1)
        throwAtOnce(solved, 0); /* no frame shows the height, and its velocity might not fit */
    else
        throwExactly(solved, (ArcS16)(height * (1 << UNIT_SHIFT)));
    return 1;
}

/* A throw to the left is solved to the right, since throwQuickly rounds down. */
ArcBool ARC_solveLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, ArcBeyond beyond, ArcThrow *solved)
{
    if (!arc_solveLob(lob, atMostLargest(arc_magnitude(dx)), dy, beyond, solved))
        return refuse(solved);
    if (dx < 0) {
        solved->velocityX = -solved->velocityX;
        solved->dx = (ArcS16)-solved->dx;
    }
    return 1;
}
