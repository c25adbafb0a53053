/* A frame of the batch loops: sharing the sprite table with an engine, and taking turns in it. */
#include "console.h"

#include "arcbake_batch.h"
#include "flights.h"

enum { LIMIT = 80, MOST = 300, CORNER = 128, UNTOUCHED = 0x5A5A };
enum { ENGINE = MOST, OWN = ENGINE + LIMIT, TILES }; /* a bullet's tile is its index */

static ArcBatch batch;
static ArcBatchSprite table[LIMIT + 1];
static ArcMover movers[MOST];
static ArcEvent events[4];
static volatile ArcU8 shown[TILES], ever_shown[TILES]; /* there is no memset to clear them */

static void start(void)
{
    table[0].y = 0;
    table[0].link = 0;
    table[0].attribute = ENGINE;
    table[LIMIT].y = UNTOUCHED;
    ARC_initBatch(&batch, table, 320, 224, 7);
    ArcU16 tile = 0;
    for (ArcMover *mover = movers; mover != movers + MOST; mover++) {
        mover->x = mover->y = 0x100000L;
        mover->attribute = tile++;
    }
    for (tile = 0; tile < TILES; tile++)
        ever_shown[tile] = 0;
}

/* Links the first `count` entries from entry 0: in order, or as a pool in front may leave them. */
static void run_engine(ArcU16 count, ArcBool is_shuffled)
{
    for (ArcU16 i = 0; i < count; i++) {
        table[i].attribute = (ArcU16)(ENGINE + i);
        table[i].x = CORNER;
        ArcU16 before = i && is_shuffled ? random_below(i) : (ArcU16)(i - 1);
        table[i].link = i ? table[before].link : 0;
        if (i)
            table[before].link = (ArcU8)i;
    }
}

/* Follows the links as the VDP does, and checks that they go once through all that is sent. */
static void look_at_screen(ArcU16 sent)
{
    for (ArcU16 tile = 0; tile < TILES; tile++)
        shown[tile] = 0;
    ArcU16 count = 0, at = 0;
    do {
        ArcU16 tile = table[at].attribute;
        CHECK(at < sent && !shown[tile]);
        shown[tile] = ever_shown[tile] = 1;
        mix_into_hash(tile);
        at = table[at].link;
    } while (++count <= LIMIT && at);
    CHECK(count == sent && table[LIMIT].y == UNTOUCHED);
}

static ArcBool shows_all(const volatile ArcU8 *tiles, ArcU16 count)
{
    while (count && *tiles++)
        count--;
    return !count;
}

/* Between frames the engine runs once, several times or not at all. At first there is none. */
static void check_sharing(void)
{
    start();
    ArcU16 engine = 1;
    for (ArcU16 frame = 0; frame < 400; frame++) {
        set_check_case(frame);
        while (frame > 20 && random_below(2)) {
            engine = (ArcU16)(1 + random_below(6));
            run_engine(engine, random_below(2));
        }
        ArcU16 count = random_below(4);
        if (!random_below(9)) /* a frame that is begun and never ended */
            ARC_beginBatch(&batch, 0, 0);
        ARC_beginBatch(&batch, 0, 0);
        ARC_stepMovers(&batch, movers, count, events);
        ArcU16 sent = ARC_endBatch(&batch);
        look_at_screen(sent);
        CHECK(sent == engine + count && shows_all(shown + ENGINE, engine) &&
              shows_all(shown, count));
        if (!random_below(3))
            arc_linkOnward(&batch, random_below(2) ? sent : LIMIT - 1);
    }
}

static void check_after_a_pool_in_front(void)
{
    static ArcPool pool, *const pools[] = {&pool};
    static ARC_SLOTS(2) slots;
    static const ArcLook look = ARC_LOOK(1, 1, OWN, 4, 4);
    start();
    ARC_initPool(&pool, &slots);
    ARC_fire(&pool, &smooth_path, 50, 100, 0, &look, 0);
    for (ArcU16 frame = 0; frame < 6; frame++) {
        ArcBool is_paused = frame == 3 || frame == 4;
        if (!is_paused)
            run_engine(3, 0);
        ARC_sharePools(table, LIMIT, pools, 1,
                       is_paused ? ARC_IN_FRONT | ARC_PAUSED : ARC_IN_FRONT);
        ARC_beginBatch(&batch, 0, 0);
        ARC_stepMovers(&batch, movers, 2, events);
        ArcU16 sent = ARC_endBatch(&batch);
        look_at_screen(sent);
        CHECK(sent == 6 && shown[OWN] && shows_all(shown + ENGINE, 3) && shows_all(shown, 2));
    }
}

static void check_links_in_a_circle(void)
{
    start();
    run_engine(3, 0);
    table[2].link = 1;
    ARC_beginBatch(&batch, 0, 0);
    CHECK(ARC_endBatch(&batch) == 3);
}

/* The view begins 7 rows above the camera, and has 231. */
static void check_watched_rows(ArcS16 y, ArcU16 height, ArcU16 top, ArcU16 end)
{
    ARC_beginBatch(&batch, 0, 7);
    ARC_watchArea(&batch, 0, y, 1, height);
    CHECK(batch.watchTop == top && batch.watchEnd == end);
}

static void draw_own_sprite(void)
{
    ArcBatchSprite *own = &batch.table[(ArcS16)batch.used++];
    own->attribute = OWN;
    own->link = (ArcU8)batch.used;
}

/* With `reserved`, something else has that many entries on every other frame. */
static void check_turns(ArcU16 engine, ArcU16 count, ArcU16 reserved)
{
    start();
    ArcU16 room = (ArcU16)(LIMIT - engine), first_array = random_below(count);
    ArcU16 frames = (ArcU16)arc_divu((ArcU32)count + room, room);
    for (ArcU16 frame = 0; frame < (reserved ? 2 * frames : frames); frame++) {
        ArcU16 limit = (ArcU16)(frame & 1 ? LIMIT - reserved : LIMIT);
        run_engine(engine, 0);
        batch.room = limit;
        batch.isPaused = random_below(2);
        ARC_beginBatch(&batch, 0, 0);
        draw_own_sprite();
        ARC_stepMovers(&batch, movers, first_array, events);
        ARC_stepMovers(&batch, &movers[first_array], count - first_array, events);
        ArcU16 sent = ARC_endBatch(&batch), wanted = (ArcU16)(engine + 1 + count);
        look_at_screen(sent);
        CHECK(sent == (wanted < limit ? wanted : limit));
        CHECK(shows_all(shown + ENGINE, engine));
    }
    CHECK(ever_shown[OWN] && shows_all(ever_shown, count));
}

/* Tables as arcbake writes them: the one is of fix16, and the other of pixels. */
static void check_baked_rides(void)
{
    static const ArcRide rides[] = {ARC_RIDE(smooth_xy), ARC_RIDE(coarse_xy)};
    static ArcTableRider riders[2];
    start();
    ARC_startRider(&riders[0], &rides[0], 50, 100, 0, 0);
    ARC_startRider(&riders[1], &rides[1], 50, 100, 0, ARC_RIDE_MIRROR_X);
    CHECK(riders[0].framesLeft == SMOOTH_FRAMES && riders[1].framesLeft == COARSE_FRAMES);
    ArcS16 ended;
    do {
        ARC_beginBatch(&batch, 0, 0);
        ended = ARC_stepRiders(&batch, riders, 2, events);
        ARC_endBatch(&batch);
    } while (ended < 2);
    CHECK(events[0].x == 200 && events[0].y == 80 && events[1].x == 140 && events[1].y == 160);
}

int main(void)
{
    check_sharing();
    check_after_a_pool_in_front();
    check_links_in_a_circle();
    check_watched_rows(0, 231, 0, 231);
    check_watched_rows(1, 231, 1, 231);
    check_watched_rows(-5, 8, 0, 3);
    check_watched_rows(-9, 8, 0, 0);
    check_watched_rows(240, 0, 231, 231);
    check_watched_rows(10, 0xFFFF, 10, 231);
    check_watched_rows(-10, 0xFFFF, 0, 231);
    for (ArcU16 round = 0; round < 40; round++) {
        set_check_case(round);
        ArcU16 engine = (ArcU16)(1 + random_below(50));
        check_turns(engine, (ArcU16)(1 + random_below(MOST)),
                    round & 1 ? random_below((ArcU16)(LIMIT - engine)) : 0);
    }
    check_turns(LIMIT - 2, 5, 0);
    check_turns(LIMIT - 1, 5, 0);
    check_baked_rides();
    return finish_checks();
}
