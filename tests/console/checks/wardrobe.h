/* Looks of every sort, paths with headings to turn them, and which picture each should show. */
#ifndef WARDROBE_H
#define WARDROBE_H

#include "console.h"

/* The address of an array's item. A plain index might take libgcc's multiplication. */
#define AT(array, index)                                                                           \
    ((__typeof__(&(array)[0]))((ArcAddress)(array) + arc_mulu(index, sizeof((array)[0]))))

enum { FIRST_PICTURE = 0x4100, WINDING_FRAMES = 150, WHIRL_FRAMES = 40 };

/* Every table of attributes counts up from FIRST_PICTURE. */
static union {
    ArcU16 of1[1], of2[2], of3[3], of7[7], of8[8], of16[16], of32[32], of256[256];
    ArcU16 of3x8[3][8], of32x8[32][8], of5x16[5][16], of8x32[8][32];
} numbered;

/* Pictures, and the numbers that they were made from. */
typedef struct {
    ArcPictures pictures;
    ArcU16 frames, turns, period;
    ArcTiming timing;
} reel;

#define TURNING(turns) ARC_TURNING(numbered.of##turns), 1, turns, 1, ARC_ONCE
#define ANIMATED(frames, period, timing)                                                           \
    ARC_ANIMATION(numbered.of##frames, period, timing), frames, 1, period, timing
#define BOTH(frames, turns, period, timing)                                                        \
    ARC_TURNING_ANIMATION(numbered.of##frames##x##turns, period, timing), frames, turns, period,   \
        timing

enum { TURNING_REELS = 3, REEL_COUNT = 20 };

static const reel REELS[REEL_COUNT] = {
    {TURNING(8)},
    {TURNING(16)},
    {TURNING(32)},
    {ANIMATED(7, 3, ARC_IN_STEP)},
    {ANIMATED(3, 1, ARC_IN_STEP)},
    {ANIMATED(256, 255, ARC_IN_STEP)},
    {ANIMATED(256, 1, ARC_IN_STEP)},
    {ANIMATED(1, 5, ARC_IN_STEP)},
    {ANIMATED(7, 5, ARC_BY_AGE)},
    {ANIMATED(2, 255, ARC_BY_AGE)},
    {ANIMATED(256, 1, ARC_BY_AGE)},
    {ANIMATED(3, 4, ARC_ONCE)},
    {ANIMATED(2, 255, ARC_ONCE)},
    {ANIMATED(256, 1, ARC_ONCE)},
    {BOTH(3, 8, 7, ARC_IN_STEP)},
    {BOTH(8, 32, 1, ARC_IN_STEP)},
    {BOTH(5, 16, 40, ARC_BY_AGE)},
    {BOTH(32, 8, 2, ARC_BY_AGE)},
    {BOTH(5, 16, 1, ARC_ONCE)},
    {BOTH(8, 32, 3, ARC_ONCE)},
};

typedef struct {
    const reel *reel; /* null for a fixed attribute */
    ArcU16 attribute, size;
    ArcS16 anchor_x, anchor_y;
} outfit;

/* Gives an outfit a size below `sizes`, and any anchor and attribute. */
static void choose_outfit(outfit *worn, const reel *pictures, ArcU16 sizes)
{
    ArcS16 reach = random_below(16) ? 20 : 128;
    worn->reel = pictures;
    worn->attribute = random_below(0xFFFF);
    worn->size = random_below(sizes);
    worn->anchor_x = random_between((ArcS16)-reach, (ArcS16)(reach - 1));
    worn->anchor_y = random_between((ArcS16)-reach, (ArcS16)(reach - 1));
}

static ArcLook look_of(const outfit *worn)
{
    ArcU16 width = (ArcU16)((worn->size >> 2) + 1);
    ArcU16 height = (ArcU16)((worn->size & 3) + 1);
    if (!worn->reel)
        return (ArcLook)ARC_LOOK(width, height, worn->attribute, worn->anchor_x, worn->anchor_y);
    return (ArcLook)ARC_PICTURED_LOOK(width, height, &worn->reel->pictures, worn->anchor_x,
                                      worn->anchor_y, 0, 0, 8 * width, 8 * height);
}

/* The frame of an animation that has been worn for `age` of a pool's `updates`. */
static ArcU16 frame_of(const reel *shown, ArcU32 updates, ArcU32 age)
{
    ArcU32 steps = arc_divLong(shown->timing == ARC_IN_STEP ? updates : age, shown->period);
    if (shown->timing == ARC_ONCE && steps >= shown->frames)
        return (ArcU16)(shown->frames - 1);
    return arc_remainder(steps, shown->frames);
}

/* ---- Directions. An angle counts 32 to the circle, clockwise from the right. ---- */

static ArcU16 angle_of(ArcU16 step, ArcU16 steps)
{
    return arc_divide((ArcU32)step << 5, steps);
}

static ArcU16 mirrored(ArcU16 angle, ArcU16 flip)
{
    if (flip & ARC_FLIP_X)
        angle = (ArcU16)(48 - angle);
    return (ArcU16)(flip & ARC_FLIP_Y ? 64 - angle : angle) & 31;
}

static ArcU16 angle_between(ArcU16 a, ArcU16 b)
{
    ArcU16 clockwise = (ArcU16)(a - b) & 31;
    return clockwise > 16 ? (ArcU16)(32 - clockwise) : clockwise;
}

/* Whether no turn is nearer to an angle. If `strictly`, of two that are as near it is the steeper.
 */
ARC_INLINE ArcBool is_nearest(ArcU16 turn, ArcU16 turns, ArcU16 angle, ArcBool strictly)
{
    ArcU16 faced = angle_of(turn, turns);
    ArcU16 twice_off = (ArcU16)(2 * angle_between(faced, angle));
    if (twice_off != angle_of(1, turns))
        return twice_off < angle_of(1, turns);
    return !strictly || angle_between(faced & 15, 8) < angle_between(angle & 15, 8);
}

static ArcS16 cosine(ArcU16 angle)
{
    static const ArcS16 QUARTER[] = {16384, 16069, 15137, 13623, 11585, 9102, 6270, 3196, 0};
    ArcU16 off = angle_between(angle, 0);
    return (ArcS16)(off <= 8 ? QUARTER[off] : -QUARTER[16 - off]);
}

static ArcS32 along(ArcS32 x, ArcS32 y, ArcU16 angle)
{
    return arc_muls((ArcS16)x, cosine(angle)) + arc_muls((ArcS16)y, cosine((ArcU16)(angle - 8)));
}

/* Whether a velocity goes further along a turn than along its neighbors, to 0.2 degrees. */
static ArcBool faces(ArcU16 turn, ArcU16 turns, ArcS32 x, ArcS32 y)
{
    if (!x && !y)
        return turn == 0;
    for (; (arc_absLong(x) | arc_absLong(y)) < 0x4000; y += y)
        x += x;
    for (; (arc_absLong(x) | arc_absLong(y)) >= 0x4000; y >>= 1)
        x >>= 1;
    ArcU16 faced = angle_of(turn, turns);
    ArcS32 best = along(x, y, faced) + (ArcS32)0x10000;
    return best >= along(x, y, (ArcU16)(faced + angle_of(1, turns))) &&
           best >= along(x, y, (ArcU16)(faced - angle_of(1, turns)));
}

/* ---- Paths. They have no, 8, 16 and 32 headings, in pixels and in fix16, with y down and up.
 * Their headings owe nothing to their course: they take every value, jump about, and hold for long.
 */

enum { WINDING_COUNT = 16 };

typedef struct {
    ArcPath path;
    ArcS16 pairs[WINDING_FRAMES + 1][2];
    ArcU8 headings[WINDING_FRAMES + 1];
} winding;

static winding windings[WINDING_COUNT];

static void make_winding(winding *made, ArcU16 sort)
{
    ArcU8 count = (ArcU8)(sort & 3 ? 4 << (sort & 3) : 0);
    ArcS16 stride = sort & 4 ? 200 : 3;
    ArcU16 held_until = (ArcU16)(WHIRL_FRAMES + random_between(31, 70));
    made->path.table.tag = sort & 4 ? ARC_TAG_FIX16 : ARC_TAG_PIXEL;
    made->path.table.flags = sort & 8 ? ARC_TABLE_Y_UP : 0;
    *(ArcOddByte *)&made->path.table.headings = (ArcU8)count;
    made->path.table.values = made->pairs;
    made->path.turns = count ? made->headings : 0;
    made->path.frames = WINDING_FRAMES;
    ArcS16 x = 0;
    ArcS16 y = 0;
    ArcU16 heading = 0;
    for (ArcU16 i = 1; i <= WINDING_FRAMES; i++) {
        made->pairs[i][0] = x = (ArcS16)(x + random_between((ArcS16)-stride, stride));
        made->pairs[i][1] = y = (ArcS16)(y + random_between((ArcS16)-stride, stride));
        if (i <= WHIRL_FRAMES || i == WINDING_FRAMES)
            heading = (ArcU16)(heading + 3);
        else if (i > held_until && !random_below(4))
            heading = random_below(32);
        made->headings[i] = (ArcU8)(heading & (count - 1U));
    }
}

static void fill_wardrobe(void)
{
    for (ArcU16 i = 0; i < 256; i++)
        numbered.of256[i] = (ArcU16)(FIRST_PICTURE + i);
    for (ArcU16 sort = 0; sort < WINDING_COUNT; sort++)
        make_winding(AT(windings, sort), sort);
}

#endif
