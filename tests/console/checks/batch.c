/* The batch loops, on random arrays. A model says what each bullet should do. The runner also
 * builds this for the host, where the loops are their C specification, and the two hashes must
 * agree. */
#include "console.h"

#include "arcbake_batch.h"

enum { MOST = 90, PAIRS = 12, CORNER = 128, UNTOUCHED = 0x5A5A };
typedef enum { MOVERS, PIXEL_RIDERS, FIX16_RIDERS } sort;

/* Each has a field of the game's own. */
static struct mover {
    ArcMover core;
    ArcU16 own[3];
} movers[MOST];
static struct rider {
    ArcRider core;
    ArcU16 own;
} riders[MOST];

static ArcS16 pairs[PAIRS][2];
static ArcBatch batch;
static ArcBatchSprite table[81];
static ArcEvent events[MOST];

static ArcU16 width, height, margin, used;
static ArcS16 camera_x, camera_y;
static ArcBox watched;

/* What the model expects of each bullet after a step. */
static struct fate {
    const void *bullet;
    ArcS16 x, y;
    ArcU16 attribute;
    ArcBool is_at_end;
} fates[MOST];

static ArcS16 plus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)((ArcU16)a + (ArcU16)b);
}

/* Often right on an edge of the view. */
static ArcS16 random_place(ArcS16 camera, ArcU16 extent)
{
    ArcS16 edge = (ArcS16)(random_below(2) ? extent : 0U - margin);
    return plus(camera, (ArcS16)(random_below(4) ? random_between(-40, (ArcS16)(extent + 20))
                                                 : edge + random_between(-2, 1)));
}

static ArcS32 random_fine(ArcS16 pixel)
{
    return (ArcS32)arc_joinWords((ArcU16)pixel, random_below(0xFFFF));
}

static void scatter(sort kind)
{
    for (ArcU16 i = 0; i < PAIRS; i++)
        for (ArcU16 axis = 0; axis < 2; axis++)
            pairs[i][axis] = (ArcS16)(kind == PIXEL_RIDERS ? random_between(-3, 3)
                                      : random_below(9)    ? random_between(-200, 200)
                                                           : random_between(32728, 32767));
    struct rider *rider = riders;
    for (struct mover *mover = movers; mover != movers + MOST; mover++, rider++) {
        rider->core.x = random_place(camera_x, width);
        rider->core.y = random_place(camera_y, height);
        rider->core.framesLeft = random_below(5);
        rider->core.next = pairs[1 + random_below(PAIRS - 6)];
        mover->core.x = random_fine(rider->core.x);
        mover->core.y = random_fine(rider->core.y);
        mover->core.vx = random_fine(random_between(-2, 1));
        mover->core.vy = random_fine(random_between(-2, 1));
        rider->core.attribute = mover->core.attribute = random_below(0xFFFF);
        rider->own = mover->own[0] = UNTOUCHED;
    }
}

static void foretell(sort kind)
{
    const struct mover *mover = movers;
    const struct rider *rider = riders;
    for (struct fate *fate = fates; fate != fates + MOST; fate++, mover++, rider++) {
        fate->attribute = mover->core.attribute;
        fate->is_at_end = kind != MOVERS && !rider->core.framesLeft;
        if (kind == MOVERS) {
            fate->bullet = mover;
            fate->x = (ArcS16)(((ArcU32)mover->core.x + (ArcU32)mover->core.vx) >> 16);
            fate->y = (ArcS16)(((ArcU32)mover->core.y + (ArcU32)mover->core.vy) >> 16);
            continue;
        }
        const ArcS16 *pair = fate->is_at_end ? rider->core.next - 2 : rider->core.next;
        ArcBool is_fine = kind == FIX16_RIDERS;
        fate->bullet = rider;
        fate->x = plus(rider->core.x, (ArcS16)(is_fine ? (pair[0] + 32L) >> 6 : pair[0]));
        fate->y = plus(rider->core.y, (ArcS16)(is_fine ? (pair[1] + 32L) >> 6 : pair[1]));
    }
}

static ArcBool is_within(ArcS16 pixel, ArcS16 start, ArcU16 length)
{
    return (ArcU16)((ArcU16)pixel - (ArcU16)start) < length;
}

static void check_entry(const struct fate *fate)
{
    const ArcBatchSprite *sprite = &table[(ArcS16)used++];
    CHECK(sprite->x == (ArcU16)((ArcU16)fate->x - (ArcU16)camera_x + CORNER));
    CHECK(sprite->y == (ArcU16)((ArcU16)fate->y - (ArcU16)camera_y + CORNER));
    CHECK(sprite->size == batch.size && sprite->link == used);
    CHECK(sprite->attribute == (ArcU16)(fate->attribute + batch.picture));
    mix_into_hash(arc_joinWords(sprite->x, sprite->y));
}

static ArcS16 run_loop(sort kind, ArcU16 count)
{
    if (kind == MOVERS)
        return ARC_stepMovers(&batch, movers, count, events);
    if (kind == PIXEL_RIDERS)
        return ARC_stepPixelRiders(&batch, riders, count, events);
    return ARC_stepFix16Riders(&batch, riders, count, events);
}

static void step(sort kind, ArcU16 count)
{
    foretell(kind);
    batch.size = random_below(16);
    batch.picture = random_below(0xFFFF);
    ArcS16 left = run_loop(kind, count);
    const ArcEvent *event = events;
    for (const struct fate *fate = fates; count--; fate++) {
        ArcBool shows =
            !fate->is_at_end &&
            is_within(fate->x, plus(camera_x, (ArcS16)-margin), (ArcU16)(width + margin)) &&
            is_within(fate->y, plus(camera_y, (ArcS16)-margin), (ArcU16)(height + margin));
        if (shows && used < (width == 256 ? 64 : 80))
            check_entry(fate);
        if (shows && !(is_within(fate->x, watched.x, watched.width) &&
                       is_within(fate->y, watched.y, watched.height)))
            continue;
        CHECK(left-- > 0 && event->bullet == fate->bullet);
        CHECK(event->x == fate->x && event->y == fate->y);
        CHECK(event->what == (fate->is_at_end ? ARC_AT_END : shows ? ARC_NEAR : ARC_OUTSIDE));
        mix_into_hash(event++->what);
    }
    CHECK(!left && batch.used == used);
}

/* An engine's sprites, and then two arrays. */
static void play_frame(sort kind)
{
    used = (ArcU16)(1 + random_below(random_below(4) ? 10 : 80));
    for (ArcU16 i = 0; i < 81; i++) {
        table[i].y = UNTOUCHED;
        table[i].link = (ArcU8)(i + 1 == used ? 0 : i + 1);
    }
    ARC_beginBatch(&batch, camera_x, camera_y);
    watched.x = plus(random_place(camera_x, width), -30);
    watched.y = plus(random_place(camera_y, height), -30);
    watched.width = random_below(120);
    watched.height = random_below(4) ? random_below(120) : 0;
    if (watched.height)
        ARC_watchArea(&batch, watched.x, watched.y, watched.width, watched.height);
    step(kind, random_below(4) ? random_below(MOST + 1) : random_below(2));
    step(kind == MOVERS ? PIXEL_RIDERS : MOVERS, random_below(9));
    CHECK(ARC_endBatch(&batch) == used && table[(ArcS16)used].y == UNTOUCHED);
    for (ArcU16 i = 0; i < used; i++)
        CHECK(table[i].link == (i + 1 == used ? 0 : i + 1));
}

int main(void)
{
    for (ArcU16 round = 0; round < 300; round++) {
        set_check_case(round);
        width = round & 1 ? 256 : 320;
        height = round & 2 ? 240 : 224;
        margin = random_below(32);
        camera_x = (ArcS16)(random_below(8) ? random_below(0xFFFF) : 32700);
        camera_y = (ArcS16)(random_below(8) ? random_below(0xFFFF) : 32700);
        ARC_initBatch(&batch, table, width, height, margin);
        sort kind = (sort)random_below(3);
        scatter(kind);
        for (ArcU16 left = 3; left; left--)
            play_frame(kind);
        CHECK(movers[1].own[0] == UNTOUCHED && riders[1].own == UNTOUCHED);
    }
    return finish_checks();
}
