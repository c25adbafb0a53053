/* The player's rules, one by one. tests/console flies it at random, and on the 68000. */
#include "suites.h"

#include "curve/angle.h"

#include <stdlib.h>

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
    ck_assert(ARC_seekCursor(&cursor, 3));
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
    ck_assert(!ARC_seekCursor(&cursor, 7));
    ck_assert(cursor.frame == 1 && cursor.x == EXPECTED[2][0] && cursor.y == EXPECTED[2][1]);
    ck_assert(ARC_stepCursor(&cursor) && cursor.x == EXPECTED[3][0]);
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

/* The game's own sprite is in entry 0, and it is never written again. */
START_TEST(the_last_bullet_leaves_the_list_when_it_has_landed)
{
    sprites[0] = (ArcSprite){200, 0, 0, 7, 200};
    ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
    for (int frame = 1; frame <= 4; frame++) {
        int flying = frame <= HOP.frames;
        ArcU16 count = ARC_updatePool(&pool, sprites, 1, 80);
        ck_assert_int_eq(ARC_joinSprites(sprites, 1, count), 1 + flying);
        ck_assert(sprites[0].link == flying && sprites[0].y == 200);
    }
}
END_TEST

START_TEST(a_join_of_nothing_ends_the_list_wherever_the_pool_began_before)
{
    sprites[0].link = 0;
    ARC_fire(&pool, &FAST, 0, 0, 0, &LOOK, 0);
    ARC_joinSprites(sprites, 5, ARC_updatePool(&pool, sprites, 5, 80));
    ck_assert_int_eq(sprites[0].link, 5);
    ck_assert_int_eq(ARC_joinSprites(sprites, 3, ARC_updatePool(&pool, sprites, 3, 80)), 3);
    ck_assert_int_eq(sprites[0].link, 0);
}
END_TEST

START_TEST(a_pause_keeps_the_same_picture)
{
    sprites[0].link = 1;
    sprites[1].link = 0;
    ARC_fireFan(&pool, &PAIR, 30, 40, 0, &LOOK, 0, NULL);
    ArcU16 first = ARC_findFreeSprite(sprites);
    ck_assert_int_eq(ARC_joinSprites(sprites, first, ARC_updatePool(&pool, sprites, first, 80)), 4);
    ArcSprite before[ARC_MAX_SPRITES];
    memcpy(before, sprites, sizeof before);
    for (int frame = 0; frame < 100; frame++) {
        first = ARC_getFirstSprite(&pool);
        ArcU16 count = ARC_drawPool(&pool, sprites, first, 80);
        ck_assert_int_eq(ARC_joinSprites(sprites, first, count), 4);
        ck_assert_mem_eq(sprites, before, sizeof before);
    }
}
END_TEST

/* However often the slot was used before and after. */
START_TEST(a_handle_from_before_a_new_start_cancels_nothing)
{
    enum { USES = 40 };
    ArcHandle old[USES];
    for (int use = 0; use < USES; use++) {
        old[use] = ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
        if (use < USES - 1)
            ARC_clearPool(&pool);
    }
    bool harmless = true;
    for (int start = 0; start < 1000; start++) {
        ARC_initPool(&pool, &slots);
        for (int use = 0; use < USES; use++) {
            ArcHandle fresh = ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 0);
            for (int before = 0; before < USES; before++)
                harmless &= !ARC_cancel(&pool, old[before]);
            harmless &= ARC_cancel(&pool, fresh);
        }
    }
    ck_assert(harmless);
}
END_TEST

static playable bake_lob(const char *config)
{
    table_set set = bake_config("kind=lob\n%s", config);
    playable record = make_playable(set.items);
    table_set_free(&set);
    return record;
}

/* The heading of a lob that lands on its first update, or else -1. It must be the same on both
 * frames. */
static int heading_of_one_step(const ArcLob *lob, int dx, int dy)
{
    ARC_clearPool(&pool);
    const ArcBullet *bullet = ARC_findBullet(
        &pool, ARC_fireLob(&pool, lob, 0, 0, (ArcS16)dx, (ArcS16)dy, ARC_REFUSE, &LOOK, 0));
    ArcU16 heading = ARC_getHeading(&pool, bullet);
    update();
    if (ARC_getEnding(bullet) == ARC_FLYING)
        return -1;
    ArcPoint at = ARC_getPosition(&pool, bullet);
    ck_assert(at.x == dx && at.y == dy);
    ck_assert_int_eq(ARC_getHeading(&pool, bullet), heading);
    return heading;
}

START_TEST(the_shortest_lobs_head_down_and_right)
{
    playable mortar = bake_lob("");
    ck_assert_int_eq(heading_of_one_step(&mortar.as.lob, 0, 1), 8);
    ck_assert_int_eq(heading_of_one_step(&mortar.as.lob, 2, 0), 0);
    free(mortar.values);
}
END_TEST

static const char *const SHORT_LOBS[] = {"", "speed=30", "frames=1\nheight=40",
                                         "frames=1\nheight=-25"};

START_TEST(every_lob_of_one_frame_heads_for_its_target)
{
    playable mortar = bake_lob(SHORT_LOBS[_i]);
    int found = 0;
    for (int dy = -20; dy <= 20; dy++) {
        for (int dx = -20; dx <= 20; dx++) {
            int heading = dx || dy ? heading_of_one_step(&mortar.as.lob, dx, dy) : -1;
            if (heading < 0)
                continue;
            ck_assert_int_eq(heading, angle_heading((vec){dx, dy}, 32));
            found++;
        }
    }
    ck_assert_int_ge(found, 8);
    free(mortar.values);
}
END_TEST

static const ArcBox LEVEL = {-64, -64, 448, 352};

/* Loops over the right edge and the left, without bounds and then with them. */
START_TEST(bounds_let_a_shot_reach_a_target_beyond_either_edge)
{
    bool left = _i & 1;
    bool bounded = _i & 2;
    ArcVelocity velocity = {left ? -2 * 65536 : 2 * 65536, 0, left ? 16 : 0};
    ArcBox target = {left ? -12 - 8 : 320 + 12, 100, 8, 8};
    ARC_setBounds(&pool, bounded ? &LEVEL : NULL);
    ARC_fireAimed(&pool, &velocity, 156, 100, 1000, &LOOK, 0);
    bool hit = false;
    for (ArcBullet *bullet; ARC_countBullets(&pool); update())
        hit |= ARC_findHits(&pool, &target, &bullet, 1);
    ck_assert_int_eq(hit, bounded || left);
}
END_TEST

START_TEST(bounds_keep_a_shot_that_the_camera_has_yet_to_reach)
{
    static const ArcVelocity DOWN = {0, 2 * 65536, 8};
    ARC_setBounds(&pool, &LEVEL);
    const ArcBullet *bullet =
        ARC_findBullet(&pool, ARC_fireAimed(&pool, &DOWN, 340, 0, 1000, &LOOK, 0));
    for (ArcS16 frame = 1; frame < 144; frame++) {
        ARC_setCamera(&pool, frame, 0);
        ck_assert_int_eq(update(), 340 - frame < 320 && 2 * frame < 224);
        ck_assert_int_eq(ARC_getEnding(bullet), ARC_FLYING);
    }
    update();
    ck_assert(ARC_nextLanded(&pool) == bullet && ARC_getEnding(bullet) == ARC_ESCAPED);
    ck_assert_int_eq(ARC_getPosition(&pool, bullet).y, LEVEL.y + LEVEL.height);
}
END_TEST

START_TEST(a_conversion_to_a_path_that_cannot_be_fired_changes_nothing)
{
    static const ArcPath WIDE = {{ARC_TAG_FIX32, 0, 0, HOP_XY, NULL}, .frames = 1};
    static const ArcLook OTHER = ARC_LOOK(2, 2, 9, 3, 3);
    const ArcBullet *bullet = ARC_findBullet(&pool, ARC_fire(&pool, &HOP, 0, 0, 0, &LOOK, 5));
    ck_assert_int_eq(ARC_convertBullets(&pool, &WIDE, &OTHER, 6), 0);
    ck_assert(bullet->user == 5 && ARC_getAttribute(bullet) == 0x1234);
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
    tcase_add_test(tests, the_last_bullet_leaves_the_list_when_it_has_landed);
    tcase_add_test(tests, a_join_of_nothing_ends_the_list_wherever_the_pool_began_before);
    tcase_add_test(tests, a_pause_keeps_the_same_picture);
    tcase_add_test(tests, a_handle_from_before_a_new_start_cancels_nothing);
    tcase_add_test(tests, the_shortest_lobs_head_down_and_right);
    tcase_add_loop_test(tests, every_lob_of_one_frame_heads_for_its_target, 0, COUNT(SHORT_LOBS));
    tcase_add_loop_test(tests, bounds_let_a_shot_reach_a_target_beyond_either_edge, 0, 4);
    tcase_add_test(tests, bounds_keep_a_shot_that_the_camera_has_yet_to_reach);
    tcase_add_test(tests, a_conversion_to_a_path_that_cannot_be_fired_changes_nothing);
}
