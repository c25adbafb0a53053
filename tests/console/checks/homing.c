/* Homing in every mirror and look. unit/test_angles.c measures its turns and its time. */
#include "quartet.h"

static ArcPoint target;

/* A target dead behind a bullet that flies along an axis is its own mirror image. */
static ArcBool must_pick_a_side(void)
{
    ArcU16 behind = (ArcU16)ARC_angleTo(minus(place.x, target.x), minus(place.y, target.y));
    return (!pace.x || !pace.y) && !(behind & (ARC_CIRCLE / 4 - 1));
}

static void home(ArcAngle turn)
{
    EACH (flip)
        CHECK(
            ARC_home(&pool, images[flip], image_x(target.x, flip), image_y(target.y, flip), turn));
    check_quartet();
}

static ArcBool has_arrived(ArcU16 reach)
{
    return arc_abs(minus(place.x, target.x)) <= reach && arc_abs(minus(place.y, target.y)) <= reach;
}

/* The target drifts a pixel on every other frame. */
static void pursue(ArcU16 reach, ArcAngle turn, ArcS16 drift)
{
    check_quartet();
    target.x = minus(place.x, random_between(-70, 70));
    target.y = minus(place.y, random_between(-70, 70));
    for (ArcU16 left = 400; left && !has_arrived(reach); left--) {
        if (left & 1)
            target.x = minus(target.x, drift);
        ArcPoint before = place;
        if (must_pick_a_side())
            return;
        home(turn);
        CHECK(place.x == before.x && place.y == before.y);
        ArcS32 steered_x = pace.x;
        ArcS32 steered_y = pace.y;
        step_quartet();
        CHECK(pace.x == steered_x && pace.y == steered_y);
        perhaps_change_look();
    }
    CHECK(has_arrived(reach));
}

static void home_from_anywhere(void)
{
    static const ArcS16 PLACES[] = {0, 100, -32768, 32767};
    ArcS16 x = PLACES[random_below(4)];
    ArcS16 y = PLACES[random_below(4)];
    ArcU16 speed = (ArcU16)random_between(2, 6);
    ArcAngle angle = (ArcAngle)(random_below(4) ? random_below(ARC_CIRCLE) : random_below(8) << 7);
    start_quartet(0, 0, 1);
    if (random_below(2)) {
        aim_quartet(x, y, angle, (ArcS32)speed << 16, 1000);
    } else {
        ArcFall fall = {random_fine(1), 0};
        ArcVelocity velocity;
        ARC_aimAlong(angle, (ArcS32)speed << 16, &velocity);
        throw_quartet(x, y, &velocity, &fall, 1000);
    }
    ArcAngle turn = (ArcAngle)(random_below(8) ? random_between(10, 160) : 32767);
    ArcS16 drift = random_between(-1, 1);
    pursue(drift ? 8 : speed, turn, drift);
    check_heading();
}

static void home_from_a_path(void)
{
    static const ArcS16 PAIRS[401][2] = {{0, 0}, {100, 100}};
    static const ArcPath PATH = {{ARC_TAG_FIX16, 0, 0, PAIRS, 0}, .frames = 400};
    start_quartet(0, 0, 1);
    EACH (flip)
        adopt(flip, ARC_fire(&pool, &PATH, 0, 0, flip, &look, QUARTET_USER));
    EACH (flip)
        CHECK(ARC_home(&pool, images[flip], 0, 0, 0));
    step_quartet();
    CHECK(pace.x == 100 * (PIXEL / 64) && pace.y == pace.x);
    pursue(3, 20, 0);
}

static void turn_right_round(ArcAngle angle, ArcS16 x, ArcS16 y)
{
    start_quartet(0, 0, 1);
    aim_quartet(0, 0, angle, 2 * PIXEL, 100);
    ARC_home(&pool, images[0], x, y, 32);
    CHECK(angle_between(ARC_getHeading(&pool, images[0]), (ArcU16)angle >> 5) == 1);
}

static void turn_round_in_mirrors(void)
{
    start_quartet(0, 0, 1);
    aim_quartet(0, 0, ARC_DEGREES(45), 2 * PIXEL, 100);
    target.x = target.y = -100;
    home(32);
    CHECK(angle_between(pace.heading, 4) == 1);
}

/* No distance and no turn leave the velocity alone. It ends on time, and is then refused. */
static void home_idly(ArcS32 speed)
{
    start_quartet(0, 0, 1);
    aim_quartet(9, 9, 100, speed, 3);
    check_quartet();
    ArcS32 first_x = pace.x;
    ArcS32 first_y = pace.y;
    for (ArcAngle turn = 1; turn >= -1; turn--) {
        target.x = place.x;
        target.y = (ArcS16)(turn > 0 ? place.y : -32768);
        home((ArcAngle)(100 * turn));
        step_quartet();
        CHECK(pace.x == first_x && pace.y == first_y);
        CHECK(ARC_getEnding(images[0]) == (turn < 0 ? ARC_EXPIRED : ARC_FLYING));
    }
    CHECK(!ARC_home(&pool, images[0], 0, 0, 100));
}

static void home_on_the_farthest(ArcS32 speed)
{
    start_quartet(0, 0, 1);
    aim_quartet(0, 0, 70, speed, 100);
    target.x = -32767;
    target.y = 32767;
    home(32767);
    CHECK(pace.x == -pace.y && pace.heading == 12);
    CHECK(pace.y > (speed >> 1) + (speed >> 3) && pace.y < speed - (speed >> 2));
    step_quartet();
}

/* Once it is let go it falls, and homing again stops that. Only the bounds end it early. */
static void stop_and_start(void)
{
    start_quartet(0, 0, 1);
    aim_quartet(15990, 0, 0, 4 * PIXEL, 100);
    home(0);
    EACH (flip) {
        ArcFall fall = {negated_if(PIXEL, flip & ARC_FLIP_Y), 0};
        CHECK(ARC_letGo(&pool, images[flip], &fall, 100));
    }
    step_quartet();
    home(0);
    step_quartet();
    CHECK(place.x == 15998 && place.y == 2 && ARC_getEnding(images[0]) == ARC_FLYING);
    bound_widely();
    step_quartet();
    CHECK(ARC_getEnding(images[0]) == ARC_ESCAPED);
}

int main(void)
{
    is_homing = 1;
    for (ArcU16 left = 70; left; left--)
        home_from_anywhere();
    home_from_a_path();
    turn_right_round(0, -100, 0);
    turn_right_round(ARC_DEGREES(90), 0, -100);
    turn_round_in_mirrors();
    home_idly(0);
    home_idly(3 * PIXEL);
    home_on_the_farthest(PIXEL / 16);
    home_on_the_farthest(256 * PIXEL - 1);
    stop_and_start();
    return finish_checks();
}
