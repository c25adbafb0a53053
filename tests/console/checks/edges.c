/* What a game sees on either side of an exact boundary. This uses only the public API, so it holds
 * however the player is written. */
#include "console.h"

#include "flights.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define APART static __attribute__((noinline))
#define PIXEL ARC_FINE(1)

static ArcPool pool;
static ARC_SLOTS(2) slots;
static ArcSprite sprites[ARC_MAX_SPRITES];

/* Its position is its sprite's corner, and is the one pixel that hits. */
static const ArcLook DOT = ARC_BOXED_LOOK(1, 1, 1, 0, 0, 0, 0, 1, 1);

static ArcS16 plus(ArcS16 a, ArcS16 b)
{
    return (ArcS16)(a + b);
}

APART ArcU16 update(ArcU16 room)
{
    return ARC_updatePool(&pool, sprites, 0, room);
}

/* Each of these makes a bullet the only one in the pool. */

APART ArcBullet *throw_dot(ArcS16 x, ArcS16 y, ArcS32 across, ArcS32 down, ArcS32 gravity)
{
    ArcVelocity velocity = {across, down, 0};
    ArcFall fall = {gravity, 0};
    ARC_clearPool(&pool);
    return ARC_findBullet(&pool, ARC_fireThrown(&pool, &velocity, &fall, x, y, 999, &DOT, 0));
}

APART ArcBullet *aim_dot(ArcS16 x, ArcS16 y, ArcS32 speed)
{
    ARC_clearPool(&pool);
    return ARC_findBullet(&pool, ARC_fireAlong(&pool, 0, speed, x, y, 999, &DOT, 0));
}

APART ArcBullet *fire_dots(const ArcVolley *volley, ArcS16 x, ArcS16 y, ArcU16 count)
{
    ARC_clearPool(&pool);
    return ARC_findBullet(&pool, ARC_fireVolley(&pool, volley, x, y, 0, count, 1, &DOT, 0));
}

/* ---- The edges of the screen ---- */

/* No two figures of a screen and the camera are alike, so none can stand in for another. */
enum { CAMERA_X = 1000, CAMERA_Y = -3000, HARDWARE_CORNER = 128 };

static void check_entry(ArcU16 drawn, ArcS16 x, ArcS16 y, ArcBool shows)
{
    CHECK(drawn == shows);
    if (drawn)
        CHECK(sprites[0].x == (ArcU16)(HARDWARE_CORNER + x) &&
              sprites[0].y == (ArcU16)(HARDWARE_CORNER + y));
    mix_into_hash(drawn);
}

/* Puts a sprite's corner on pixel x, y of the screen. */
APART void check_corner(ArcS16 x, ArcS16 y, ArcBool shows)
{
    ArcS16 world_x = plus(x, CAMERA_X);
    ArcS16 world_y = plus(y, CAMERA_Y);
    const ArcBullet *still = aim_dot(world_x, world_y, 0);
    check_entry(ARC_drawPool(&pool, sprites, 0, ARC_MAX_SPRITES), x, y, shows);
    check_entry(update(ARC_MAX_SPRITES), x, y, shows);
    CHECK(ARC_getEnding(still) == (shows ? ARC_FLYING : ARC_ESCAPED));

    const ArcBullet *volley = fire_dots(&curl_volley, 0, 0, 1);
    update(0);
    ArcPoint step = ARC_getMemberPosition(&pool, volley, ARC_nextMember(volley, ARC_NO_MEMBER));
    fire_dots(&curl_volley, (ArcS16)(world_x - step.x), (ArcS16)(world_y - step.y), 1);
    check_entry(update(ARC_MAX_SPRITES), x, y, shows);
    check_entry(ARC_drawPool(&pool, sprites, 0, ARC_MAX_SPRITES), x, y, shows);
}

APART void check_screen(ArcS16 width, ArcS16 height, ArcS16 margin)
{
    ARC_setCamera(&pool, CAMERA_X, CAMERA_Y);
    for (ArcS16 beyond = 0; beyond <= 1; beyond++) {
        check_corner((ArcS16)(-margin - beyond), 50, !beyond);
        check_corner(60, (ArcS16)(-margin - beyond), !beyond);
        check_corner((ArcS16)(width - 1 + beyond), 50, !beyond);
        check_corner(60, (ArcS16)(height - 1 + beyond), !beyond);
    }
}

/* A margin above 127 would put a sprite at the hardware's x = 0, where it hides others. */
static void check_screens(void)
{
    static const ArcU16 MARGINS[] = {0, 15, 126, 127, 128, 129, 255, 256, 0x8000, 0xFFFF};
    ARC_initPool(&pool, &slots);
    check_screen(320, 224, 31);
    for (const ArcU16 *margin = MARGINS; margin != MARGINS + COUNT(MARGINS); margin++) {
        set_check_case(*margin);
        ARC_setScreen(&pool, 256, 240, *margin);
        check_screen(256, 240, (ArcS16)(*margin < 127 ? *margin : 127));
    }
    ARC_setScreen(&pool, 385, 383, 7);
    check_screen(384, 383, 7);
    ARC_setScreen(&pool, 383, 385, 7);
    check_screen(383, 384, 7);
}

/* ---- The room that a homing bullet makes before it turns ---- */

/* Whether a bullet that flies to the right starts to turn toward dx, dy. */
APART ArcBool turns_toward(ArcS32 speed, ArcAngle turn, ArcS16 dx, ArcS16 dy)
{
    ArcBullet *bullet = aim_dot(0, 0, speed);
    ArcVelocity velocity;
    CHECK(ARC_home(&pool, bullet, dx, dy, turn));
    update(0);
    ARC_getVelocity(&pool, bullet, &velocity);
    mix_into_hash((ArcU32)velocity.y);
    return velocity.y != 0;
}

/* Its circle is speed * ARC_CIRCLE / (pi * turn) wide, and `room` is 3 pi / 8 of that. */
APART void check_turning_room(ArcS32 speed, ArcAngle turn, ArcS16 room)
{
    set_check_case((ArcU16)room);
    for (ArcS16 distance = plus(room, -1); distance <= room; distance++) {
        ArcBool turns = distance == room;
        CHECK(turns_toward(speed, turn, (ArcS16)-distance, 0) == turns);
        CHECK(turns_toward(speed, turn, 0, distance) == turns);
        CHECK(turns_toward(speed, turn, 0, (ArcS16)-distance) == turns);
    }
    CHECK(turns_toward(speed, turn, 1, 9)); /* it makes no room for a target that is ahead */
}

static void check_homing(void)
{
    ARC_initPool(&pool, &slots);
    check_turning_room(2 * PIXEL, 16, 48);
    check_turning_room(3 * PIXEL, 9, 128);
    check_turning_room(ARC_FINE(5.5), 40, 53);
}

/* ---- The slowest rebound that leaves a floor ---- */

/* Sends a bullet into the middle cell at `speed`. Returns whether it then stays on that cell. */
APART ArcBool comes_to_rest(ArcU16 cell_width, ArcS32 gravity, ArcS32 speed, ArcU16 across)
{
    static const ArcU8 OPEN[1] = {0};
    static const ArcU8 SOLID[1] = {1};
    static const ArcU8 *const ROWS[] = {OPEN, SOLID, OPEN};
    static ArcMap map;
    ARC_initMap(&map, ROWS, 1, 3, cell_width, 16);
    ArcS16 floor = gravity > 0 ? 15 : 32;
    ArcBullet *bullet = throw_dot(8, floor, 0, (gravity > 0 ? speed : -speed) - gravity, gravity);
    update(0);
    CHECK(ARC_bounce(&pool, bullet, &map, across, 256));
    CHECK(ARC_getPosition(&pool, bullet).y == floor);
    update(0);
    ArcS16 y = ARC_getPosition(&pool, bullet).y;
    ArcVelocity velocity;
    ARC_getVelocity(&pool, bullet, &velocity);
    CHECK((y == floor) == !velocity.y);
    mix_into_hash((ArcU32)velocity.y);
    return y == floor;
}

/* A rebound at the speed of four frames' fall is too slow, and a 256th of a pixel more is not. */
static void check_rebounds(void)
{
    ARC_initPool(&pool, &slots);
    for (ArcU16 width = 16; width <= 17; width++) {
        set_check_case(width);
        for (ArcS32 gravity = -PIXEL / 2; gravity <= PIXEL / 2; gravity += PIXEL) {
            CHECK(comes_to_rest(width, gravity, 2 * PIXEL - PIXEL / 256, 256));
            CHECK(comes_to_rest(width, gravity, 2 * PIXEL, 256));
            CHECK(!comes_to_rest(width, gravity, 2 * PIXEL + PIXEL / 256, 256));
            CHECK(comes_to_rest(width, gravity, 4 * PIXEL, 128));
            CHECK(!comes_to_rest(width, gravity, 4 * PIXEL, 129));
        }
    }
}

/* ---- A chaser's radius ---- */

APART ArcBool chaser_rests(ArcU16 radius, ArcS16 dx, ArcS16 dy)
{
    ArcChaser chaser;
    ARC_startChase(&chaser, &gun_aim, 70, -40, radius);
    ArcBool arrived = ARC_stepChase(&chaser, plus(70, dx), plus(-40, dy));
    CHECK(arrived); /* none of these targets is a whole step beyond the radius */
    mix_into_hash(chaser.fractionX);
    return chaser.x == 70 && chaser.y == -40 && chaser.fractionX == 0x8000U &&
           chaser.fractionY == 0x8000U;
}

/* A target at `longer`, `shorter` is exactly on the radius, and so within it. */
APART void check_radius(ArcU16 radius, ArcS16 longer, ArcS16 shorter)
{
    set_check_case(radius);
    for (ArcU16 mirror = 0; mirror < 4; mirror++)
        for (ArcS16 beyond = 0; beyond <= 1; beyond++) {
            ArcS16 one = (ArcS16)(mirror & 1 ? -longer - beyond : longer + beyond);
            ArcS16 other = (ArcS16)(mirror & 2 ? -shorter : shorter);
            CHECK(chaser_rests(radius, one, other) == !beyond);
            CHECK(chaser_rests(radius, other, one) == !beyond);
        }
}

static void check_chasers(void)
{
    check_radius(1, 1, 0);
    check_radius(5, 4, 3);
    check_radius(13, 12, 5);
    check_radius(ARC_MAX_RADIUS, ARC_MAX_RADIUS, 0);
    check_radius(ARC_MAX_RADIUS, 400, 300);
}

/* ---- A volley's member on the very corner of a box ----
 * The player may pass over a volley whose members are all too near its origin, or too far from it,
 * to reach a box. The smallest boxes leave such a test the least to spare. */

enum { GRAZED_FRAMES = 2, ORIGIN_X = 160, ORIGIN_Y = 110 };

static ArcPoint course[GRAZED_FRAMES][ARC_MAX_MEMBERS];

APART void record_course(const ArcVolley *volley)
{
    const ArcBullet *bullet = fire_dots(volley, ORIGIN_X, ORIGIN_Y, volley->directions);
    for (ArcU16 frame = 0; frame < GRAZED_FRAMES; frame++) {
        update(0);
        ArcPoint *place = course[frame];
        for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;)
            *place++ = ARC_getMemberPosition(&pool, bullet, i);
    }
}

APART ArcU16 count_inside(const ArcPoint *place, ArcU16 count, const ArcBox *box)
{
    ArcU16 inside = 0;
    for (; count; count--, place++)
        if ((ArcU16)(place->x - box->x) < box->width && (ArcU16)(place->y - box->y) < box->height)
            inside++;
    return inside;
}

/* On each frame one member is on a `corner` of the box, and the update has `room` for sprites. */
APART void graze(const ArcVolley *volley, ArcU16 member, const ArcPoint *size, ArcU16 corner,
                 ArcU16 room)
{
    static ArcHit hits[ARC_MAX_MEMBERS];
    fire_dots(volley, ORIGIN_X, ORIGIN_Y, volley->directions);
    for (ArcU16 frame = 0; frame < GRAZED_FRAMES; frame++) {
        const ArcPoint *at = &course[frame][member];
        ArcBox box = {(ArcS16)(corner & 1 ? at->x + 1 - size->x : at->x),
                      (ArcS16)(corner & 2 ? at->y + 1 - size->y : at->y), (ArcU16)size->x,
                      (ArcU16)size->y};
        ArcU16 inside = count_inside(course[frame], volley->directions, &box);
        ARC_watchBox(&pool, &box);
        update(room);
        ArcU16 reported = 0;
        while (reported <= inside && ARC_nextHit(&pool))
            reported++;
        CHECK(inside && reported == inside);
        CHECK(ARC_findBoxHits(&pool, &box, 1, hits, ARC_MAX_MEMBERS) == inside);
        mix_into_hash(reported);
    }
}

APART void check_grazes(const ArcVolley *volley)
{
    static const ArcPoint SIZES[] = {{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 2}, {6, 1}, {1, 6}};
    ARC_initPool(&pool, &slots);
    record_course(volley);
    for (ArcU16 member = 0; member < volley->directions; member++) {
        set_check_case(member);
        for (const ArcPoint *size = SIZES; size != SIZES + COUNT(SIZES); size++)
            for (ArcU16 corner = 0; corner < 4; corner++) {
                graze(volley, member, size, corner, ARC_MAX_SPRITES);
                graze(volley, member, size, corner, 0);
            }
    }
}

int main(void)
{
    check_screens();
    check_homing();
    check_rebounds();
    check_chasers();
    check_grazes(&curl_volley);
    check_grazes(&odd_volley);
    return finish_checks();
}
