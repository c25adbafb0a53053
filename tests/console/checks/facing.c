/* Which way a bullet's picture faces, effects, and moving and homing a bullet that is in flight. */
#include "console.h"

#include "flights.h"

#define APART static __attribute__((noinline))

enum { FLIP_H = 0x0800, CORNER = 128, LEFT = 8 };

static ArcPool pool;
static ARC_SLOTS(2) slots;
static ArcSprite sprites[2];

static const ArcU16 NUMBERS[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const ArcU16 THREE[] = {21, 22, 23};
static const ArcPictures TURNING = ARC_TURNING(NUMBERS);
static const ArcPictures FADING = ARC_ANIMATION(THREE, 4, ARC_BY_AGE);
static const ArcLook ARROW = ARC_PICTURED_LOOK(1, 1, &TURNING, 4, 4, 0, 0, 8, 8);
static const ArcLook PUFF = ARC_PICTURED_LOOK(1, 1, &FADING, 4, 4, 0, 0, 8, 8);
static const ArcLook DOT = ARC_LOOK(1, 1, 1, 4, 4);

APART ArcU16 update(void)
{
    return ARC_updatePool(&pool, sprites, 0, 2);
}

/* Makes it the only bullet in the pool. */
APART ArcBullet *toss(ArcS32 across, ArcS32 down, const ArcFall *fall, const ArcLook *look)
{
    ArcVelocity velocity = {across, down, 0};
    ARC_initPool(&pool, &slots);
    return ARC_findBullet(&pool, ARC_fireThrown(&pool, &velocity, fall, 100, 100, 999, look, 0));
}

APART ArcBullet *fire(const ArcPath *path, ArcU16 flip, const ArcLook *look)
{
    ARC_initPool(&pool, &slots);
    return ARC_findBullet(&pool, ARC_fire(&pool, path, 100, 100, flip, look, 0));
}

static void home_straight_without_flicker(ArcS16 dx, ArcS16 dy)
{
    ArcVelocity velocity;
    ARC_aimAlong(ARC_angleTo(dx, dy), ARC_FINE(2), &velocity);
    ArcBullet *missile = toss(velocity.x, velocity.y, 0, &ARROW);
    ArcU16 changes = 0;
    for (ArcU16 left = 90; left; left--) {
        ArcU16 before = ARC_getAttribute(missile);
        ARC_home(&pool, missile, (ArcS16)(100 + dx), (ArcS16)(100 + dy), ARC_DEGREES(4));
        update();
        changes = (ArcU16)(changes + (ARC_getAttribute(missile) != before));
    }
    CHECK(changes <= 3);
}

static void home_from_rest(void)
{
    ArcBullet *coin = toss(0, 0, 0, &ARROW);
    CHECK(!ARC_homeAt(&pool, coin, 40, 100, 9, -1) && !ARC_homeAt(&pool, 0, 40, 100, 9, 1));
    CHECK(!ARC_homeAt(&pool, coin, 40, 100, 9, ARC_FINE(256)));
    for (ArcU16 left = 20; left; left--) {
        CHECK(ARC_homeAt(&pool, coin, 40, 100, 9, ARC_FINE(3)));
        update();
    }
    ArcPoint at = ARC_getPosition(&pool, coin);
    CHECK(at.x == 40 && at.y == 100 && ARC_getAttribute(coin) == LEFT);
    ARC_homeAt(&pool, coin, 0, 100, 9, ARC_FINE(5));
    update();
    CHECK(ARC_getPosition(&pool, coin).x == 35);
}

static void keep_facing_when_stopped(void)
{
    static const ArcVelocity STILL = {0, 0, 0};
    static const ArcFall FALL = {ARC_FINE(0.05), 0};
    static const ArcU8 SKY[] = {0}, GROUND[] = {1};
    static const ArcU8 *const ROWS[] = {SKY, GROUND};
    static ArcMap map;
    ArcBullet *arrow = toss(ARC_FINE(-2), 0, 0, &ARROW);
    update();
    ARC_setVelocity(&pool, arrow, &STILL);
    update();
    CHECK(ARC_getAttribute(arrow) == LEFT);

    ARC_initMap(&map, ROWS, 1, 2, 200, 101);
    arrow = toss(ARC_FINE(-3), 0, &FALL, &ARROW);
    for (ArcU16 left = 200; left; left--) {
        update();
        ARC_bounce(&pool, arrow, &map, 0, 220);
    }
    ArcVelocity velocity;
    ARC_getVelocity(&pool, arrow, &velocity);
    CHECK(!velocity.x && !velocity.y && ARC_getAttribute(arrow) == LEFT);
}

/* The look is 16 pixels wide. Its anchor is in column 2, and only column 13 hits. */
static void check_mirror(const ArcBullet *bullet, ArcBool faces_left)
{
    ArcPoint at = ARC_getPosition(&pool, bullet);
    ArcBox tip = {(ArcS16)(at.x + (faces_left ? -11 : 11)), at.y, 1, 1};
    ArcBullet *hit;
    CHECK((sprites->attribute & FLIP_H) == (faces_left ? FLIP_H : 0));
    CHECK(sprites->x == (ArcU16)(CORNER + at.x - (faces_left ? 13 : 2)));
    CHECK(ARC_findHits(&pool, &tip, &hit, 1));
}

static void mirror(const ArcPictures *pictures)
{
    static const ArcVelocity RIGHTWARD = {ARC_FINE(2), 0, 0};
    static const ArcVelocity UPWARD = {0, ARC_FINE(-1), 0};
    static ArcLook knife = ARC_BOXED_LOOK(2, 1, 5, 2, 0, 13, 0, 1, 1);
    knife.pictures = pictures;
    CHECK(ARC_mirrorLook(&knife));
    ArcBullet *bullet = toss(ARC_FINE(-2), 0, 0, &knife);
    for (ArcS16 x = 98; x > 70; x -= 2) {
        update();
        check_mirror(bullet, 1);
        CHECK(ARC_getPosition(&pool, bullet).x == x);
    }
    ARC_setVelocity(&pool, bullet, &UPWARD);
    update();
    check_mirror(bullet, 1);
    ARC_setVelocity(&pool, bullet, &RIGHTWARD);
    update();
    check_mirror(bullet, 0);
    CHECK(ARC_getPosition(&pool, bullet).x == 74);

    /* This path goes right for 40 frames, and then comes back. */
    for (ArcU16 flip = 0; flip <= ARC_FLIP_X; flip++) {
        bullet = fire(&there_and_back_path, flip, &knife);
        for (ArcU16 frame = 1; frame <= 80; frame++) {
            update();
            if (frame != 40)
                check_mirror(bullet, (frame > 40) != flip);
        }
        CHECK(ARC_getPosition(&pool, bullet).x == 100);
    }
}

static void play_an_effect(void)
{
    static const ArcBox AROUND = {0, 0, 200, 200}, ELSEWHERE = {500, 0, 9, 9};
    ARC_initPool(&pool, &slots);
    ARC_setBounds(&pool, &ELSEWHERE);
    ARC_watchBox(&pool, &AROUND);
    CHECK(!ARC_fireEffect(&pool, 50, 60, &DOT, 0) && !ARC_fireEffect(&pool, 50, 60, &ARROW, 0));
    ArcBullet *puff = ARC_findBullet(&pool, ARC_fireEffect(&pool, 50, 60, &PUFF, 7));
    ARC_convertBullets(&pool, &smooth_path, &DOT, 9);
    for (ArcU16 frame = 1; frame < 12; frame++) {
        ArcBullet *hit;
        CHECK(update() == 1 && sprites->attribute == THREE[frame >> 2]);
        CHECK(sprites->x == CORNER + 46 && sprites->y == CORNER + 56);
        CHECK(!ARC_nextHit(&pool) && !ARC_findHits(&pool, &AROUND, &hit, 1));
        CHECK(ARC_nextLanded(&pool) == (frame == 11 ? puff : 0));
    }
    CHECK(ARC_getEnding(puff) == ARC_EXPIRED && puff->user == 7);
    CHECK(!update() && !ARC_countBullets(&pool));
}

static ArcHandle fire_kind(ArcU16 kind)
{
    static const ArcVelocity VELOCITY = {ARC_FINE(1.3), ARC_FINE(-0.7), 0};
    static const ArcFall FALL = {ARC_FINE(0.1), 0};
    if (kind == 0)
        return ARC_fire(&pool, &smooth_path, 100, 100, 0, &DOT, 0);
    if (kind == 1)
        return ARC_fireAimed(&pool, &VELOCITY, 100, 100, 30, &DOT, 0);
    if (kind == 2)
        return ARC_fireThrown(&pool, &VELOCITY, &FALL, 100, 100, 30, &DOT, 0);
    if (kind == 3)
        return ARC_fireLob(&pool, &mortar_lob, 100, 100, 170, 90, ARC_REFUSE, &DOT, 0);
    if (kind == 4)
        return ARC_fireVolley(&pool, &curl_volley, 100, 100, 0, 1, 1, &DOT, 0);
    return ARC_fireEffect(&pool, 100, 100, &PUFF, 0);
}

/* One of two twins is moved. It must keep that distance to the very end. */
static void move_a_twin(ArcU16 kind)
{
    ARC_initPool(&pool, &slots);
    const ArcBullet *twin = ARC_findBullet(&pool, fire_kind(kind));
    ArcBullet *moved = ARC_findBullet(&pool, fire_kind(kind));
    update();
    ARC_moveBullet(&pool, 0, 9, 9);
    ARC_moveBullet(&pool, moved, 7, -5);
    while (update() == 2) {
        ArcPoint at = ARC_getMemberPosition(&pool, twin, 0);
        ArcPoint other = ARC_getMemberPosition(&pool, moved, 0);
        CHECK(other.x == at.x + 7 && other.y == at.y - 5);
        CHECK(ARC_getEnding(moved) == ARC_getEnding(twin));
    }
    CHECK(!ARC_countBullets(&pool));
}

int main(void)
{
    for (ArcS16 dy = -200; dy <= 200; dy += 5) {
        set_check_case((ArcU16)dy);
        home_straight_without_flicker(200, dy);
        home_straight_without_flicker(dy, -200);
    }
    home_from_rest();
    keep_facing_when_stopped();
    mirror(0);
    mirror(&FADING);
    static ArcLook arrow = ARC_PICTURED_LOOK(1, 1, &TURNING, 4, 4, 0, 0, 8, 8);
    CHECK(!ARC_mirrorLook(&arrow));
    play_an_effect();
    for (ArcU16 kind = 0; kind < 6; kind++) {
        set_check_case(kind);
        move_a_twin(kind);
    }
    return finish_checks();
}
