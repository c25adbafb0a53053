/* A volley's members are treated as single bullets would be. */
#include "console.h"

#include "flights.h"

#define APART static __attribute__((noinline))

enum { SLOTS = 96, CORNER = 128 };

static ArcPool pool;
static ARC_SLOTS(SLOTS) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];
static const ArcLook DOT = ARC_LOOK(1, 1, 1, 0, 0);

APART ArcU16 update(ArcU16 room)
{
    return ARC_updatePool(&pool, sprites, 0, room);
}

APART ArcBullet *fire(const ArcVolley *volley, ArcS16 x, ArcS16 first, ArcU16 count, ArcS16 step)
{
    return ARC_findBullet(&pool,
                          ARC_fireVolley(&pool, volley, x, 112, first, count, step, &DOT, 0));
}

/* The angle at which each direction of a shape that falls ends. */
static ArcAngle ends[64];

static ArcU16 miss_of(ArcS16 direction, ArcAngle wanted)
{
    ArcU16 clockwise = (ArcU16)(ends[direction & 63] - wanted) & (ARC_CIRCLE - 1);
    return ARC_LESSER(clockwise, (ArcU16)(ARC_CIRCLE - clockwise));
}

static void aim_a_shape_that_falls(void)
{
    for (ArcS16 direction = 0; direction < 64; direction++) {
        ARC_initPool(&pool, &slots);
        const ArcBullet *volley = fire(&mortars_volley, 0, direction, 1, 0);
        while (ARC_getEnding(volley) == ARC_FLYING)
            update(1);
        ArcPoint end = ARC_getMemberPosition(&pool, volley, 0);
        ends[direction] = ARC_angleTo(end.x, (ArcS16)(end.y - 112));
    }
    for (ArcS16 dx = -120; dx <= 120; dx += 20)
        for (ArcS16 dy = -80; dy <= 80; dy += 32) {
            ArcAngle wanted = ARC_angleTo(dx, dy);
            ArcU16 miss = miss_of(ARC_aimVolley(&mortars_volley, dx, dy, 1, 0), wanted);
            for (ArcS16 other = 0; other < 64; other++) /* half a direction is near enough */
                CHECK(miss <= miss_of(other, wanted) || miss <= ARC_CIRCLE / 128 + 1);
        }
}

/* Only the first two entries show, because the table has `room` for no more or the line is full. */
static void take_turns(ArcU16 room)
{
    static ArcU16 absent[5];
    ARC_initPool(&pool, &slots);
    ARC_setFlicker(&pool, 1);
    const ArcBullet *volley = fire(&spokes_volley, 160, 0, 5, 5);
    for (ArcU16 frame = 0; frame < 44; frame++) {
        CHECK(update(room) == room);
        for (ArcU16 member = 0; member < 5; member++) {
            ArcPoint at = ARC_getMemberPosition(&pool, volley, member);
            absent[member] = frame ? (ArcU16)(absent[member] + 1) : 0;
            for (const ArcSprite *sprite = sprites; sprite != sprites + 2; sprite++)
                if (sprite->x == (ArcU16)(CORNER + at.x) && sprite->y == (ArcU16)(CORNER + at.y))
                    absent[member] = 0;
            CHECK(absent[member] <= 3);
        }
    }
}

static void convert_those_in_view_first(ArcU16 views)
{
    ARC_initPool(&pool, &slots);
    for (ArcU16 ring = 0; ring < 5; ring++)
        fire(&spokes_volley, views >> ring & 1 ? 160 : 2000, 0, 32, 2);
    for (ArcU16 left = 10; left; left--)
        update(1);
    CHECK(ARC_convertBullets(&pool, &smooth_path, &DOT, 0) == SLOTS);
    CHECK(update(ARC_MAX_SPRITES) == 64);
}

static void hit_after_the_clock_has_wrapped(void)
{
    static const ArcBox AROUND = {0, 0, 320, 224};
    ARC_initPool(&pool, &slots);
    ARC_watchBox(&pool, &AROUND);
    for (ArcU16 round = 0; round < 2; round++) {
        ArcU16 hits = 0;
        fire(&spokes_volley, 160, 0, 5, 5);
        update(1);
        for (ArcBullet *hit; (hit = ARC_nextHit(&pool)); hits++)
            ARC_removeMember(&pool, hit, ARC_getHitMember(&pool, hit));
        CHECK(hits == 5);
        for (ArcU16 left = 0xFFFF; left && !round; left--)
            update(1);
    }
}

/* The members that ARC_findHits lists, as bits. None may come twice. */
APART ArcU32 list_members(const ArcBox *box, ArcU16 limit, ArcU16 wanted_count)
{
    ArcBullet *hits[ARC_MAX_MEMBERS];
    ArcU32 listed = 0;
    ArcU16 count = ARC_findHits(&pool, box, hits, limit);
    CHECK(count == ARC_LESSER(wanted_count, limit));
    while (count--) {
        ArcU32 bit = (ArcU32)1 << ARC_getHitMember(&pool, hits[count]);
        CHECK(!(listed & bit));
        listed |= bit;
    }
    return listed;
}

/* Each member has a twin, which is a single bullet that has just taken the same step. */
static void hit_as_single_bullets_do(const ArcVolley *table, ArcU16 count, ArcS16 step)
{
    static ArcPool twins;
    static ARC_SLOTS(ARC_MAX_MEMBERS) twin_slots;
    static ArcPoint before[ARC_MAX_MEMBERS];
    static ArcHit hits[ARC_MAX_MEMBERS], twin_hits[ARC_MAX_MEMBERS];
    static const ArcBox AROUND = {0, 0, 320, 224};
    ARC_initPool(&pool, &slots);
    ArcBullet *volley = fire(table, 160, 3, count, step);
    ARC_removeMember(&pool, volley, 1);
    CHECK(!list_members(&AROUND, 1, 0) && !ARC_findSweptHits(&pool, &AROUND, 1, hits, 1));
    ArcU16 swept_past = 0;
    while (ARC_getEnding(volley) == ARC_FLYING) {
        for (ArcU16 member = 0; member != count; member++)
            before[member] = ARC_getMemberPosition(&pool, volley, member);
        update(1);
        ARC_initPool(&twins, &twin_slots);
        for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(volley, i)) != ARC_NO_MEMBER;) {
            ArcPoint at = ARC_getMemberPosition(&pool, volley, i);
            ArcVelocity velocity = {arc_toFine((ArcS16)(at.x - before[i].x)),
                                    arc_toFine((ArcS16)(at.y - before[i].y)), 0};
            ARC_fireAimed(&twins, &velocity, before[i].x, before[i].y, 9, &DOT, i);
        }
        ARC_updatePool(&twins, sprites, 0, 0);
        for (ArcU16 tries = 4; tries; tries--) {
            const ArcPoint *near = before + random_below(count);
            ArcBox box;
            box.x = (ArcS16)(near->x + random_between(-12, 8));
            box.y = (ArcS16)(near->y + random_between(-12, 8));
            box.width = random_below(24);
            box.height = random_below(24);
            ArcU16 touching = ARC_findBoxHits(&twins, &box, 1, twin_hits, ARC_MAX_MEMBERS);
            ArcU32 wanted = 0;
            for (const ArcHit *twin = twin_hits; twin != twin_hits + touching; twin++)
                wanted |= (ArcU32)1 << twin->bullet->user;
            CHECK(list_members(&box, ARC_MAX_MEMBERS, touching) == wanted);
            CHECK(!(list_members(&box, 2, touching) & ~wanted));

            ArcU16 found = ARC_findSweptHits(&twins, &box, 1, twin_hits, ARC_MAX_MEMBERS);
            CHECK(ARC_findSweptHits(&pool, &box, 1, hits, ARC_MAX_MEMBERS) == found);
            for (const ArcHit *twin = twin_hits; twin != twin_hits + found; twin++) {
                const ArcHit *hit = hits;
                while (hit != hits + found && hit->member != twin->bullet->user)
                    hit++;
                CHECK(hit != hits + found && hit->bullet == volley && hit->when == twin->when);
            }
            swept_past = (ArcU16)(swept_past + found - touching);
        }
    }
    CHECK(swept_past);
}

int main(void)
{
    aim_a_shape_that_falls();
    take_turns(2);
    take_turns(5);
    convert_those_in_view_first(3);
    convert_those_in_view_first(10);
    convert_those_in_view_first(24);
    hit_after_the_clock_has_wrapped();
    hit_as_single_bullets_do(&spokes_volley, 8, 8);
    hit_as_single_bullets_do(&curl_volley, 32, 3);
    hit_as_single_bullets_do(&toss_volley, 5, -2);
    return finish_checks();
}
