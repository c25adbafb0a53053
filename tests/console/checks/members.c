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

int main(void)
{
    aim_a_shape_that_falls();
    take_turns(2);
    take_turns(5);
    convert_those_in_view_first(3);
    convert_those_in_view_first(10);
    convert_those_in_view_first(24);
    hit_after_the_clock_has_wrapped();
    return finish_checks();
}
