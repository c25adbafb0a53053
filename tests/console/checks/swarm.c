/* The swarm, in random games. A model keeps each bullet in world pixels, and drops it on the frame
 * when it leaves the view. The sprites are read as the VDP reads them, and must be the model's. The
 * runner also builds this for the host, where the loops are plain C, and the hashes must agree. */
#include "console.h"

#include "arcbake_batch.h"
#include "flights.h"

enum { SLOTS = 100, IDS = 128, MOVERS = 70, CORNER = 128, UNTOUCHED = 0x5A5A };
enum { ID_SHIFT = 4, MOVER_ATTRIBUTE = 0x4000, LONGEST_WAIT = 12 };

static struct {
    ArcFine before;
    ArcSwarmSlot slots[SLOTS];
    ArcFine after;
} memory;
static ArcSwarm swarm;
static ArcBatch batch;
static ArcBatchSprite table[80];
static ArcEvent events[SLOTS];
static ArcMover movers[MOVERS];

/* A bullet's attribute is its place in this array, shifted up to leave room for a picture. */
static struct bullet {
    ArcU32 x, y, vx, vy;
    ArcU16 is_alive, size, seen;
    ArcU16 unshown; /* for how many frames it has waited for its turn */
} bullets[IDS];
static ArcU16 movers_unshown[MOVERS];

static ArcU16 width, height, margin, engine_count, top_speed, next_id, dart_count;
static ArcS16 camera_x, camera_y, scroll_x, scroll_y, mover_count;

static ArcS16 plus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)((ArcU16)a + (ArcU16)b);
}

static ArcS16 pixel_of(ArcU32 fine)
{
    return (ArcS16)(fine >> 16);
}

static ArcBool is_within(ArcS16 pixel, ArcS16 start, ArcU16 length)
{
    return (ArcU16)((ArcU16)pixel - (ArcU16)start) < length;
}

static ArcBool is_in_view(ArcS16 x, ArcS16 y)
{
    return is_within(plus(x, (ArcS16)margin), camera_x, (ArcU16)(width + margin)) &&
           is_within(plus(y, (ArcS16)margin), camera_y, (ArcU16)(height + margin));
}

/* Often right on an edge of the view. */
static ArcS16 random_place(ArcS16 camera, ArcU16 extent)
{
    ArcS16 edge = (ArcS16)(random_below(2) ? extent : 0U - margin);
    return plus(camera, (ArcS16)(random_below(3) ? random_between(0, (ArcS16)(extent - 1))
                                                 : edge + random_between(-3, 2)));
}

static ArcFine random_velocity(void)
{
    ArcS16 most = (ArcS16)top_speed;
    ArcS16 pixels = (ArcS16)(random_below(2)   ? random_between((ArcS16)-most, (ArcS16)(most - 1))
                             : random_below(2) ? -most
                                               : most - 1);
    ArcU16 fraction = (ArcU16)(random_below(3) ? random_below(0xFFFF) : 0U - random_below(2));
    return (ArcFine)arc_joinWords((ArcU16)pixels, fraction);
}

static struct bullet *bullet_of(ArcU16 attribute)
{
    return &bullets[(attribute >> ID_SHIFT) % IDS];
}

/* ---- Firing ---- */

static ArcU16 find_attribute(void)
{
    while (bullets[next_id = (next_id + 1U) % IDS].is_alive)
        continue;
    return (ArcU16)(next_id << ID_SHIFT);
}

static void fire(void)
{
    ArcS16 x = random_place(camera_x, width), y = random_place(camera_y, height);
    ArcFine vx = random_velocity(), vy = random_velocity();
    ArcU16 attribute = find_attribute(), x_fraction = 0x8000, y_fraction = 0x8000;
    ArcBool fits = ARC_countSwarm(&swarm) + dart_count < SLOTS && is_in_view(x, y),
            way = random_below(3);
    swarm.size = random_below(16);
    if (way == 0) {
        CHECK(ARC_addToSwarm(&swarm, x, y, vx, vy, attribute) == (short)fits);
    } else if (way == 1) {
        const ArcSwarmVelocity one[] = {ARC_SWARM_VELOCITY(vx, vy)};
        CHECK(ARC_addManyToSwarm(&swarm, x, y, one, attribute) == (short)fits);
    } else {
        ArcShot shot;
        x_fraction = random_below(0xFFFF), y_fraction = random_below(0xFFFF);
        shot.x = (ArcS32)arc_joinWords((ArcU16)x, x_fraction);
        shot.y = (ArcS32)arc_joinWords((ArcU16)y, y_fraction);
        shot.vx = vx, shot.vy = vy, shot.gravity = 0;
        CHECK(ARC_addShotToSwarm(&swarm, &shot, attribute) == (short)fits);
    }
    struct bullet *bullet = bullet_of(attribute);
    bullet->x = arc_joinWords((ArcU16)x, x_fraction), bullet->vx = (ArcU32)vx;
    bullet->y = arc_joinWords((ArcU16)y, y_fraction), bullet->vy = (ArcU32)vy;
    bullet->is_alive = fits, bullet->size = swarm.size, bullet->unshown = 0;
}

/* Each bullet must be met once. Some are removed, and some are sent another way. */
static void walk_all(void)
{
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++)
        bullet->seen = 0;
    for (ArcSwarmWalk walk = ARC_walkSwarm(&swarm); ARC_nextInSwarm(&walk);) {
        ArcU16 attribute = ARC_getSwarmAttribute(&swarm, walk.bullet);
        struct bullet *bullet = bullet_of(attribute);
        CHECK(bullet->is_alive && !bullet->seen++);
        CHECK(walk.x == pixel_of(bullet->x) && walk.y == pixel_of(bullet->y));
        if (!random_below(8)) {
            ARC_removeFromSwarm(&swarm, walk.bullet);
            bullet->is_alive = 0;
        } else if (random_below(2)) {
            ArcFine vx = random_velocity(), vy = random_velocity();
            CHECK(ARC_changeInSwarm(&walk, vx, vy, attribute));
            bullet->vx = (ArcU32)vx, bullet->vy = (ArcU32)vy;
        }
    }
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++)
        CHECK(bullet->seen || !bullet->is_alive);
}

/* All then have one attribute, so each is given its own again, where the swarm keeps it. */
static void drop_all(void)
{
    static ArcU16 attributes[SLOTS];
    ArcS16 fall = random_between((ArcS16)(0U - top_speed), (ArcS16)top_speed);
    ArcU16 *attribute = attributes;
    for (const ArcBatchSprite *entry = swarm.newest; entry != swarm.end; entry++)
        *attribute++ = entry->attribute;
    CHECK(!ARC_dropSwarm(&swarm, 257, 0, 0, 0) && ARC_dropSwarm(&swarm, fall, UNTOUCHED, 0, 0));
    attribute = attributes;
    for (ArcBatchSprite *entry = swarm.newest; entry != swarm.end; entry++) {
        CHECK(ARC_getSwarmAttribute(&swarm, entry) == UNTOUCHED);
        entry->attribute = *attribute++;
    }
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++) {
        bullet->x = arc_joinWords((ArcU16)pixel_of(bullet->x), 0x8000), bullet->vx = 0;
        bullet->y = arc_joinWords((ArcU16)pixel_of(bullet->y), 0x8000);
        bullet->vy = arc_joinWords((ArcU16)fall, 0);
    }
}

/* ---- A frame ---- */

static void step(void)
{
    ArcS16 x = plus(random_place(camera_x, width), -30);
    ArcS16 y = plus(random_place(camera_y, height), -30), near = 0;
    ArcU16 across = random_below(90), down = random_below(90);
    ARC_watchArea(&batch, x, y, across, down);
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++) {
        bullet->seen = 0;
        if (!bullet->is_alive)
            continue;
        if (!batch.isPaused)
            bullet->x += bullet->vx, bullet->y += bullet->vy;
        bullet->is_alive = is_in_view(pixel_of(bullet->x), pixel_of(bullet->y));
        bullet->seen = !batch.isPaused && bullet->is_alive &&
                       is_within(pixel_of(bullet->x), x, across) &&
                       is_within(pixel_of(bullet->y), y, down);
        near = plus(near, (ArcS16)bullet->seen);
    }
    CHECK(ARC_stepSwarm(&batch, &swarm, events) == near);
    for (const ArcEvent *event = events; near--; event++) {
        struct bullet *bullet = bullet_of(ARC_getSwarmAttribute(&swarm, event->bullet));
        CHECK(bullet->seen-- == 1 && event->what == ARC_NEAR);
        CHECK(event->x == pixel_of(bullet->x) && event->y == pixel_of(bullet->y));
        for (ArcU16 times = random_below(3); times; times--) {
            ARC_removeFromSwarm(&swarm, event->bullet);
            bullet->is_alive = 0;
        }
    }
}

static void check_sprite(const ArcBatchSprite *sprite)
{
    ArcS16 x = plus(camera_x, (ArcS16)((sprite->x & 511) - CORNER));
    ArcS16 y = plus(camera_y, (ArcS16)((sprite->y & 511) - CORNER));
    ArcU16 attribute = (ArcU16)(sprite->attribute - batch.picture);
    /* On the screen's lines, none may get as far as x = 0, where it would hide others. */
    CHECK((sprite->x > 0 && sprite->x < 512) || (sprite->y & 511) >= CORNER + height);
    if (sprite->y == ARC_SWARM_REMOVED)
        return;
    mix_into_hash(arc_joinWords(sprite->x, sprite->y));
    if (attribute & MOVER_ATTRIBUTE) {
        movers_unshown[attribute - MOVER_ATTRIBUTE] = 0;
    } else if (is_in_view(x, y)) {
        struct bullet *bullet = bullet_of(attribute);
        CHECK(bullet->is_alive && bullet->unshown && !(attribute & ((1 << ID_SHIFT) - 1)));
        CHECK(x == pixel_of(bullet->x) && y == pixel_of(bullet->y) && sprite->size == bullet->size);
        bullet->unshown = 0;
    }
}

/* Follows the links through both transfers. Returns how many entries are in the list. */
static ArcU16 check_list(ArcU16 used)
{
    ArcU16 at = 0, count = 0;
    CHECK(!swarm.sentCount ||
          (swarm.sentAt >= used && swarm.sentAt + swarm.sentCount == batch.limit));
    do {
        ArcBool is_swarms = at >= used;
        if (++count > batch.limit ||
            (is_swarms && !is_within((ArcS16)at, (ArcS16)swarm.sentAt, swarm.sentCount)))
            return CHECK(0), count;
        const ArcBatchSprite *sprite = is_swarms ? &swarm.sent[at - swarm.sentAt] : &table[at];
        if (count > engine_count)
            check_sprite(sprite);
        at = sprite->link;
    } while (at);
    CHECK(count == used + swarm.sentCount);
    return count;
}

/* Returns the longest that any bullet has waited for its turn. */
static ArcU16 play_frame(void)
{
    ArcU16 longest = 0;
    for (ArcU16 i = 0; i < engine_count; i++)
        table[i].link = (ArcU8)(i + 1 == engine_count ? 0 : i + 1);
    camera_x = plus(camera_x, scroll_x), camera_y = plus(camera_y, scroll_y);
    ARC_beginBatch(&batch, camera_x, camera_y);
    step();
    for (ArcS16 i = 0; i < mover_count; i++) {
        movers[i].x = (ArcFine)arc_joinWords((ArcU16)camera_x, 0), movers[i].vx = 0;
        movers[i].y = (ArcFine)arc_joinWords((ArcU16)camera_y, 0), movers[i].vy = 0;
        movers[i].attribute = (ArcU16)(MOVER_ATTRIBUTE + i);
        movers_unshown[i]++;
    }
    ARC_stepMovers(&batch, movers, mover_count, events);
    if (!batch.isPaused && !random_below(8))
        fire();
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++)
        bullet->unshown = (ArcU16)(bullet->is_alive ? bullet->unshown + 1 : 0);
    ArcBool is_full = check_list(ARC_endSwarmBatch(&batch, &swarm)) == batch.limit;
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++)
        longest = bullet->unshown > longest ? bullet->unshown : longest;
    CHECK(is_full || !longest);
    for (ArcS16 i = 0; i < mover_count; i++)
        longest = movers_unshown[i] > longest ? movers_unshown[i] : longest;
    return longest;
}

/* ---- Games ---- */

static void start_game(ArcU16 round)
{
    set_check_case(round);
    width = random_below(3) ? 320 : 256, height = random_below(2) ? 240 : 224;
    margin = random_below(4) ? random_below(32) : random_below(128);
    camera_x = (ArcS16)(random_below(4) ? random_below(0xFFFF) : 32700);
    camera_y = (ArcS16)(random_below(4) ? random_below(0xFFFF) : 32700);
    scroll_x = scroll_y = mover_count = 0;
    dart_count = 0;
    engine_count = (ArcU16)(1 + random_below(20));
    for (struct bullet *bullet = bullets; bullet != bullets + IDS; bullet++)
        bullet->is_alive = 0;
    ARC_initBatch(&batch, table, width, height, margin);
    ARC_initSwarm(&swarm, &batch, memory.slots, camera_x, camera_y);
}

static ArcS16 random_scroll(ArcS16 most)
{
    return (ArcS16)(random_below(3) ? random_between((ArcS16)-most, most) : 0);
}

static void play_game(ArcU16 round)
{
    static const ArcU16 speeds[] = {1, 4, 8, 10, 17, 40, 70, 255};
    static const ArcS16 scrolls[] = {0, 2, 7, 30, 100};
    ArcS16 most_scroll = scrolls[round % 5U];
    start_game(round);
    top_speed = speeds[round % 8U];
    for (ArcU16 frame = 0; frame < 40; frame++) {
        for (ArcU16 shots = random_below(frame % 16U ? 4 : 60); shots; shots--)
            fire();
        if (!random_below(12))
            walk_all();
        if (!random_below(12))
            drop_all();
        if (!random_below(10))
            scroll_x = random_scroll(most_scroll), scroll_y = random_scroll(most_scroll);
        if (!random_below(60)) /* a cut, perhaps by just what would bring removed bullets back */
            camera_y = plus(camera_y, (ArcS16)(random_below(2) ? 0x4100 : random_below(0xFFFF)));
        if (!random_below(4))
            batch.picture = random_below(1 << ID_SHIFT);
        batch.isPaused = !random_below(16);
        play_frame();
    }
}

/* However full the table is, every bullet of either kind soon has its turn. */
static void take_turns(ArcU16 round)
{
    start_game(round);
    if (round & 4) /* the swarm then needs more than two turns */
        ARC_limitBatch(&batch, 52);
    CHECK(ARC_reserveDarts(&swarm, dart_count = round & 2 ? 10 : 0));
    top_speed = 1;
    mover_count = (ArcS16)(round % 3U ? random_below(MOVERS) : 0);
    for (ArcU16 shots = (ArcU16)(50 + random_below(120)); shots; shots--)
        fire();
    batch.isPaused = round & 1;
    for (ArcU16 frame = 0; frame < 2 * LONGEST_WAIT; frame++)
        CHECK(play_frame() < LONGEST_WAIT);
}

static void make_slips(void)
{
    static const ArcSwarmVelocity pair[] = {ARC_SWARM_VELOCITY(0x10000, 0),
                                            ARC_SWARM_VELOCITY(0, -0x20000L)};
    static const ArcSwarmVelocity too_fast[] = {ARC_SWARM_VELOCITY(0, 0),
                                                ARC_SWARM_VELOCITY(0, 0x1000000)};
    ArcEvent few[2];
    ArcShot lob;
    start_game(999);
    ArcS16 x = camera_x, y = camera_y;
    lob.x = (ArcS32)arc_joinWords((ArcU16)x, 0), lob.y = (ArcS32)arc_joinWords((ArcU16)y, 0);
    lob.vx = lob.vy = 0, lob.gravity = 1;
    CHECK(!ARC_addShotToSwarm(&swarm, &lob, 0) && !ARC_addManyToSwarm(&swarm, x, y, too_fast, 0));
    CHECK(!ARC_addToSwarm(&swarm, x, y, -0x1000001L, 0, 0) && !ARC_countSwarm(&swarm));

    x = plus(x, 20), y = plus(y, 20);
    CHECK(ARC_addToSwarm(&swarm, x, y, 0, 0, 0));
    while (ARC_addManyToSwarm(&swarm, x, y, pair, 0))
        continue;
    CHECK(ARC_countSwarm(&swarm) == SLOTS - 1);
    ARC_beginBatch(&batch, camera_x, camera_y);
    ARC_watchArea(&batch, plus(x, 1), y, 1, 1);
    CHECK(ARC_stepSwarm(&batch, &swarm, few) == 2);
    ArcS16 moved_up = 0;
    for (ArcSwarmWalk walk = ARC_walkSwarm(&swarm); ARC_nextInSwarm(&walk);) {
        moved_up = plus(moved_up, (ArcS16)(walk.y == plus(y, -2)));
        CHECK(!ARC_changeInSwarm(&walk, 0, 0x1000000, 0));
    }
    CHECK(moved_up == SLOTS / 2 - 1);

    movers[0].vy = UNTOUCHED;
    ARC_removeFromSwarm(&swarm, movers);
    ARC_removeFromSwarm(&swarm, 0);
    CHECK(movers[0].vy == UNTOUCHED);
}

/* A ring's members become items where they were, until the swarm is full. */
static void drop_rings(void)
{
    static ArcRing rings[4];
    ArcRingList list;
    start_game(998);
    ARC_beginBatch(&batch, camera_x, camera_y);
    for (ArcRing *ring = rings; ring != rings + 4; ring++)
        ARC_fireRing(ring, &spokes_volley, plus(camera_x, 100), plus(camera_y, 100), 0, 32, 1, 0);
    ARC_stepRings(&batch, rings, 4, events);
    ARC_listRing(rings, &list);
    CHECK(list.count == 32 && ARC_dropSwarm(&swarm, 2, UNTOUCHED, rings, 1));
    CHECK(ARC_countSwarm(&swarm) == 32);
    for (ArcS16 frames = 1; frames <= 2; frames++) { /* together, and then after a walk */
        const ArcRingPlace *place = list.places;
        ARC_stepSwarm(&batch, &swarm, events);
        for (ArcSwarmWalk walk = ARC_walkSwarm(&swarm); ARC_nextInSwarm(&walk); place++) {
            CHECK(walk.x == place->x && walk.y == plus(place->y, (ArcS16)(2 * frames)));
            CHECK(ARC_getSwarmAttribute(&swarm, walk.bullet) == UNTOUCHED);
        }
        CHECK(place == list.places + 32);
    }
    CHECK(ARC_dropSwarm(&swarm, 2, 0, rings, -1) && ARC_countSwarm(&swarm) == 32);
    CHECK(ARC_dropSwarm(&swarm, 2, 0, rings, 99) && ARC_countSwarm(&swarm) == SLOTS);
}

/* Each item that goes moves the newest bullet, which must not escape culling that way. */
static void keep_moving_one(ArcU16 round)
{
    start_game(round);
    for (ArcU16 i = 0; i < 60; i++)
        ARC_addToSwarm(&swarm, camera_x, camera_y, 0, 0, 0);
    ARC_dropSwarm(&swarm, 0, 0, 0, 0);
    CHECK(ARC_addToSwarm(&swarm, plus(camera_x, (ArcS16)(width - 1)), camera_y, 0x7FFFF, 0, 0));
    for (ArcU16 frame = 0; frame < 20; frame++) {
        table[0].link = 0;
        ARC_beginBatch(&batch, camera_x, camera_y);
        ARC_stepSwarm(&batch, &swarm, events);
        for (ArcU16 left = 2; left; left--)
            ARC_removeFromSwarm(&swarm, arc_entryAfter(swarm.falling, (ArcS16)random_below(20)));
        ARC_endSwarmBatch(&batch, &swarm);
        CHECK(swarm.newest->x < 512 || (swarm.newest->y & 511) >= CORNER + height);
    }
}

int main(void)
{
    memory.before = memory.after = UNTOUCHED;
    for (ArcU16 round = 0; round < 80; round++)
        play_game(round);
    for (ArcU16 round = 100; round < 112; round++)
        take_turns(round);
    for (ArcU16 round = 200; round < 240; round++)
        keep_moving_one(round);
    drop_rings();
    make_slips();
    CHECK(memory.before == UNTOUCHED && memory.after == UNTOUCHED);
    return finish_checks();
}
