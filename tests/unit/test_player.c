/* The player's rules, one by one. tests/console flies it at random, and on the 68000. */
#include "suites.h"

static const short HOP_XY[][2] = {{0, 0}, {4, -3}, {8, 0}};
static const short FAST_XY[][2] = {{0, 0}, {8, 0}};
static const unsigned char HOP_TURNS[] = {7, 1, 1};
static const ArcPath FAST = {{ARC_TAG_PIXEL, 0, 0, FAST_XY, NULL}, .frames = 1};
static const ArcPath HOP = {{ARC_TAG_PIXEL, 0, 8, HOP_XY, &FAST}, .frames = 2, .turns = HOP_TURNS};
static const ArcPath PAIR = {{ARC_TAG_PIXEL, 0, 0, HOP_XY, NULL}, .frames = 2, .next = &FAST};
static const ArcLook LOOK = ARC_LOOK(1, 1, 0x1234, 0, 0);

static ArcPool pool;
static ARC_SLOTS(3) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];

static void set_up(void)
{
    ARC_setPal(0);
    ARC_initPool(&pool, &slots);
}

static ArcU16 update(void)
{
    return ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
}

START_TEST(a_landed_bullet_is_drawn_reported_and_then_gone)
{
    ArcHandle handle = ARC_fire(&pool, &HOP, 10, 20, 0, &LOOK, 77);
    ck_assert(ARC_drawPool(&pool, sprites, 0, 1) == 1 && sprites[0].x == 138);
    ck_assert(update() == 1 && !ARC_nextLanded(&pool));
    ck_assert(update() == 1 && sprites[0].x == 146 && sprites[0].y == 148);
    const ArcBullet *landed = ARC_nextLanded(&pool);
    ck_assert(landed && landed->user == 77 && ARC_getPosition(&pool, landed).x == 18);
    ck_assert(!ARC_nextLanded(&pool));
    ck_assert(update() == 0 && !ARC_findBullet(&pool, handle));
}
END_TEST

START_TEST(an_old_handle_never_names_a_new_bullet)
{
    ArcHandle first = ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
    ck_assert(ARC_cancel(&pool, first));
    bool harmless = true;
    for (int reuse = 0; reuse < 70000; reuse++) {
        ArcHandle next = ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
        harmless &= !ARC_cancel(&pool, first) && ARC_cancel(&pool, next);
    }
    ck_assert(harmless && !ARC_cancel(&pool, ARC_NO_BULLET) && !ARC_cancel(&pool, 0xFFFFFFFF));
}
END_TEST

START_TEST(a_fan_is_fired_whole_or_not_at_all)
{
    ArcHandle handles[2];
    ck_assert_int_eq(ARC_fireFan(&pool, &PAIR, 0, 0, 0, &LOOK, 0, handles), 2);
    ck_assert(handles[0] != handles[1] && ARC_findBullet(&pool, handles[1]));
    ck_assert_int_eq(ARC_fireFan(&pool, &PAIR, 0, 0, 0, &LOOK, 0, NULL), 0);
    ck_assert_int_eq(ARC_countBullets(&pool), 2);
}
END_TEST

START_TEST(a_table_of_another_version_is_refused_by_every_call)
{
    ArcTable later = {ARC_TAG_PIXEL + 0x100, 0, 8, HOP_XY, NULL};
    const ArcPath *path = _i ? &(ArcPath){later, .frames = 2} : NULL;
    later.tag = ARC_TAG_AIM + 0x100;
    const ArcAim *aim = _i ? &(ArcAim){later, 0} : NULL;
    later.tag = ARC_TAG_LOB + 0x100;
    const ArcLob *lob = _i ? &(ArcLob){later, 3, 2, 1, 1} : NULL;
    ArcCursor cursor;
    ArcChaser chaser;
    ArcVelocity velocity;
    ck_assert(!ARC_fire(&pool, path, 0, 0, 0, &LOOK, 0));
    ck_assert(!ARC_fireFan(&pool, path, 0, 0, 0, &LOOK, 0, NULL));
    ck_assert(!ARC_fireLob(&pool, lob, 0, 0, 1, 1, ARC_FALL_SHORT, &LOOK, 0));
    ck_assert(!ARC_aimAt(aim, 1, 1, &velocity) && !velocity.x && !velocity.y);
    ck_assert(!ARC_startCursor(&cursor, path, 5, 6, ARC_LOOP) && ARC_stepCursor(&cursor));
    ck_assert(!ARC_startChase(&chaser, aim, 5, 6, 0) && !ARC_stepChase(&chaser, 9, 9));
    ck_assert(cursor.x == 5 && chaser.x == 5 && !ARC_getCursorHeading(&cursor));
}
END_TEST

START_TEST(a_looping_cursor_carries_on_from_its_end)
{
    static const int EXPECTED[][3] = {{-4, -3, 3}, {-8, 0, 5}, {-12, -3, 3}, {-16, 0, 5}};
    ArcCursor cursor;
    ARC_startCursor(&cursor, &HOP, 0, 0, ARC_LOOP | ARC_FLIP_X);
    for (int step = 0; step < COUNT(EXPECTED); step++) {
        ck_assert_int_eq(ARC_stepCursor(&cursor), step & 1);
        ck_assert(cursor.x == EXPECTED[step][0] && cursor.y == EXPECTED[step][1]);
        ck_assert_int_eq(ARC_getCursorHeading(&cursor), EXPECTED[step][2]);
    }
}
END_TEST

START_TEST(a_pal_console_plays_the_twin)
{
    ARC_setPal(1);
    ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
    update();
    ck_assert(ARC_nextLanded(&pool) && sprites[0].x == 136);
}
END_TEST

START_TEST(a_pool_joins_the_end_of_an_engines_list)
{
    sprites[0].link = 4;
    sprites[4].link = 2;
    sprites[2].link = 0;
    ArcU16 first = ARC_findFreeSprite(sprites);
    ck_assert_int_eq(first, 5);
    ck_assert(ARC_joinSprites(sprites, first, 0) == 5 && sprites[2].link == 0);
    ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
    ck_assert_int_eq(ARC_joinSprites(sprites, first, ARC_updatePool(&pool, sprites, first, 80)), 6);
    ck_assert(sprites[2].link == 5 && sprites[5].link == 0 && sprites[5].attribute == 0x1234);
    sprites[5].link = 4; /* a cycle */
    ck_assert_int_eq(ARC_findFreeSprite(sprites), 6);
    sprites[0].y = 200;
    ck_assert(ARC_joinSprites(sprites, 0, 0) == 1 && !sprites[0].y && !sprites[0].link);
}
END_TEST

void add_player_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, a_landed_bullet_is_drawn_reported_and_then_gone);
    tcase_add_test(tests, an_old_handle_never_names_a_new_bullet);
    tcase_add_test(tests, a_fan_is_fired_whole_or_not_at_all);
    tcase_add_loop_test(tests, a_table_of_another_version_is_refused_by_every_call, 0, 2);
    tcase_add_test(tests, a_looping_cursor_carries_on_from_its_end);
    tcase_add_test(tests, a_pal_console_plays_the_twin);
    tcase_add_test(tests, a_pool_joins_the_end_of_an_engines_list);
}
