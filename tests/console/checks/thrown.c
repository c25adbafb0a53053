/* Throwing, and reading and changing the velocity of every kind, against exact sums. */
#include "quartet.h"

#include "flights.h"

/* The first bullet, in 16.16. A whole number is the middle of a pixel. */
static struct {
    ArcU32 x, y;
    ArcVelocity velocity;
    ArcFall fall;
    ArcU16 left; /* frames */
} model;

static void place_model(ArcS16 x, ArcS16 y)
{
    model.x = (ArcU32)(ArcU16)x << 16;
    model.y = (ArcU32)(ArcU16)y << 16;
}

static void start_model(ArcS32 velocity_x, ArcS32 velocity_y, ArcS32 gravity, ArcU16 frames)
{
    model.velocity.x = velocity_x;
    model.velocity.y = velocity_y;
    model.fall.gravity = gravity;
    model.fall.topSpeed = 0;
    model.left = frames;
}

static void step_model(void)
{
    ArcU16 rises = model.fall.gravity < 0;
    ArcS32 falling = negated_if(model.velocity.y + model.fall.gravity, rises);
    if (model.fall.gravity && model.fall.topSpeed && falling > model.fall.topSpeed)
        falling = model.fall.topSpeed;
    model.velocity.y = negated_if(falling, rises);
    model.x += (ArcU32)model.velocity.x;
    model.y += (ArcU32)model.velocity.y;
    model.left--;
}

/* Mirroring settles which way a half rounds, at the price of a 65536th at each change. */
static ArcBool rounds_to(ArcU32 exact, ArcS16 pixel)
{
    return arc_absLong((ArcS32)(exact - ((ArcU32)(ArcU16)pixel << 16))) <= 0x8002U;
}

static void check_model(void)
{
    CHECK(rounds_to(model.x, place.x) && rounds_to(model.y, place.y));
    CHECK(pace.x == model.velocity.x && pace.y == model.velocity.y);
    if (faces_its_velocity)
        check_heading();
}

static void follow(ArcU16 frames)
{
    check_quartet();
    check_model();
    for (; frames && model.left; frames--) {
        step_quartet();
        step_model();
        check_model();
        CHECK(ARC_getEnding(images[0]) == (model.left ? ARC_FLYING : ARC_EXPIRED));
        perhaps_change_look();
    }
}

static void follow_to_the_end(void)
{
    follow(model.left);
    EACH (flip)
        CHECK(ARC_nextLanded(&pool));
    CHECK(!ARC_nextLanded(&pool) && !ARC_setVelocity(&pool, images[0], &pace));
    CHECK(ARC_updatePool(&pool, sprites, 0, 0) == 0 && ARC_countBullets(&pool) == 0);
    updates++;
}

static void choose_velocity(ArcU16 most)
{
    model.velocity.x = random_fine(most);
    model.velocity.y = random_fine(most);
}

static void choose_fall(void)
{
    model.fall.gravity = random_fine(random_below(8) ? 1 : 20);
    model.fall.topSpeed = random_below(2) ? 0 : (ArcS32)random_between(1, 1500) << 8;
}

static void set_velocity(void)
{
    choose_velocity(6);
    EACH (flip) {
        ArcVelocity own = {negated_if(model.velocity.x, flip & ARC_FLIP_X),
                           negated_if(model.velocity.y, flip & ARC_FLIP_Y), 5};
        CHECK(ARC_setVelocity(&pool, images[flip], &own));
    }
}

static void let_go(ArcBool with_new_fall)
{
    if (with_new_fall)
        choose_fall();
    model.left = (ArcU16)random_between(1, 20);
    EACH (flip) {
        ArcFall own = {negated_if(model.fall.gravity, flip & ARC_FLIP_Y), model.fall.topSpeed};
        CHECK(ARC_letGo(&pool, images[flip], with_new_fall ? &own : 0, model.left));
    }
    CHECK(!ARC_nextLanded(&pool));
}

/* Changes the flight in one of the three ways, and follows it. */
static void change_and_finish(void)
{
    ArcU16 way = random_below(model.left ? 3 : 2);
    if (way == 2)
        set_velocity();
    else
        let_go(way);
    follow(1); /* letting go leaves the picture to the next update */
    faces_its_velocity = 1;
    follow(20);
    if (!model.left)
        follow_to_the_end();
}

static void throw_anywhere(void)
{
    static const ArcS16 PLACES[] = {0, 100, -32768, 32767};
    ArcS16 x = PLACES[random_below(4)];
    ArcS16 y = PLACES[random_below(4)];
    start_quartet(0, 0, 1);
    place_model(x, y);
    choose_velocity(random_below(8) ? 8 : 600);
    choose_fall();
    model.left = (ArcU16)random_between(1, 70);
    throw_quartet(x, y, &model.velocity, &model.fall, model.left);
    follow(random_below(90));
    change_and_finish();
}

static void change_an_aimed_bullet(void)
{
    start_quartet(0, 0, 2);
    bound_widely();
    place_model(40, -9);
    ArcAngle angle = (ArcAngle)random_below(0xFFFF);
    ArcS32 speed = (ArcS32)arc_absLong(random_fine(9)) + 256;
    ArcVelocity aimed;
    CHECK(ARC_aimAlong(angle, speed, &aimed));
    start_model(aimed.x, aimed.y, 0, 8);
    aim_quartet(40, -9, angle, speed, model.left);
    follow(random_below(10));
    change_and_finish();
}

static void change_a_lob(void)
{
    start_quartet(0, 0, 2);
    faces_its_velocity = 0;
    place_model(7, 30);
    ArcS16 dx = random_between(-90, 90);
    ArcS16 dy = random_between(-90, 90);
    ArcS16 height = random_between(-20, 60);
    ArcU16 frames = (ArcU16)random_between(1, 14);
    for (ArcU16 flip = IMAGES; flip--;) {
        ArcThrow solved;
        CHECK(ARC_solveThrow(image_x(dx, flip), image_y(dy, flip), frames, image_y(height, flip),
                             &solved));
        adopt(flip, ARC_fireSolved(&pool, &solved, image_x(7, flip), image_y(30, flip), &look,
                                   QUARTET_USER));
        start_model(solved.velocityX, solved.velocityY, solved.gravity, frames);
    }
    for (ArcU16 left = random_below(2) ? frames : random_below(frames); left; left--) {
        step_quartet();
        step_model();
        check_model();
    }
    if (!model.left) {
        CHECK(ARC_getEnding(images[0]) == ARC_LANDED);
        CHECK(rounds_to(model.x, (ArcS16)(7 + dx)) && rounds_to(model.y, (ArcS16)(30 + dy)));
        place_model(place.x, place.y);
    }
    change_and_finish();
}

/* A path's offset in 16.16, with y down. */
static ArcS32 offset_of(const ArcPath *path, ArcU16 frame, ArcU16 axis)
{
    ArcS16 stored = ((const ArcS16 *)path->table.values)[(ArcU16)(2 * frame + axis)];
    ArcU32 fine = (ArcU32)(ArcS32)stored << (path->table.tag == ARC_TAG_FIX16 ? 10 : 16);
    return negated_if((ArcS32)fine, axis && path->table.flags & ARC_TABLE_Y_UP);
}

static ArcS32 velocity_of(const ArcPath *path, ArcU16 frame, ArcU16 axis)
{
    ArcU16 steps = path->table.tag == ARC_TAG_FIX16 ? 1 : ARC_LESSER(path->frames, (ArcU16)4);
    ArcU16 last = steps == 1 ? frame : (ArcU16)(frame + 2);
    last = ARC_LESSER(ARC_GREATER(last, steps), path->frames);
    ArcS32 moved = offset_of(path, last, axis) - offset_of(path, (ArcU16)(last - steps), axis);
    return negated_if((ArcS32)arc_divLong(arc_absLong(moved), steps), moved < 0);
}

static void change_a_path(const ArcPath *path, ArcU16 frame)
{
    start_quartet(0, 0, 2);
    faces_its_velocity = 0;
    EACH (flip)
        adopt(flip, ARC_fire(&pool, path, 0, 0, flip, &look, QUARTET_USER));
    for (ArcU16 now = 0;; now++) {
        model.x = (ArcU32)offset_of(path, now, 0);
        model.y = (ArcU32)offset_of(path, now, 1);
        start_model(velocity_of(path, now, 0), velocity_of(path, now, 1), 0,
                    (ArcU16)(path->frames - now));
        follow(0);
        if (now == frame)
            break;
        step_quartet();
    }
    change_and_finish();
}

static void change_paths(void)
{
    static const ArcU16 LENGTHS[] = {1, 2, 3, 9};
    for (ArcU16 sort = 0; sort < WINDING_COUNT; sort++) {
        ArcPath *path = &AT(windings, sort)->path;
        path->frames = LENGTHS[sort & 3];
        change_a_path(path, 0);
        change_a_path(path, random_below(path->frames));
        change_a_path(path, path->frames);
    }
}

/* Each bullet's velocity is that at its angle from the middle one's. */
static void check_spread(ArcAngle step, ArcU16 count, const ArcAngle *offsets)
{
    start_quartet(0, 0, 2);
    ArcAngle middle = random_between(-2000, 2000);
    handles[IMAGES - 1] = 1;
    CHECK(ARC_fireSpread(&pool, middle, step, count, 3 * PIXEL, 5, 6, 9, &look, 3, handles) ==
          count);
    CHECK(ARC_countBullets(&pool) == count && (count == IMAGES || handles[IMAGES - 1] == 1));
    for (ArcU16 i = 0; i < count; i++) {
        const ArcBullet *bullet = ARC_findBullet(&pool, handles[i]);
        ArcVelocity wanted;
        ARC_aimAlong((ArcAngle)(middle + offsets[i]), 3 * PIXEL, &wanted);
        CHECK(ARC_getVelocity(&pool, bullet, &pace) && bullet->user == 3);
        CHECK(pace.x == wanted.x && pace.y == wanted.y && pace.heading == wanted.heading);
        CHECK(ARC_getPosition(&pool, bullet).x == 5 && ARC_getPosition(&pool, bullet).y == 6);
    }
    ArcU16 room = (ArcU16)(IMAGES - count);
    CHECK(!ARC_fireSpread(&pool, 0, step, (ArcU16)(room + 1), PIXEL, 0, 0, 9, &look, 0, 0));
    CHECK(!ARC_fireSpread(&pool, 0, step, 0xFFFF, PIXEL, 0, 0, 9, &look, 0, 0));
    CHECK(!ARC_fireSpread(&pool, 0, step, room, PIXEL, 0, 0, 0, &look, 0, 0));
    CHECK(!ARC_fireSpread(&pool, 0, step, room, -1, 0, 0, 9, &look, 0, 0));
    CHECK(ARC_countBullets(&pool) == count);
    CHECK(ARC_fireSpread(&pool, 0, step, room, PIXEL, 0, 0, 9, &look, 0, 0) == room);
}

static void fire_spreads(void)
{
    static const ArcAngle ODD[] = {-35, 0, 35};
    static const ArcAngle EVEN[] = {-52, -17, 17, 52};
    static const ArcAngle BACKWARD[] = {384, 128, -128, -384};
    static const ArcAngle WIDEST[] = {1, 0, -1};
    check_spread(35, 0, ODD);
    check_spread(35, 1, ODD + 1);
    check_spread(35, 2, EVEN + 1);
    check_spread(35, 3, ODD);
    check_spread(35, 4, EVEN);
    check_spread(-256, 4, BACKWARD);
    check_spread(32767, 3, WIDEST);
}

static void check_refused(ArcBullet *gone)
{
    ArcVelocity velocity;
    velocity.x = velocity.y = velocity.heading = 1;
    CHECK(!ARC_setVelocity(&pool, gone, &velocity) && !ARC_letGo(&pool, gone, 0, 5));
    CHECK(!ARC_home(&pool, gone, 9, 9, 9) && !ARC_getVelocity(&pool, gone, &velocity));
    CHECK(!velocity.x && !velocity.y && !velocity.heading);
}

static void refuse(void)
{
    start_quartet(0, 0, 2);
    CHECK(!ARC_fireThrown(&pool, &pace, 0, 0, 0, 0, &look, 0));
    CHECK(!ARC_fireAlong(&pool, 0, PIXEL, 0, 0, 0, &look, 0));
    CHECK(!ARC_fireAlong(&pool, 0, 256 * PIXEL, 0, 0, 5, &look, 0) && !ARC_countBullets(&pool));
    throw_quartet(0, 0, &model.velocity, &model.fall, 5);
    CHECK(!ARC_fireThrown(&pool, &pace, 0, 0, 0, 5, &look, 0));
    CHECK(!ARC_fireAlong(&pool, 0, PIXEL, 0, 0, 5, &look, 0));
    CHECK(!ARC_letGo(&pool, images[0], 0, 0));
    ARC_removeBullet(&pool, images[0]);
    check_refused(images[0]);
    CHECK(ARC_countBullets(&pool) == IMAGES - 1);
    CHECK(ARC_fireThrown(&pool, &pace, 0, 0, 0, 5, &look, 0));
    check_refused(ARC_findBullet(&pool, handles[0]));
}

/* The bounds end a thrown bullet, letting go revives it, and a path can take it over. */
static void leave_the_bounds(void)
{
    static const ArcBox NEARBY = {-10, -10, 21, 21};
    start_quartet(0, 0, 1);
    ARC_setBounds(&pool, &NEARBY);
    place_model(0, 0);
    start_model(PIXEL, 0, PIXEL, 50);
    throw_quartet(0, 0, &model.velocity, &model.fall, model.left);
    follow(4);
    step_quartet();
    step_model();
    CHECK(place.y == 15 && ARC_getEnding(images[0]) == ARC_ESCAPED);
    ARC_setBounds(&pool, 0);
    let_go(0);
    follow(1);
    CHECK(ARC_convertBullets(&pool, &instant_path, &look, 0) == IMAGES);
    ARC_updatePool(&pool, sprites, 0, 0);
    updates++;
    ArcPoint at = ARC_getPosition(&pool, images[0]);
    CHECK(at.x == 6 + 3 && at.y == 21 + 4 && ARC_getEnding(images[0]) == ARC_LANDED);
}

int main(void)
{
    for (ArcU16 left = 150; left; left--)
        throw_anywhere();
    for (ArcU16 left = 40; left; left--) {
        change_an_aimed_bullet();
        change_a_lob();
    }
    change_paths();
    fire_spreads();
    refuse();
    leave_the_bounds();
    return finish_checks();
}
