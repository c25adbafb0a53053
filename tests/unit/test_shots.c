/* Live shots, flown frame by frame to every target in a table's reach. */
#include "console/arcbake_batch.h"

#include "suites.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const TABLES[] = {
    "",
    "speed=12\nregion=pal",
    "gravity=0.25\nreach=160,100",
    "height=-30\nreach=80,60",
    "frames=1\nheight=4000\nreach=1023,20",
    "frames=2\nheight=4000\nreach=20,1023",
    "frames=4095\nheight=4000\nreach=1023,3",
    "speed=0.3\nreach=64,48",
};

static playable bake_table(const char *kind, const char *settings)
{
    char config[128];
    (void)snprintf(config, sizeof config, "kind=%s\n%s", kind, settings);
    table_set set = try_bake(NULL, 0, config);
    ck_assert_uint_eq(set.count, 1);
    playable record = make_playable(set.items);
    table_set_free(&set);
    return record;
}

/* Flies a lob and its mirror image from 0,0, and returns whether both land on their pixel. */
static bool lands_and_mirrors(const ArcLob *lob, ArcS16 dx, ArcS16 dy)
{
    ArcShot right;
    ArcShot left;
    if (!ARC_lobShot(&right, lob, 0, 0, dx, dy) || !ARC_lobShot(&left, lob, 0, 0, (ArcS16)-dx, dy))
        return false;
    for (int frame = 0; frame < 4096; frame++) {
        bool landed = ARC_stepShot(&right);
        if (ARC_stepShot(&left) != landed || ARC_getShotX(&left) != -ARC_getShotX(&right) ||
            ARC_getShotY(&left) != ARC_getShotY(&right))
            return false;
        if (landed)
            return ARC_getShotX(&right) == dx && ARC_getShotY(&right) == dy;
    }
    return false;
}

START_TEST(a_lob_lands_on_every_target_and_mirrors)
{
    playable mortar = bake_table("lob", TABLES[_i]);
    const ArcLob *lob = &mortar.as.lob;
    for (int dy = -lob->reachY; dy <= lob->reachY; dy++)
        for (int dx = 0; dx <= lob->reachX; dx++)
            if (!lands_and_mirrors(lob, (ArcS16)dx, (ArcS16)dy))
                ck_abort_msg("to %d,%d", dx, dy);
    free(mortar.values);
}
END_TEST

/* The two may differ by a frame, so they are compared at the same share of their flights. */
START_TEST(a_lob_looks_like_the_arc_that_would_be_baked)
{
    playable mortar = bake_table("lob", "");
    seed_random(_i);
    ArcS16 dx = (ArcS16)random_int(-320, 320);
    ArcS16 dy = (ArcS16)random_int(-224, 224);
    table_set baked = bake_config("to=%d,%d\nnumber=fix32", dx, dy);
    ArcShot shot;
    ARC_lobShot(&shot, &mortar.as.lob, 0, 0, dx, dy);
    size_t frames = shot.framesLeft;
    size_t baked_frames = baked.items->rows - 1;
    ck_assert_int_le(labs((long)frames - (long)baked_frames), 1);
    for (size_t frame = 1; frame < frames; frame++) {
        ARC_stepShot(&shot);
        size_t before = frame * baked_frames / frames;
        vec from = offset_at(baked.items, before);
        vec step = vec_sub(offset_at(baked.items, before + 1), from);
        double share = (double)(frame * baked_frames % frames) / (double)frames;
        vec shown = {ARC_getShotX(&shot), ARC_getShotY(&shot)};
        ck_assert_double_le(vec_length(vec_sub(shown, vec_add(from, vec_scale(step, share)))), 1.4);
    }
    table_set_free(&baked);
    free(mortar.values);
}
END_TEST

START_TEST(a_lob_lands_once_and_then_falls_on)
{
    playable mortar = bake_table("lob", "");
    ArcShot shot = {.attribute = 77};
    ArcS16 distance = _i ? 90 : 0;
    ck_assert(ARC_lobShot(&shot, &mortar.as.lob, 32760, -5, (ArcS16)(32760 + distance), -5));
    while (!ARC_stepShot(&shot))
        continue;
    ck_assert(ARC_getShotX(&shot) == (ArcS16)(32760 + distance) && ARC_getShotY(&shot) == -5);
    ArcShot landed = shot;
    for (int frame = 1; frame <= 70000; frame++) {
        ck_assert(!ARC_stepShot(&shot));
        if (frame == 20)
            ck_assert(shot.vy == landed.vy + 20 * landed.gravity && ARC_getShotY(&shot) > 20);
    }
    ck_assert(shot.vx == landed.vx && shot.attribute == 77);
    free(mortar.values);
}
END_TEST

START_TEST(a_lob_beyond_the_reach_falls_short)
{
    static const ArcS16 CASES[][4] = {
        {640, 100, 320, 50}, {-100, -448, -50, -224}, {0, 225, 0, 224}, {-32768, 0, -320, 0}};
    playable mortar = bake_table("lob", "");
    ArcShot shot;
    ck_assert(!ARC_lobShot(&shot, &mortar.as.lob, 0, 0, CASES[_i][0], CASES[_i][1]));
    while (!ARC_stepShot(&shot))
        continue;
    ck_assert(ARC_getShotX(&shot) == CASES[_i][2] && ARC_getShotY(&shot) == CASES[_i][3]);
    free(mortar.values);
}
END_TEST

START_TEST(an_aimed_shot_passes_its_target_and_mirrors)
{
    playable gun = bake_table("aim", "speed=1");
    for (ArcS16 dy = 0; dy <= 224; dy++) {
        for (ArcS16 dx = (ArcS16)!dy; dx <= 320; dx++) {
            ArcShot there = {.gravity = 1, .framesLeft = 1};
            ArcShot back;
            bool right = ARC_aimShot(&there, &gun.as.aim, 0, 0, dx, dy) &&
                         ARC_aimShot(&back, &gun.as.aim, 0, 0, (ArcS16)-dx, (ArcS16)-dy);
            for (long frames = lround(vec_length((vec){dx, dy})); frames && right; frames--)
                right = !ARC_stepShot(&there) && !ARC_stepShot(&back) &&
                        ARC_getShotX(&back) == -ARC_getShotX(&there) &&
                        ARC_getShotY(&back) == -ARC_getShotY(&there);
            if (!right || abs(ARC_getShotX(&there) - dx) > 1 || abs(ARC_getShotY(&there) - dy) > 1)
                ck_abort_msg("toward %d,%d", dx, dy);
        }
    }
    free(gun.values);
}
END_TEST

START_TEST(a_shot_with_no_table_or_no_direction_stands_still)
{
    playable gun = bake_table("aim", "");
    ArcShot shot = {1, 1, 1, 1, 1, 1, 1};
    ck_assert(_i == 0   ? !ARC_lobShot(&shot, NULL, 5, 6, 50, 60)
              : _i == 1 ? !ARC_aimShot(&shot, NULL, 5, 6, 50, 60)
                        : !ARC_aimShot(&shot, &gun.as.aim, 5, 6, 5, 6));
    ck_assert(!ARC_stepShot(&shot) && ARC_getShotX(&shot) == 5 && ARC_getShotY(&shot) == 6);
    ck_assert(!shot.vx && !shot.vy);
    free(gun.values);
}
END_TEST

#define SAME_PLACE(field) (offsetof(ArcShot, field) == offsetof(ArcMover, field))
_Static_assert(SAME_PLACE(vy) && SAME_PLACE(y) && SAME_PLACE(vx) && SAME_PLACE(x) &&
                   SAME_PLACE(attribute),
               "an ArcShot begins as an ArcMover does");

void add_shot_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_lob_lands_on_every_target_and_mirrors, 0, COUNT(TABLES));
    tcase_add_loop_test(tests, a_lob_looks_like_the_arc_that_would_be_baked, 0, 20);
    tcase_add_loop_test(tests, a_lob_lands_once_and_then_falls_on, 0, 2);
    tcase_add_loop_test(tests, a_lob_beyond_the_reach_falls_short, 0, 4);
    tcase_add_test(tests, an_aimed_shot_passes_its_target_and_mirrors);
    tcase_add_loop_test(tests, a_shot_with_no_table_or_no_direction_stands_still, 0, 3);
}
