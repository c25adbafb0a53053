/* Plays the recipes of lib/pool/motion.md and more_recipes.h, which recipes.py joins. */
#include "console.h"

#include "recipes_page.h"

#define APART static __attribute__((noinline))

ArcPool pool;
const ArcLook look = ARC_LOOK(1, 1, 1, 4, 4);
ArcPoint hero;
ArcMap walls, slopes;

static ARC_SLOTS(64) slots;
static ArcSprite sprites[2];
static const ArcFall FALL = {ARC_FINE(0.2), ARC_FINE(6)};

APART ArcU16 update(void)
{
    return ARC_updatePool(&pool, sprites, 0, 2);
}

static void start(void)
{
    ARC_initPool(&pool, &slots);
    hero.x = hero.y = 100;
}

APART ArcBullet *toss(ArcS16 x, ArcS16 y, ArcS32 across, const ArcFall *fall)
{
    ArcVelocity velocity = {across, 0, 0};
    return ARC_findBullet(&pool, ARC_fireThrown(&pool, &velocity, fall, x, y, 999, &look, 0));
}

static ArcPoint find_only_bullet(void)
{
    return ARC_getPosition(&pool, ARC_nextBullet(&pool, 0));
}

static void catch_the_boomerang(void)
{
    start();
    throwBoomerang(0);
    ArcU16 frames = 0;
    for (; ARC_countBullets(&pool) && frames < 200; frames++) {
        hero.x--;
        hero.y++;
        update();
        CHECK(frames != 29 || find_only_bullet().x == 196);
        steerBoomerang();
    }
    CHECK(frames > 60 && frames < 90);
}

static void orbit_a_hero_who_walks(void)
{
    ArcU16 quadrants = 0;
    start();
    for (ArcU16 left = 150; left; left--) {
        hero.x++;
        carryShield(1, 0);
        CHECK(update() == 1);
        ArcS16 dx = (ArcS16)(find_only_bullet().x - hero.x);
        ArcS16 dy = (ArcS16)(find_only_bullet().y - hero.y);
        ArcS32 square = arc_muls(dx, dx) + arc_muls(dy, dy);
        CHECK(square > 22 * 22 && square < 26 * 26);
        quadrants |= (ArcU16)(1 << (ARC_angleTo(dx, dy) >> 8));
    }
    CHECK(quadrants == 15);
}

static void shoot_up_while_running(void)
{
    static const ArcVelocity RUNNING = {ARC_FINE(2), 0, 0};
    start();
    shootOnTheRun(ARC_DEGREES(-90), &RUNNING);
    for (ArcU16 left = 10; left; left--)
        update();
    CHECK(find_only_bullet().x == 120 && find_only_bullet().y == 60);
}

/* The floor is at y = 64, and a slope rises from x = 64 to 112. */
static void describe_level(void)
{
    static const ArcU8 CELLS[5][8] = {{1, 0, 0, 0, 0, 0, 0, 1},
                                      {1, 0, 0, 0, 0, 0, 2, 1},
                                      {1, 0, 0, 0, 0, 2, 1, 1},
                                      {1, 0, 0, 0, 2, 1, 1, 1},
                                      {1, 1, 1, 1, 1, 1, 1, 1}};
    static const ArcU8 *const ROWS[] = {CELLS[0], CELLS[1], CELLS[2], CELLS[3], CELLS[4]};
    ARC_initMap(&walls, ROWS, 8, 5, 16, 16);
    ARC_initMap(&slopes, ROWS, 8, 5, 16, 16);
    ARC_setSolid(&walls, 1, 0);
    ARC_setSolid(&slopes, 2, 0);
}

static void tumble_down_the_slope(ArcS16 x, ArcS32 across)
{
    start();
    ArcBullet *grenade = toss(x, 2, across, &FALL);
    for (ArcU16 left = 250; left; left--) {
        update();
        bounceOffWallsAndSlopes(grenade);
        CHECK(find_only_bullet().x + find_only_bullet().y <= 127);
    }
    CHECK(find_only_bullet().x <= 64 && find_only_bullet().y == 63);
}

/* The first thing that it meets is the slope, which sends it to the left. */
static void glance_off_the_slope(ArcS16 x)
{
    ArcVelocity velocity = {0, 0, 0};
    start();
    ArcBullet *grenade = toss(x, 2, 0, &FALL);
    for (ArcU16 left = 40; left && !velocity.x; left--) {
        update();
        bounceOffWallsAndSlopes(grenade);
        ARC_getVelocity(&pool, grenade, &velocity);
        CHECK(velocity.x || velocity.y > 0);
    }
    CHECK(velocity.x < 0);
}

static void pierce_and_graze(void)
{
    static const ArcBox ENEMIES[] = {{40, 90, 30, 20}, {60, 90, 30, 20}, {60, 0, 9, 9}};
    static ArcU16 health[] = {5, 5, 5};
    ArcU16 grazes = 0;
    start();
    toss(0, 100, ARC_FINE(2), 0);
    toss(0, 105, ARC_FINE(3), 0);
    for (ArcU16 left = 80; left; left--) {
        update();
        pierce(ENEMIES, health, 3);
        grazes = (ArcU16)(grazes + countNewGrazes());
    }
    CHECK(health[0] == 3 && health[1] == 3 && health[2] == 5 && grazes == 2);
}

static void outrun_the_coin(void)
{
    ArcPoint camera = {0, 0};
    ArcU16 frames = 0;
    start();
    ArcBullet *coin = toss(216, 166, 0, 0);
    for (; frames < 99; frames++) {
        camera.x = (ArcS16)(camera.x - 8);
        if (flyToScore(coin, camera, -8, 0))
            break;
        update();
    }
    CHECK(frames >= 48 && frames <= 50 && !ARC_countBullets(&pool));
}

static void land_a_shower(void)
{
    start();
    for (ArcS16 i = 0; i < 64; i++)
        toss((ArcS16)(20 + (i & 31)), 2, 0, &FALL);
    for (ArcU16 left = 120; left; left--) {
        update();
        bounceCoins();
    }
    CHECK(ARC_countBullets(&pool) == 64);
    for (const ArcBullet *coin = 0; (coin = ARC_nextBullet(&pool, coin));)
        CHECK(ARC_getPosition(&pool, coin).y == 63);
}

int main(void)
{
    catch_the_boomerang();
    orbit_a_hero_who_walks();
    shoot_up_while_running();
    describe_level();
    for (ArcS16 x = 64; x < 112; x++) {
        set_check_case((ArcU16)x);
        glance_off_the_slope(x);
        tumble_down_the_slope(x, 0);
        tumble_down_the_slope(30, (ArcS32)(x - 60) << 14);
    }
    pierce_and_graze();
    outrun_the_coin();
    land_a_shower();
    return finish_checks();
}
