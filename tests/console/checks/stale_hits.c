/* A list of hits stays true while the game removes its bullets and fires others. */
#include "console.h"

#include "flights.h"

#define APART static __attribute__((noinline))

enum { MOST = 40, SHOT = 1, SPARK };

typedef enum { BOXES, SWEPT, ONE_BOX_TWICE, BOX_AND_WALL, SEARCHES } search;

static ArcPool pool;
static ARC_SLOTS(MOST) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];
static ArcHit hits[MOST];
static ArcMap map;
static const ArcLook DOT = ARC_LOOK(1, 1, 1, 0, 0);
static const ArcBox BOTH[] = {{0, 0, 256, 256}, {0, 0, 256, 256}};

APART void update(void)
{
    ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
}

APART ArcHandle fire(ArcS16 x, ArcU16 user)
{
    static const ArcVelocity DOWN = {0, 0x10000, 8};
    return ARC_fireAimed(&pool, &DOWN, x, 100, 50, &DOT, user);
}

/* Leaves one shot on the boxes, or a volley of `members`, and `room` free slots. */
APART void start(ArcU16 members, ArcU16 room)
{
    ARC_initPool(&pool, &slots);
    if (members)
        ARC_fireVolley(&pool, &spokes_volley, 100, 100, 0, members, 5, &DOT, SHOT);
    else
        fire(100, SHOT);
    while (ARC_countBullets(&pool) != MOST - room)
        fire(300, 0);
    update();
}

/* Each search names every member twice. */
APART ArcU16 find_twice(search kind)
{
    if (kind == BOXES)
        return ARC_findBoxHits(&pool, BOTH, 2, hits, MOST);
    if (kind == SWEPT)
        return ARC_findSweptHits(&pool, BOTH, 2, hits, MOST);
    ArcBullet *list[MOST];
    ArcU16 count = ARC_findHits(&pool, BOTH, list, MOST);
    ArcU16 left = (ArcU16)(MOST - count);
    count = (ArcU16)(count + (kind == ONE_BOX_TWICE
                                  ? ARC_findHits(&pool, BOTH, list + count, left)
                                  : ARC_findWallHits(&pool, &map, list + count, left)));
    ArcHit *hit = hits;
    for (ArcBullet **bullet = list; bullet != list + count; bullet++, hit++) {
        hit->bullet = *bullet;
        hit->member = ARC_getHitMember(&pool, *bullet);
    }
    return count;
}

/* Every spark lives, and there are as many as the pool has room for once the shot has gone. */
static void spark_on_each_hit(search kind, ArcU16 members, ArcU16 room)
{
    static ArcHandle sparks[MOST];
    static ArcPoint places[ARC_MAX_MEMBERS];
    start(members, room);
    ArcU16 count = find_twice(kind);
    CHECK(count == 2 * ARC_GREATER(members, 1));
    for (const ArcHit *hit = hits; hit != hits + count; hit++)
        places[hit->member] = ARC_getMemberPosition(&pool, hit->bullet, hit->member);
    ArcU16 fired = 0;
    for (const ArcHit *hit = hits; hit != hits + count; hit++) {
        ARC_removeMember(&pool, hit->bullet, hit->member);
        ArcPoint at = ARC_getMemberPosition(&pool, hit->bullet, hit->member);
        CHECK(hit->bullet->user == SHOT);
        CHECK(at.x == places[hit->member].x && at.y == places[hit->member].y);
        if ((sparks[fired] = fire(10, SPARK)))
            fired++;
    }
    CHECK(fired == ARC_LESSER(count, room + 1));
    update();
    CHECK(ARC_countBullets(&pool) == MOST - room - 1 + fired);
    while (fired--)
        CHECK(ARC_findBullet(&pool, sparks[fired]));
}

/* The game keeps a pointer from a hit and one from a landing, and then acts on both. */
static void spark_on_hit_and_landing(void)
{
    ARC_initPool(&pool, &slots);
    ARC_fire(&pool, &instant_path, 100, 100, 0, &DOT, SHOT);
    ARC_watchBox(&pool, BOTH);
    update();
    ArcBullet *hit = ARC_nextHit(&pool);
    ArcBullet *landed = ARC_nextLanded(&pool);
    CHECK(hit && hit == landed);
    ARC_removeBullet(&pool, hit);
    ArcHandle spark = fire(10, SPARK);
    ARC_removeBullet(&pool, landed);
    CHECK(ARC_findBullet(&pool, spark));
}

static void fan_needs_unclaimed_slots(void)
{
    start(0, 1);
    find_twice(BOXES);
    for (ArcU16 removals = 1; removals <= 2; removals++) {
        ARC_removeBullet(&pool, hits->bullet);
        CHECK(ARC_fireSpread(&pool, 0, 8, 2, 0x10000, 0, 0, 9, &DOT, SPARK, 0) ==
              (removals == 2 ? 2 : 0));
    }
}

/* A game may pass over some hits. No slot is lost by that. */
static void get_claimed_slots_back(void)
{
    static ArcPool *const POOLS[] = {&pool};
    enum { UPDATE, DRAW, CLEAR, SHARE_EMPTY, WAYS };
    for (ArcU16 way = 0; way != WAYS; way++) {
        ARC_initPool(&pool, &slots);
        while (fire(100, SHOT)) {
        }
        update();
        ARC_findBoxHits(&pool, BOTH, 1, hits, MOST);
        ARC_findBoxHits(&pool, BOTH, 1, hits, MOST);
        for (const ArcHit *hit = hits; hit != hits + MOST; hit++)
            ARC_removeBullet(&pool, hit->bullet);
        CHECK(!ARC_countBullets(&pool) && !fire(10, SPARK));
        sprites->link = 0;
        if (way == UPDATE)
            update();
        else if (way == DRAW)
            ARC_drawPool(&pool, sprites, 0, ARC_MAX_SPRITES);
        else if (way == CLEAR)
            ARC_clearPool(&pool);
        else
            ARC_sharePools(sprites, ARC_MAX_SPRITES, POOLS, 1, 0);
        ArcU16 fired = 0;
        while (fire(10, SPARK))
            fired++;
        CHECK(fired == MOST);
    }
}

static void keep_hits_through_a_draw_and_a_new_box(ArcU16 members)
{
    static const ArcBox ELSEWHERE = {1000, 0, 8, 8};
    start(members, 5);
    ARC_watchBox(&pool, BOTH);
    update();
    ARC_drawPool(&pool, sprites, 0, ARC_MAX_SPRITES);
    ArcU16 count = 0;
    do
        ARC_watchBox(&pool, &ELSEWHERE);
    while (ARC_nextHit(&pool) && ++count);
    CHECK(count == ARC_GREATER(members, 1));
    update();
    CHECK(!ARC_nextHit(&pool));
}

/* A shot jumps a thin box, and is then turned back. It has still swept that box, and no other. */
static void sweep_after_a_change_of_flight(ArcBool homes)
{
    static const ArcVelocity FAST = {40L << 16, 0, 0}, BACK = {-(40L << 16), 0, 0};
    static const ArcBox THIN[] = {{120, 90, 1, 30}, {160, 90, 1, 30}};
    ARC_initPool(&pool, &slots);
    ArcBullet *shot = ARC_findBullet(&pool, ARC_fireAimed(&pool, &FAST, 100, 100, 9, &DOT, SHOT));
    update();
    for (ArcU16 changes = 0; changes != 2; changes++) {
        CHECK(homes ? ARC_home(&pool, shot, 0, 100, ARC_CIRCLE / 2)
                    : ARC_setVelocity(&pool, shot, &BACK));
        CHECK(ARC_findSweptHits(&pool, THIN, 2, hits, MOST) == 1 && hits->box == 0);
    }
}

/* A bounce must not make a shot hit what is behind the wall. */
static void sweep_after_a_bounce(void)
{
    static const ArcVelocity FAST = {-(40L << 16), 0, 0};
    static const ArcBox BEHIND = {230, 90, 1, 30};
    ARC_initPool(&pool, &slots);
    ArcBullet *shot = ARC_findBullet(&pool, ARC_fireAimed(&pool, &FAST, 290, 100, 9, &DOT, SHOT));
    update();
    CHECK(ARC_bounce(&pool, shot, &map, 256, 256));
    CHECK(!ARC_findSweptHits(&pool, &BEHIND, 1, hits, MOST));
}

int main(void)
{
    static const ArcU8 WALL[] = {1};
    static const ArcU8 *const ROWS[] = {WALL};
    static const ArcU16 ROOMS[] = {0, 1, 2, 30};
    ARC_initMap(&map, ROWS, 1, 1, 256, 256);
    ArcU16 cases = 0;
    for (ArcU16 kind = 0; kind != SEARCHES; kind++)
        for (ArcU16 members = 0; members != 4; members++)
            for (ArcU16 room = 0; room != ARC_LENGTH(ROOMS); room++) {
                set_check_case(++cases);
                spark_on_each_hit((search)kind, members, ROOMS[room]);
            }
    spark_on_hit_and_landing();
    fan_needs_unclaimed_slots();
    get_claimed_slots_back();
    keep_hits_through_a_draw_and_a_new_box(0);
    keep_hits_through_a_draw_and_a_new_box(3);
    sweep_after_a_change_of_flight(0);
    sweep_after_a_change_of_flight(1);
    sweep_after_a_bounce();
    return finish_checks();
}
