/* The loops over a game's arrays, on random bullets. A model says what each bullet should do. The
 * runner also builds this for the host, where the loops are their C specification, and the two
 * hashes must agree. */
#if defined(__m68k__) && !defined(__clang__) && __SIZEOF_SIZE_T__ == 2
#pragma GCC optimize("no-tree-slsr") /* under -mshort, gcc 12 crashes on the model */
#endif

#include "console.h"

#include "arcbake_batch.h"

enum { MOST = 90, FEW = 8, PAIRS = 16, CORNER = 128, UNTOUCHED = 0x5A5A };
typedef enum { MOVERS, SHOTS, PIXEL_RIDERS, FIX16_RIDERS, TABLE_RIDERS, SORTS } sort;

/* Each has a field of the game's own. */
static struct mover {
    ArcMover core;
    ArcU16 own[3];
} movers[MOST];
static struct shot {
    ArcShot core;
    ArcU16 own;
} shots[MOST];
static struct rider {
    ArcRider core;
    ArcU16 own;
} riders[MOST];
static struct table_rider {
    ArcTableRider core;
    ArcU16 own;
} table_riders[MOST];

static ArcS16 pixels[PAIRS][2], fix16s[PAIRS][2];
static signed char steps[PAIRS][2];
static ArcBatch batch;
static ArcBatchSprite table[81];
static ArcEvent events[MOST];
static struct {
    ArcEvent events[FEW];
    ArcU16 next_variable;
} few;

static ArcU16 width, height, margin, used;
static ArcS16 camera_x, camera_y;
static ArcBox watched;

/* The model's own state of each bullet. */
static struct fate {
    const void *bullet;
    ArcShot flight;
    ArcS16 start[2], place[2];
    ArcU16 frame, frames, number, mirror;
    ArcBool is_at_end, lands, may_leave;
} fates[MOST];

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)(a + b);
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

static void fill_tables(void)
{
    for (ArcU16 i = 1; i < PAIRS; i++)
        for (ArcU16 axis = 0; axis < 2; axis++) {
            pixels[i][axis] = random_between(-3, 3);
            steps[i][axis] = (signed char)(random_below(9) ? random_between(-3, 3) : -128);
            fix16s[i][axis] = (ArcS16)(!random_below(9)  ? random_between(32728, 32767)
                                       : random_below(3) ? random_between(-200, 200)
                                                         : 32 * random_between(-5, 5));
        }
}

static void scatter_flights(sort kind)
{
    struct mover *mover = movers;
    struct shot *shot = shots;
    for (struct fate *fate = fates; fate != fates + MOST; fate++, mover++, shot++) {
        ArcShot *flight = &fate->flight;
        flight->x = mover->core.x = random_fine(fate->start[0]);
        flight->y = mover->core.y = random_fine(fate->start[1]);
        flight->vx = mover->core.vx = random_fine(random_between(-2, 1));
        flight->vy = mover->core.vy = random_fine(random_between(-2, 1));
        flight->gravity = kind == SHOTS ? random_fine(random_between(-1, 0)) : 0;
        flight->framesLeft = kind == SHOTS ? random_below(5) : 0;
        shot->core.x = flight->x, shot->core.y = flight->y;
        shot->core.vx = flight->vx, shot->core.vy = flight->vy;
        shot->core.gravity = flight->gravity, shot->core.framesLeft = flight->framesLeft;
        shot->core.attribute = mover->core.attribute = flight->attribute;
        fate->bullet = kind == SHOTS ? (void *)shot : (void *)mover;
    }
}

static void scatter_riders(sort kind)
{
    static const ArcU16 NUMBERS[] = {ARC_RIDE_PIXELS, ARC_RIDE_FIX16, ARC_RIDE_BYTE_STEPS};
    static const void *const SECONDS[] = {pixels[1], fix16s[1], steps[1]};
    struct rider *rider = riders;
    struct table_rider *other = table_riders;
    for (struct fate *fate = fates; fate != fates + MOST; fate++, rider++, other++) {
        ArcU16 which = kind == TABLE_RIDERS ? random_below(3) : kind == FIX16_RIDERS;
        fate->number = NUMBERS[which];
        fate->mirror = kind == TABLE_RIDERS ? random_below(4) : 0;
        fate->frames = random_below(5);
        ArcRide ride = {SECONDS[which], fate->frames, fate->number};
        ARC_startRider(&other->core, &ride, fate->start[0], fate->start[1], fate->flight.attribute,
                       fate->mirror);
        rider->core.framesLeft = fate->frames;
        rider->core.next = (const short *)ride.second;
        rider->core.x = fate->start[0];
        rider->core.y = fate->start[1];
        rider->core.attribute = fate->flight.attribute;
        fate->bullet = kind == TABLE_RIDERS ? (void *)other : (void *)rider;
    }
}

static void scatter(sort kind)
{
    fill_tables();
    for (struct fate *fate = fates; fate != fates + MOST; fate++) {
        fate->place[0] = fate->start[0] = random_place(camera_x, width);
        fate->place[1] = fate->start[1] = random_place(camera_y, height);
        fate->flight.attribute = random_below(0xFFFF);
        fate->frame = fate->is_at_end = fate->lands = 0;
        fate->may_leave = kind == TABLE_RIDERS;
    }
    if (kind <= SHOTS)
        scatter_flights(kind);
    else
        scatter_riders(kind);
}

static ArcS32 offset_of(const struct fate *fate, ArcU16 axis)
{
    if (fate->number == ARC_RIDE_PIXELS)
        return pixels[fate->frame][axis];
    if (fate->number == ARC_RIDE_FIX16)
        return (fix16s[fate->frame][axis] + (ArcS32)32) >> 6;
    ArcS32 sum = 0;
    for (ArcU16 frame = 1; frame <= fate->frame; frame++)
        sum += steps[frame][axis];
    return sum;
}

static void foretell(sort kind, struct fate *fate)
{
    if (kind <= SHOTS) {
        fate->lands = ARC_stepShot(&fate->flight);
        fate->may_leave = fate->flight.framesLeft != 0;
        fate->place[0] = ARC_getShotX(&fate->flight);
        fate->place[1] = ARC_getShotY(&fate->flight);
        return;
    }
    fate->is_at_end = fate->frame == fate->frames;
    if (!fate->is_at_end)
        fate->frame++;
    for (ArcU16 axis = 0; axis < 2; axis++) {
        ArcS32 offset = offset_of(fate, axis);
        ArcBool mirrors = fate->mirror & (axis ? ARC_RIDE_MIRROR_Y : ARC_RIDE_MIRROR_X);
        fate->place[axis] = plus(fate->start[axis], mirrors ? -offset : offset);
    }
    if (kind == TABLE_RIDERS) {
        const ArcTableRider *rider = (const ArcTableRider *)fate->bullet;
        CHECK(rider->x == fate->place[0] && rider->y == fate->place[1]);
    }
}

static ArcBool is_within(ArcS16 pixel, ArcS16 start, ArcU16 length)
{
    return (ArcU16)((ArcU16)pixel - (ArcU16)start) < length;
}

static void check_entry(const struct fate *fate)
{
    const ArcBatchSprite *sprite = &table[(ArcS16)used++];
    CHECK(sprite->x == (ArcU16)((ArcU16)fate->place[0] - (ArcU16)camera_x + CORNER));
    CHECK(sprite->y == (ArcU16)((ArcU16)fate->place[1] - (ArcU16)camera_y + CORNER));
    CHECK(sprite->size == batch.size && sprite->link == used);
    CHECK(sprite->attribute == (ArcU16)(fate->flight.attribute + batch.picture));
    mix_into_hash(arc_joinWords(sprite->x, sprite->y));
}

#define RUN_LOOP(list)                                                                             \
    (kind == MOVERS         ? ARC_stepMovers(&batch, movers, count, list)                          \
     : kind == SHOTS        ? ARC_stepShots(&batch, shots, count, list)                            \
     : kind == PIXEL_RIDERS ? ARC_stepPixelRiders(&batch, riders, count, list)                     \
     : kind == FIX16_RIDERS ? ARC_stepFix16Riders(&batch, riders, count, list)                     \
                            : ARC_stepRiders(&batch, table_riders, count, list))

/* Returns an ArcNews, or -1 for none. */
static ArcS16 news_of(const struct fate *fate, ArcBool shows)
{
    if (fate->is_at_end || fate->lands)
        return fate->lands ? ARC_ON_TARGET : ARC_AT_END;
    if (!shows)
        return fate->may_leave ? -1 : ARC_OUTSIDE;
    return is_within(fate->place[0], watched.x, watched.width) &&
                   is_within(fate->place[1], watched.y, watched.height)
               ? ARC_NEAR
               : -1;
}

static void step(sort kind, ArcS16 count)
{
    batch.size = random_below(16);
    batch.picture = random_below(0xFFFF);
    ArcBool has_few = !random_below(4);
    ArcS16 left = (ArcS16)(has_few ? RUN_LOOP(few.events) : RUN_LOOP(events));
    const ArcEvent *event = has_few ? few.events : events;
    const ArcEvent *end = has_few ? few.events + FEW : events + MOST;
    for (struct fate *fate = fates; count-- > 0 && fate != fates + MOST; fate++) {
        if (!batch.isPaused)
            foretell(kind, fate);
        /* An ArcRider does not record that its end has been reported. */
        ArcBool is_gone = fate->is_at_end && (kind == TABLE_RIDERS || !batch.isPaused);
        ArcBool shows =
            !is_gone &&
            is_within(fate->place[0], plus(camera_x, -(ArcS32)margin), (ArcU16)(width + margin)) &&
            is_within(fate->place[1], plus(camera_y, -(ArcS32)margin), (ArcU16)(height + margin));
        if (shows && used < (width == 256 ? 64 : 80))
            check_entry(fate);
        ArcS16 news = news_of(fate, shows);
        if (news < 0 || batch.isPaused)
            continue;
        if (event == end) {
            if (fate->lands)
                fate->flight.framesLeft = 1;
            continue;
        }
        CHECK(left-- > 0 && event->bullet == fate->bullet && event->what == (ArcU16)news);
        CHECK(event->x == fate->place[0] && event->y == fate->place[1]);
        mix_into_hash(event++->what);
    }
    CHECK(!left && batch.used == used && few.next_variable == UNTOUCHED);
}

/* Mostly one that fits the array, but also one below 0 or past its end. */
static ArcS16 random_count(void)
{
    return (ArcS16)(random_below(4) ? random_between(0, MOST + 9) : random_between(-3, 1));
}

/* An engine's sprites, and then an array, twice. batch_frame.c checks how bullets take turns. */
static void play_frame(sort kind)
{
    used = (ArcU16)(1 + random_below(random_below(4) ? 10 : width / 4));
    for (ArcU16 i = 0; i < 81; i++) {
        table[i].y = table[i].x = UNTOUCHED;
        table[i].link = (ArcU8)(i + 1 == used ? 0 : i + 1);
    }
    batch.laps = 0;
    batch.isPaused = !random_below(5);
    ARC_beginBatch(&batch, camera_x, camera_y);
    watched.x = plus(random_place(camera_x, width), -30);
    watched.y = plus(random_place(camera_y, height), -30);
    watched.width = random_below(120);
    watched.height = random_below(4) ? random_below(120) : 0;
    if (watched.height)
        ARC_watchArea(&batch, watched.x, watched.y, watched.width, watched.height);
    step(kind, random_count());
    step(kind, random_between(0, 8));
    CHECK(ARC_endBatch(&batch) == used && table[(ArcS16)used].y == UNTOUCHED);
    for (ArcU16 i = 0; i < used; i++)
        CHECK(table[i].link == (i + 1 == used ? 0 : i + 1));
}

int main(void)
{
    few.next_variable = movers[1].own[0] = shots[1].own = UNTOUCHED;
    riders[1].own = table_riders[1].own = UNTOUCHED;
    for (ArcU16 round = 0; round < 300; round++) {
        set_check_case(round);
        width = round & 1 ? 256 : 320;
        height = round & 2 ? 240 : 224;
        margin = random_below(32);
        camera_x = (ArcS16)(random_below(8) ? random_below(0xFFFF) : 32700);
        camera_y = (ArcS16)(random_below(8) ? random_below(0xFFFF) : 32700);
        ARC_initBatch(&batch, table, width, height, margin);
        sort kind = (sort)random_below(SORTS);
        scatter(kind);
        for (ArcU16 left = 4; left; left--)
            play_frame(kind);
    }
    CHECK(movers[1].own[0] == UNTOUCHED && shots[1].own == UNTOUCHED);
    CHECK(riders[1].own == UNTOUCHED && table_riders[1].own == UNTOUCHED);
    return finish_checks();
}
