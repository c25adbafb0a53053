/* Bouncing and rolling in closed rooms that are their own mirror images, so that a bullet's images
 * meet the same walls. */
#include "quartet.h"

enum { SIDE = 20, WALL = 3, SOLID_VALUE = 5, CLEAR_VALUE = 2, UNMASKED_BIT = 0x80 };

static ArcU8 bytes[SIDE][SIDE];
static ArcU16 words[SIDE][SIDE];
static const ArcU8 *byte_rows[SIDE];
static const ArcU16 *word_rows[SIDE];
static ArcMap map;
static ArcU16 cell_width, cell_height;
static ArcU16 empty_value;

static ArcU16 across_share, along_share;
static ArcFall fall;
static ArcU16 bounces;

static void set_cells(ArcU16 column, ArcU16 row, ArcBool solid)
{
    ArcU16 value = solid ? SOLID_VALUE : empty_value;
    EACH (flip) {
        ArcU16 x = flip & ARC_FLIP_X ? (ArcU16)(SIDE - 1 - column) : column;
        ArcU16 y = flip & ARC_FLIP_Y ? (ArcU16)(SIDE - 1 - row) : row;
        (*AT(bytes, y))[x] = (ArcU8)value;
        (*AT(words, y))[x] = (ArcU16)(value | (value ? 0x100 : 0));
    }
}

static ArcBool is_wall(ArcS16 x, ArcS16 y)
{
    ArcU16 column = arc_divide((ArcU16)x, cell_width);
    ArcU16 row = arc_divide((ArcU16)y, cell_height);
    return column < SIDE && row < SIDE && byte_rows[row][column] == SOLID_VALUE;
}

static ArcS16 left_of(ArcU16 column)
{
    return (ArcS16)arc_mulu(column, cell_width);
}

static ArcS16 top_of(ArcU16 row)
{
    return (ArcS16)arc_mulu(row, cell_height);
}

/* Of 16 cells inside the room, `clutter` are solid. */
static void start_room(ArcU16 clutter)
{
    static const ArcU16 CELLS[][2] = {{8, 8}, {16, 16}, {24, 24}, {16, 8}};
    static const ArcU8 SOLID[8] = {[SOLID_VALUE] = 1};
    const ArcU16 *size = CELLS[random_below(4)];
    cell_width = size[0];
    cell_height = size[1];
    ArcBool has_table = random_below(2);
    empty_value = has_table ? CLEAR_VALUE | UNMASKED_BIT : 0;
    for (ArcU16 row = 0; row < SIDE; row++) {
        byte_rows[row] = *AT(bytes, row);
        word_rows[row] = *AT(words, row);
    }
    for (ArcU16 row = 0; row < SIDE / 2; row++)
        for (ArcU16 column = 0; column < SIDE / 2; column++)
            set_cells(column, row, row < WALL || column < WALL || random_below(16) < clutter);
    if (random_below(2))
        CHECK(ARC_initMap(&map, byte_rows, SIDE, SIDE, cell_width, cell_height));
    else
        CHECK(ARC_initMap(&map, word_rows, SIDE, SIDE, cell_width, cell_height));
    if (has_table)
        ARC_setSolid(&map, 7, SOLID);
    start_quartet(minus(left_of(SIDE), 1), minus(top_of(SIDE), 1), 3);
    bounces = 0;
}

static ArcPoint find_free_pixel(void)
{
    ArcPoint at;
    at.x = random_between(left_of(WALL), minus(left_of(SIDE - WALL), 1));
    at.y = random_between(top_of(WALL), minus(top_of(SIDE - WALL), 1));
    set_cells(arc_divide((ArcU16)at.x, cell_width), arc_divide((ArcU16)at.y, cell_height), 0);
    return at;
}

/* Whether `after` is a share of `before`, less at most a 256th of a pixel. */
static ArcBool is_share(ArcS32 after, ArcS32 before, ArcU16 share)
{
    ArcU32 size = arc_absLong(before);
    ArcU32 exact = arc_mulu((ArcU16)(size >> 8), share) + (arc_mulu(size & 255, share) >> 8);
    return exact - (ArcU32)negated_if(after, before < 0) <= 256;
}

/* One frame of a game. The walls check has the model of which steps meet a wall. */
static void step_and_bounce(void)
{
    ArcPoint from = ARC_getPosition(&pool, images[0]);
    step_quartet();
    ArcBullet *hits[IMAGES];
    ArcContact contact;
    ArcBool is_in = ARC_getContact(&pool, images[0], &map, &contact);
    CHECK(is_in || !is_wall(place.x, place.y));
    CHECK(ARC_findWallHits(&pool, &map, hits, IMAGES) == (is_in ? IMAGES : 0));
    if (!is_in && random_below(8))
        return;
    ArcPoint in = place;
    ArcS32 before_x = pace.x;
    ArcS32 before_y = pace.y;
    EACH (flip)
        CHECK(ARC_bounce(&pool, images[flip], &map, across_share, along_share) == is_in);
    faces_its_velocity |= is_in;
    check_quartet();
    ArcBool turned_x = place.x != in.x;
    ArcBool turned_y = place.y != in.y;
    if (!is_in) {
        CHECK(!turned_x && !turned_y && pace.x == before_x && pace.y == before_y);
        return;
    }
    bounces++;
    check_heading();
    CHECK(!is_wall(place.x, place.y));
    CHECK(contact.side == ARC_TOP || contact.side == ARC_BOTTOM ? turned_y : turned_x);
    CHECK(!turned_x || is_wall((ArcS16)(place.x + (in.x > place.x ? 1 : -1)), contact.at.y) ||
          is_wall((ArcS16)(place.x + (in.x > place.x ? 1 : -1)), place.y));
    CHECK(turned_x ? is_share(-pace.x, before_x, across_share)
                   : is_share(pace.x, before_x, along_share));
    CHECK(!turned_y || before_y > 0 || !fall.gravity || place.y == from.y ||
          is_wall(place.x, (ArcS16)(place.y + 1)));
    if (turned_y && !pace.y && fall.gravity)
        return;
    CHECK(turned_y ? is_share(-pace.y, before_y, across_share)
                   : is_share(pace.y, before_y, along_share));
}

static ArcBool is_resting(void)
{
    return !pace.x && !pace.y && is_wall(place.x, (ArcS16)(place.y + 1));
}

/* The highest that a bullet gets if nothing is in its way. Rounding may add a pixel. */
static ArcS16 find_summit(ArcS16 y, ArcS32 velocity)
{
    ArcS32 rise = 0;
    for (velocity += fall.gravity; velocity < 0; velocity += fall.gravity)
        rise -= velocity;
    return (ArcS16)(y - (rise >> 16) - 1);
}

/* No bounce sends it higher than it was thrown, and in the end it stays on one pixel. */
static void come_to_rest(ArcU16 frames)
{
    check_quartet();
    ArcS16 summit = find_summit(place.y, -(ArcS32)arc_absLong(pace.y));
    /* A downward speed is one frame short of the upward one that leads to it. */
    if (pace.y > 0)
        summit = find_summit(place.y, -pace.y - fall.gravity);
    for (; frames && !is_resting(); frames--) {
        step_and_bounce();
        CHECK(place.y >= summit);
        perhaps_change_look();
    }
    CHECK(is_resting());
    for (ArcU16 left = 2; left; left--)
        step_and_bounce();
    ArcPoint bed = place;
    ArcU16 bounces_before = bounces;
    for (ArcU16 left = 10; left; left--) {
        step_and_bounce();
        CHECK(place.x == bed.x && place.y == bed.y && bounces == bounces_before);
    }
}

static ArcU16 choose_share(void)
{
    static const ArcU16 EXTREMES[] = {0, 1, 240, 255};
    return random_below(6) ? random_below(220) : EXTREMES[random_below(4)];
}

static void throw_in_a_room(void)
{
    start_room(random_below(7));
    across_share = choose_share();
    along_share = choose_share();
    fall.gravity = (ArcS32)random_between(0x400, 0x2000) << 3;
    fall.topSpeed = random_below(2) ? 0 : (ArcS32)random_between(0x200, 0x700) << 8;
    ArcVelocity velocity = {random_fine(20), 0, 0};
    velocity.y = random_fine(16);
    ArcPoint at = find_free_pixel();
    throw_quartet(at.x, at.y, &velocity, &fall, ARC_LONGEST_LIFE);
    come_to_rest(8000);
}

/* A step from more than a cell above the floor ends on the floor, and not up there. */
static void plunge(void)
{
    start_room(0);
    across_share = along_share = 0;
    fall.gravity = PIXEL / 2;
    fall.topSpeed = 0;
    ArcVelocity velocity = {0, (ArcS32)top_of(2) << 16, 0};
    throw_quartet(left_of(5), top_of(SIDE - WALL - 2), &velocity, &fall, 1000);
    step_and_bounce();
    CHECK(bounces == 1 && is_resting());
}

/* With no gravity and no loss, it never slows or sticks, whatever kind it was. */
static void ricochet(ArcU16 kind)
{
    start_room(random_below(5));
    bound_widely();
    across_share = along_share = 256;
    fall.gravity = 0;
    ArcPoint at = find_free_pixel();
    ArcAngle angle = (ArcAngle)(random_below(2) ? random_below(8) << 7 : random_below(ARC_CIRCLE));
    aim_quartet(at.x, at.y, angle, (ArcS32)random_between(0x700, 0x1700) << 8, 1000);
    if (kind == 1)
        EACH (flip)
            CHECK(ARC_letGo(&pool, images[flip], 0, 1000));
    if (kind == 2)
        EACH (flip)
            CHECK(ARC_home(&pool, images[flip], 0, 0, 0));
    check_quartet();
    ArcU32 speeds = arc_absLong(pace.x) + arc_absLong(pace.y);
    for (ArcU16 left = 70; left; left--)
        step_and_bounce();
    CHECK(bounces && arc_absLong(pace.x) + arc_absLong(pace.y) == speeds);
}

/* A lob keeps its gravity through a bounce. */
static void lob_into_the_floor(void)
{
    start_room(0);
    faces_its_velocity = 0;
    across_share = along_share = 128;
    for (ArcU16 flip = IMAGES; flip--;) {
        ArcThrow solved;
        CHECK(ARC_solveThrow(flip & ARC_FLIP_X ? -300 : 300, flip & ARC_FLIP_Y ? -3000 : 3000, 200,
                             flip & ARC_FLIP_Y ? -900 : 900, &solved));
        adopt(flip, ARC_fireSolved(&pool, &solved, image_x(left_of(5), flip),
                                   image_y(top_of(14), flip), &look, QUARTET_USER));
        fall.gravity = solved.gravity;
    }
    come_to_rest(180);
}

/* Puts it on a shelf of two cells. */
static void drop_on_a_shelf(ArcS32 speed, ArcU16 keeping)
{
    start_room(0);
    set_cells(5, 8, 1);
    set_cells(6, 8, 1);
    across_share = 0;
    along_share = keeping;
    fall.gravity = PIXEL / 2;
    fall.topSpeed = 2 * PIXEL;
    ArcVelocity velocity = {speed, 0, 0};
    throw_quartet(left_of(5), minus(top_of(8), 1), &velocity, &fall, 1000);
    step_and_bounce();
    CHECK(bounces == 1 && !pace.y && place.y == top_of(8) - 1);
}

static void check_free_fall(void)
{
    for (ArcS32 speed = fall.gravity; speed < 3 * PIXEL; speed += fall.gravity) {
        CHECK(pace.y == ARC_LESSER(speed, fall.topSpeed));
        step_and_bounce();
    }
}

static void roll_off_a_ledge(void)
{
    drop_on_a_shelf(2 * PIXEL, 254);
    while (place.x < left_of(7) && pace.x) {
        ArcS32 before = pace.x;
        step_and_bounce();
        CHECK(bounces == 1 && place.y == top_of(8) - 1 && is_share(pace.x, before, along_share));
    }
    step_and_bounce();
    check_free_fall();
}

static void lose_the_floor(ArcU16 wait)
{
    drop_on_a_shelf(0, 200);
    for (; wait; wait--)
        step_and_bounce();
    set_cells(5, 8, 0);
    for (ArcU16 left = 8; left && !pace.y; left--)
        step_and_bounce();
    check_free_fall();
}

static void kick_from_rest(void)
{
    drop_on_a_shelf(0, 200);
    EACH (flip) {
        ArcVelocity up = {0, negated_if(-PIXEL, flip & ARC_FLIP_Y), 0};
        CHECK(ARC_setVelocity(&pool, images[flip], &up));
    }
    step_and_bounce();
    CHECK(pace.y == fall.gravity - PIXEL);
    come_to_rest(10);
}

static void expire_while_rolling(ArcS32 speed)
{
    drop_on_a_shelf(speed, 256);
    EACH (flip)
        CHECK(ARC_letGo(&pool, images[flip], 0, 13));
    for (ArcU16 left = 13; left; left--) {
        CHECK(!ARC_nextLanded(&pool));
        step_and_bounce();
    }
    CHECK(bounces == 2 && pace.x == speed && ARC_getEnding(images[0]) == ARC_EXPIRED);
}

static void bury(void)
{
    drop_on_a_shelf(0, 200);
    set_cells(5, 7, 1);
    step_quartet();
    CHECK(!ARC_bounce(&pool, images[0], &map, 128, 128));
    CHECK(ARC_nextLanded(&pool) == images[0] && ARC_getEnding(images[0]) == ARC_EXPIRED);
    CHECK(!ARC_bounce(&pool, images[0], &map, 128, 128) && !ARC_nextLanded(&pool));
    ARC_removeBullet(&pool, images[1]);
    CHECK(!ARC_bounce(&pool, images[1], &map, 128, 128));
    CHECK(!ARC_bounce(&pool, ARC_findBullet(&pool, handles[1]), &map, 128, 128));
}

int main(void)
{
    for (ArcU16 left = 60; left; left--)
        throw_in_a_room();
    for (ArcU16 round = 0; round < 8; round++) {
        ricochet(arc_remainder(round, 3));
        lob_into_the_floor();
        roll_off_a_ledge();
        lose_the_floor(round);
    }
    plunge();
    kick_from_rest();
    expire_while_rolling(0);
    expire_while_rolling(PIXEL / 2);
    bury();
    return finish_checks();
}
