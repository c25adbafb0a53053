/* Aiming, lobbing and chasing, over every target. With CK_VERBOSITY=verbose the sweeps print the
 * worst errors that they find. */
#include "suites.h"

#include "curve/leg.h"

#include "curve/angle.h"

#include <stdio.h>
#include <stdlib.h>

static ArcPool pool;
static ARC_SLOTS(1) slots;
static const ArcLook LOOK = ARC_LOOK(1, 1, 0, 0, 0);

static playable bake_playable(const char *kind, const char *config)
{
    table_set set = bake_config("kind=%s\n%s", kind, config);
    ck_assert_uint_le(table_data_bytes(set.items), strcmp(kind, "aim") == 0 ? 2000 : 10000);
    playable record = make_playable(set.items);
    table_set_free(&set);
    ARC_initPool(&pool, &slots);
    return record;
}

static void show(const char *what, double first, double second)
{
    if (getenv("CK_VERBOSITY"))
        (void)printf("%s: %.3f, %.3f\n", what, first, second);
}

static vec in_pixels(ArcS32 x, ArcS32 y)
{
    return (vec){x / 65536.0, y / 65536.0};
}

static int heading_error(ArcU16 heading, vec step)
{
    return abs((angle_heading(step, 32) - heading + 48) % 32 - 16);
}

START_TEST(aim_is_true_in_every_direction)
{
    playable gun = bake_playable("aim", "speed=2");
    double worst_miss = 0;
    double worst_speed = 0;
    for (ArcS16 dy = 0; dy <= 1023; dy++) {
        for (ArcS16 dx = dy ? -1023 : 1; dx <= 1023; dx++) {
            ArcVelocity there;
            ArcVelocity back;
            ARC_aimAt(&gun.as.aim, dx, dy, &there);
            ARC_aimAt(&gun.as.aim, (ArcS16)-dx, (ArcS16)-dy, &back);
            vec step = in_pixels(there.x, there.y);
            vec wanted = vec_scale((vec){dx, dy}, 200 / vec_length((vec){dx, dy}));
            worst_miss = fmax(worst_miss, vec_length(vec_sub(vec_scale(step, 100), wanted)));
            worst_speed = fmax(worst_speed, fabs(vec_length(step) / 2 - 1));
            if (back.x != -there.x || back.y != -there.y ||
                back.heading != (there.heading + 16) % 32 || heading_error(there.heading, step))
                ck_abort_msg("toward %d,%d", dx, dy);
        }
    }
    show("aim: px off at 200 px, % off in speed", worst_miss, 100 * worst_speed);
    ck_assert(worst_miss <= 1 && worst_speed <= 0.01);
    ArcVelocity none;
    ck_assert(ARC_aimAt(&gun.as.aim, 0, 0, &none) && !none.x && !none.y && !none.heading);
    ck_assert(ARC_aimAt(&gun.as.aim, -32768, 0, &none) && none.x == -2 * 65536);
    free(gun.values);
}
END_TEST

static const struct {
    const char *config;
    angle_rule rule;
    double speed;
    int reach_x, reach_y;
} LOBS[] = {
    {"", {400, 180, 260}, 3, 320, 224},
    {"angle-range=30,160", {400, 30, 160}, 3, 320, 224},
    {"angle-range=300,340\nregion=pal", {400, 300, 340}, 3.6, 320, 224},
    {"speed=1", {400, 180, 260}, 1, 320, 224},
    {"max-distance=100\nangle-range=30,160\nreach=70,70", {100, 30, 160}, 3, 70, 70},
};

static const ArcBullet *lob(const ArcLob *grid, int dx, int dy, ArcBeyond beyond)
{
    ARC_clearPool(&pool);
    return ARC_findBullet(&pool,
                          ARC_fireLob(&pool, grid, 0, 0, (ArcS16)dx, (ArcS16)dy, beyond, &LOOK, 0));
}

/* Where a launched lob is after `time` frames, by summing its steps. */
static vec flown(const ArcBullet *bullet, double time)
{
    vec gravity = in_pixels(0, (ArcS32)bullet->moving.gravity);
    return vec_add(
        vec_scale(in_pixels((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y), time),
        vec_scale(gravity, time * (time + 1) / 2));
}

START_TEST(lob_matches_the_arc_rule_for_every_target)
{
    playable mortar = bake_playable("lob", LOBS[_i].config);
    double worst_lift = 0;
    double worst_time = 0;
    double worst_snap = 0;
    for (int dy = -LOBS[_i].reach_y; dy <= LOBS[_i].reach_y; dy++) {
        for (int dx = -LOBS[_i].reach_x; dx <= LOBS[_i].reach_x; dx++) {
            vec target = {dx, dy};
            double lift = circle_through(target, LOBS[_i].rule).lift;
            double exact =
                leg_frames(parabola_length((parabola){target, lift}, 1) / LOBS[_i].speed);
            const ArcBullet *bullet = lob(&mortar.as.lob, dx, dy, ARC_REFUSE);
            double frames = (ArcU16)(bullet->end - bullet->born);
            worst_time = fmax(worst_time, fabs(frames - exact));
            worst_lift = fmax(worst_lift, fabs(dy / 2.0 - flown(bullet, frames / 2).y - lift));
            worst_snap = fmax(worst_snap, vec_length(vec_sub(flown(bullet, frames), target)));
        }
    }
    show("lob: px off in lift, frames off", worst_lift, worst_time);
    ck_assert_msg(worst_lift <= 3 && worst_time <= 2 && worst_snap < 1, "%g, %g, %g", worst_lift,
                  worst_time, worst_snap);
    free(mortar.values);
}
END_TEST

static ArcPoint fly_to_the_end(void)
{
    ArcSprite sprite;
    const ArcBullet *landed;
    do
        ARC_updatePool(&pool, &sprite, 0, 1);
    while (!(landed = ARC_nextLanded(&pool)));
    return ARC_getPosition(&pool, landed);
}

START_TEST(lob_lands_on_every_target)
{
    playable mortar = bake_playable("lob", "speed=12");
    for (int dy = -224; dy <= 224; dy++) {
        for (int dx = -320; dx <= 320; dx++) {
            lob(&mortar.as.lob, dx, dy, ARC_REFUSE);
            ArcPoint end = fly_to_the_end();
            if (end.x != dx || end.y != dy)
                ck_abort_msg("%d,%d landed on %d,%d", dx, dy, end.x, end.y);
        }
    }
    free(mortar.values);
}
END_TEST

START_TEST(lob_beyond_the_reach_refuses_or_falls_short)
{
    static const int CASES[][4] = {
        {640, 100, 320, 50}, {-100, -448, -50, -224}, {0, 225, 0, 224}, {-32768, 0, -320, 0}};
    playable mortar = bake_playable("lob", "");
    ck_assert(!lob(&mortar.as.lob, CASES[_i][0], CASES[_i][1], ARC_REFUSE));
    ck_assert(lob(&mortar.as.lob, CASES[_i][0], CASES[_i][1], ARC_FALL_SHORT));
    ArcPoint end = fly_to_the_end();
    ck_assert(end.x == CASES[_i][2] && end.y == CASES[_i][3]);
    free(mortar.values);
}
END_TEST

START_TEST(a_lob_heads_where_its_next_step_goes)
{
    playable mortar = bake_playable("lob", "");
    const ArcBullet *bullet = lob(&mortar.as.lob, _i ? -90 : 200, 40, ARC_REFUSE);
    for (ArcSprite sprite; ARC_getEnding(bullet) == ARC_FLYING;
         ARC_updatePool(&pool, &sprite, 0, 1))
        ck_assert_int_eq(heading_error(ARC_getHeading(&pool, bullet), flown(bullet, 1)), 0);
    free(mortar.values);
}
END_TEST

static vec position_of(const ArcChaser *chaser)
{
    return vec_add((vec){chaser->x, chaser->y},
                   in_pixels(chaser->fractionX - 0x8000, chaser->fractionY - 0x8000));
}

/* Each step must close in on both axes without passing the target, at the speed, until the last. */
static void chase(ArcChaser *chaser, vec target, double speed, double radius, int patience)
{
    for (bool arrived = false; !arrived && patience--;) {
        vec before = vec_sub(target, position_of(chaser));
        arrived = ARC_stepChase(chaser, (ArcS16)target.x, (ArcS16)target.y);
        vec after = vec_sub(target, position_of(chaser));
        double step = vec_length(vec_sub(before, after)) / speed;
        if (before.x * after.x < 0 || before.y * after.y < 0 || fabs(after.x) > fabs(before.x) ||
            fabs(after.y) > fabs(before.y) || step > 1.01 || (!arrived && step < 0.99) ||
            (arrived ? vec_length(after) > radius * 1.01 : vec_length(after) < radius * 0.99))
            ck_abort_msg("%g,%g to %g,%g", before.x, before.y, after.x, after.y);
    }
}

START_TEST(chase_keeps_its_speed_and_never_overshoots)
{
    static const char *const SPEEDS[] = {"speed=0.04", "speed=0.7", "speed=2", "speed=45"};
    playable aim = bake_playable("aim", SPEEDS[_i]);
    double speed = strtod(SPEEDS[_i] + strlen("speed="), NULL);
    ArcChaser chaser;
    for (int y = -20; y <= 20; y++) {
        for (int x = -20; x <= 20; x++) {
            ArcU16 radius = (x + y) % 3 ? 0 : 9;
            ARC_startChase(&chaser, &aim.as.aim, 0, 0, radius);
            chase(&chaser, (vec){x, y}, speed, radius, 800);
            vec rest = position_of(&chaser);
            if (!radius &&
                (rest.x != x || rest.y != y || !ARC_stepChase(&chaser, chaser.x, chaser.y)))
                ck_abort_msg("it is not resting on %d,%d", x, y);
        }
    }
    seed_random(_i);
    ARC_startChase(&chaser, &aim.as.aim, 0, 0, 0);
    for (int jump = 0; jump < 5000; jump++) {
        int x = random_int(-1023, 1023);
        chase(&chaser, (vec){x, random_int(-1023, 1023)}, speed, 0, 3);
    }
    free(aim.values);
}
END_TEST

enum { AIMED, AHEAD, ALONG, THROWN, HOMING, LOBBED, LED_LOB, LED_THROW, JUMP, CHASER, CALLS };
enum { FLIGHT_FRAMES = 48 };

/* A flight from 0,0 toward a target, which moves if the flight leads it. */
typedef struct {
    const ArcAim *aim;
    const ArcLob *lob;
    ArcS16 dx, dy;
    ArcVelocity motion;
} attack;

static ArcHandle fire(int call, const attack *it)
{
    static const ArcFall FALL = {ARC_FINE(0.25), ARC_FINE(3)};
    ArcVelocity velocity;
    ArcThrow solved;
    ARC_aimAt(it->aim, it->dx, it->dy, &velocity);
    switch (call) {
    case AHEAD:
        ARC_aimAhead(it->aim, it->dx, it->dy, &it->motion, &velocity);
        break;
    case ALONG:
        return ARC_fireAlong(&pool, ARC_angleTo(it->dx, it->dy), ARC_FINE(1.5), 0, 0, 99, &LOOK, 0);
    case THROWN:
        return ARC_fireThrown(&pool, &velocity, &FALL, 0, 0, 99, &LOOK, 0);
    case LOBBED:
        return ARC_fireLob(&pool, it->lob, 0, 0, it->dx, it->dy, ARC_FALL_SHORT, &LOOK, 0);
    case LED_LOB:
        ARC_leadLob(it->lob, it->dx, it->dy, &it->motion, &solved);
        return ARC_fireSolved(&pool, &solved, 0, 0, &LOOK, 0);
    case LED_THROW:
        ARC_leadThrow(it->dx, it->dy, &it->motion, 32, 20, &solved);
        return ARC_fireSolved(&pool, &solved, 0, 0, &LOOK, 0);
    default:
        break;
    }
    return ARC_fireAimed(&pool, &velocity, 0, 0, 99, &LOOK, 0);
}

/* Records a bullet's pixels until it ends. */
static void trace_bullet(int call, const attack *it, ArcPoint *pixels)
{
    static const ArcBox BOUNDS = {-1000, -1000, 2000, 2000};
    ARC_clearPool(&pool);
    ARC_setBounds(&pool, &BOUNDS);
    ArcBullet *bullet = ARC_findBullet(&pool, fire(call, it));
    ck_assert(bullet);
    for (int frame = 0; frame < FLIGHT_FRAMES && ARC_getEnding(bullet) == ARC_FLYING; frame++) {
        ArcSprite sprite;
        if (call == HOMING && frame > 4)
            ARC_home(&pool, bullet, (ArcS16)-it->dx, it->dy, 16);
        ARC_updatePool(&pool, &sprite, 0, 1);
        pixels[frame] = ARC_getPosition(&pool, bullet);
    }
}

static void trace(int call, const attack *it, ArcPoint *pixels)
{
    if (call == JUMP) {
        ArcThrow solved;
        ArcJump jump;
        ARC_solveLob(it->lob, it->dx, it->dy, ARC_FALL_SHORT, &solved);
        ARC_startJump(&jump, &solved, 0, 0);
        for (int frame = 0; frame < FLIGHT_FRAMES; frame++) {
            ARC_stepJump(&jump);
            pixels[frame] = (ArcPoint){jump.x, jump.y};
        }
    } else if (call == CHASER) {
        ArcChaser chaser;
        ARC_startChase(&chaser, it->aim, 0, 0, 0);
        for (int frame = 0; frame < FLIGHT_FRAMES; frame++) { /* the target changes sides */
            ARC_stepChase(&chaser, (ArcS16)(frame < 15 ? it->dx : -it->dx), it->dy);
            pixels[frame] = (ArcPoint){chaser.x, chaser.y};
        }
    } else {
        trace_bullet(call, it, pixels);
    }
}

/* At this speed many steps end exactly halfway between two pixels. */
START_TEST(a_flight_to_the_left_mirrors_one_to_the_right)
{
    playable gun = bake_playable("aim", "speed=1.5");
    playable mortar = bake_playable("lob", "");
    for (ArcS16 dy = -240; dy <= 240; dy += 20) {
        for (ArcS16 dx = 1; dx <= 340; dx++) {
            attack right = {&gun.as.aim, &mortar.as.lob, dx, dy, {ARC_FINE(0.5), 0, 0}};
            attack left = {&gun.as.aim, &mortar.as.lob, (ArcS16)-dx, dy, {ARC_FINE(-0.5), 0, 0}};
            ArcPoint pixels[FLIGHT_FRAMES] = {0}, image[FLIGHT_FRAMES] = {0};
            trace(_i, &right, pixels);
            trace(_i, &left, image);
            for (int frame = 0; frame < FLIGHT_FRAMES; frame++)
                if (image[frame].x != -pixels[frame].x || image[frame].y != pixels[frame].y)
                    ck_abort_msg("toward %d,%d, on frame %d", dx, dy, frame + 1);
        }
    }
    free(gun.values);
    free(mortar.values);
}
END_TEST

START_TEST(the_baker_warns_of_a_lob_table_that_misses)
{
    table_set set = try_bake(NULL, 0, "kind=lob\nangle-range=10,160");
    ck_assert(set.count == 1 && reported.warnings == 2);
    ck_assert(strstr(reported.lines[0], "more than a screen"));
    ck_assert(strstr(reported.lines[1], "an arc's height is up to"));
    ck_assert(strstr(reported.lines[2], "an arc's time is up to"));
    table_set_free(&set);
}
END_TEST

void add_live_tests(TCase *tests)
{
    tcase_add_test(tests, aim_is_true_in_every_direction);
    tcase_add_loop_test(tests, lob_matches_the_arc_rule_for_every_target, 0, COUNT(LOBS));
    tcase_add_test(tests, lob_lands_on_every_target);
    tcase_add_loop_test(tests, lob_beyond_the_reach_refuses_or_falls_short, 0, 4);
    tcase_add_loop_test(tests, a_lob_heads_where_its_next_step_goes, 0, 2);
    tcase_add_loop_test(tests, chase_keeps_its_speed_and_never_overshoots, 0, 4);
    tcase_add_loop_test(tests, a_flight_to_the_left_mirrors_one_to_the_right, 0, CALLS);
    tcase_add_test(tests, the_baker_warns_of_a_lob_table_that_misses);
}
