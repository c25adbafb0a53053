/* Rings and slices, their members, and what the pool's other calls make of them. */
#include "game.h"

static APART void fire(const char *name, const ArcVolley *volley, ArcS16 first, ArcU16 count,
                       ArcS16 step, const ArcLook *look)
{
    print_point("slice", first, count);
    print_number(step);
    fly(name, ARC_fireVolley(&pool, volley, 150, 100, first, count, step, look, VOLLEY), 0);
}

static APART ArcU16 count_members(const ArcBullet *bullet)
{
    ArcU16 count = 0;
    for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;)
        count++;
    return count;
}

/* Each target is where one direction ends, so that no other is nearly as good. */
static APART void aim(const char *name, const ArcVolley *volley)
{
    ArcS16 last = (ArcS16)(volley->directions - 1);
    print_field(name, volley->directions);
    for (ArcS16 direction = 0; direction <= last; direction = (ArcS16)(direction + 11)) {
        start_scene();
        const ArcBullet *scout =
            find(ARC_fireVolley(&pool, volley, 0, 0, direction, 1, 0, &SPARK, VOLLEY));
        for (ArcU16 left = 99; left && ARC_getEnding(scout) == ARC_FLYING; left--)
            update();
        ArcPoint end = ARC_getMemberPosition(&pool, scout, ARC_nextMember(scout, ARC_NO_MEMBER));
        print_point("aim", ARC_aimVolley(volley, end.x, end.y, 1, 0) & last,
                    ARC_aimVolley(volley, end.x, end.y, 5, 3) & last);
        print_number(ARC_aimVolley(volley, end.x, end.y, 4, -2) & last);
    }
    print_end();
}

void use_volley_tables(void)
{
    aim("needle", &needle_volley);
    aim("petal", ARC_getVolley(arsenal_bank, PETAL_ID));
    start_scene();
    fire("needle", &needle_volley, 3, 16, 4, &BALL);
    fire("needle", ARC_getVolley(swarm_bank, NEEDLE_ID), 60, 5, 2, &COIN);
    fire("petal", &petal_volley, 1, 8, 4, &ARROW);
    fire("petal", ARC_getVolley(arsenal_bank, PETAL_ID), -3, 7, -3, &ARROW);
    fire("odd", &odd_volley, 0, 17, 1, &SPARK);
    fire("toss", ARC_getVolley(swarm_bank, TOSS_ID), 2, 8, 2, &PLANK);
}

static void fire_slices(void)
{
    start_scene();
    fire("needle", &needle_volley, 0, ARC_MAX_MEMBERS, 2, &SPARK);
    fire("needle", &needle_volley, -1000, 4, -16, &ARROW);
    fire("needle", &needle_volley, 7, 2, 32, &PLANK);
    fire("needle", &needle_volley, 500, 12, 69, &BALL);
    fire("needle", &needle_volley, 9, 3, 0, &BALL);
    fire("petal", &petal_volley, 5, ARC_MAX_MEMBERS, 1, &ARROW);
    fire("petal", &petal_volley, 20, 1, 0, &COIN);
    fire("odd", &odd_volley, -20, 20, 5, &SPARK);
    fire("toss", &toss_volley, 13, 6, -1, &BALL);
    fire("none", &needle_volley, 0, 0, 1, &SPARK);
    fire("too-many", &needle_volley, 0, ARC_MAX_MEMBERS + 1, 1, &SPARK);
    fire("null", 0, 0, 4, 1, &SPARK);
    print_word("volleys");
    print_field("bank", !!ARC_isBank(swarm_bank));
    print_field("wrong", ARC_getVolley(swarm_bank, SPARK_ID) || ARC_getVolley(0, 0) ||
                             ARC_getPath(swarm_bank, NEEDLE_ID) || ARC_getVolley(swarm_bank, 999));
    print_field("no-table", ARC_aimVolley(0, 5, 5, 3, 1));
    print_end();
}

static void pan_camera(void)
{
    ARC_setCamera(&pool, (ArcS16)(now * 9 - 200), (ArcS16)(90 - now * 5));
}

static void cross_edges(void)
{
    static const rules PANNING = {pan_camera, 0, 0};
    start_scene();
    ARC_setScreen(&pool, 256, 240, 15);
    ARC_fireVolley(&pool, &needle_volley, 30, 100, 1, 16, 4, &BALL, VOLLEY);
    ARC_fireVolley(&pool, &needle_volley, 200, -40, 8, 9, 2, &BALL, VOLLEY);
    ARC_fireVolley(&pool, &petal_volley, -150, 200, 0, 16, 2, &ARROW, VOLLEY);
    play("panning", 32, &PANNING);
}

/* Members are chosen by where they are. Removing one twice is harmless. */
static void thin_out(void)
{
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;) {
            ArcPoint at = ARC_getMemberPosition(&pool, bullet, i);
            if ((hash_member(bullet, i) & 0xF00) && at.y < 160)
                continue;
            ArcBool was_last = count_members(bullet) == 1;
            ARC_removeMember(&pool, bullet, i);
            ARC_removeMember(&pool, bullet, i);
            if (was_last)
                break;
        }
    ARC_removeMember(&pool, 0, 0);
}

static void burst(ArcBullet *landed)
{
    if (landed->user != (VOLLEY | 1))
        return;
    for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(landed, i)) != ARC_NO_MEMBER;) {
        ArcPoint at = ARC_getMemberPosition(&pool, landed, i);
        ARC_fireVolley(&pool, &petal_volley, at.x, at.y, at.x, 4, 8, &ARROW, VOLLEY | 2);
    }
}

static void hit_hero(void)
{
    take_watched_hits(1);
}

static void use_members(void)
{
    static const rules THINNING = {0, thin_out, 0};
    static const rules BURSTING = {0, 0, burst};
    static const rules HITTING = {0, hit_hero, 0};
    static const ArcBox HERO = {140, 90, 30, 40};
    start_scene();
    ARC_fireVolley(&pool, &needle_volley, 160, 100, 0, 32, 2, &SPARK, VOLLEY);
    ARC_fireVolley(&pool, &petal_volley, 160, 140, 4, 5, 1, &ARROW, VOLLEY);
    fire_kind(5, 100, 130, &BALL, 0);
    play("thinned", 32, &THINNING);
    start_scene();
    ARC_fireVolley(&pool, &odd_volley, 160, 110, 0, 6, 3, &BALL, VOLLEY | 1);
    play("burst", 32, &BURSTING);
    start_scene();
    ARC_watchBox(&pool, &HERO);
    fly("point-blank", ARC_fireVolley(&pool, &needle_volley, 155, 110, 0, 32, 2, &BALL, VOLLEY),
        &HITTING);
    fly("ring-hits", ARC_fireVolley(&pool, &needle_volley, 90, 70, 0, 32, 2, &BALL, VOLLEY),
        &HITTING);
    fly("slice-hits", ARC_fireVolley(&pool, &petal_volley, 190, 120, 6, 12, 1, &ARROW, VOLLEY),
        &HITTING);
    ArcHandle handle = ARC_fireVolley(&pool, &needle_volley, 9, 9, 0, 8, 8, &BALL, VOLLEY);
    print_field("cancelled", !!ARC_cancel(&pool, handle));
    print_number(!!ARC_cancel(&pool, handle));
    print_tallies();
}

/* Whether a member is drawn as it leaves is not promised, so these bounds are off the screen. */
static void use_bounds(void)
{
    static const ArcBox BOUNDS = {1080, 40, 150, 110};
    start_scene();
    ARC_setBounds(&pool, &BOUNDS);
    fly("ring-bounds", ARC_fireVolley(&pool, &needle_volley, 1150, 100, 0, 16, 4, &BALL, VOLLEY),
        0);
    fly("some-land", ARC_fireVolley(&pool, &petal_volley, 1100, 60, 0, 16, 2, &ARROW, VOLLEY), 0);
    fly("all-outside", ARC_fireVolley(&pool, &odd_volley, 2000, 60, 0, 5, 1, &BALL, VOLLEY), 0);
    fly("origin-outside", ARC_fireVolley(&pool, &needle_volley, 1078, 90, -2, 5, 1, &BALL, VOLLEY),
        0);
}

static APART void convert(const char *name, const ArcPath *path, ArcU16 user)
{
    static const rules THINNING = {0, thin_out, 0};
    start_scene();
    ArcHandle ring = ARC_fireVolley(&pool, &needle_volley, 160, 100, 0, 32, 2, &BALL, VOLLEY);
    ARC_fireVolley(&pool, &petal_volley, 60, 60, 0, 9, 3, &ARROW, VOLLEY);
    ARC_fireVolley(&pool, &needle_volley, 900, 60, 0, 8, 8, &BALL, VOLLEY);
    advance(6, &THINNING);
    ArcHandle single = fire_kind(3, 100, 100, &ARROW, 0);
    advance(2, 0);
    print_field("members", count_members(find(ring)));
    print_field(name, ARC_convertBullets(&pool, path, &COIN, user));
    print_point("handles", find(ring) != 0, find(single) != 0);
    advance(14, 0);
    print_tallies();
}

void play_volleys(void)
{
    use_volley_tables();
    fire_slices();
    cross_edges();
    use_members();
    use_bounds();
    convert("scattered", &coin_path, 1);
    convert("recoloured", 0, VOLLEY | 2);
}
