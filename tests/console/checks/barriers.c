/* No bullet gets out of a pen whose wall is one cell thick: of any kind, at any speed, with cells
 * of any size, and whether the game lists the hits or bounces. */
#include "console.h"

#include "flights.h"

#define APART static __attribute__((noinline))

enum { SIDE = 16, MIDDLE = 7, RADIUS = 6, SLOTS = 8, MOST_HITS = 64 };

/* The walls are level and upright; diagonal; or shallow or steep lines of cells. */
typedef enum { BOX, DIAMOND, FLAT_DIAMOND, TALL_DIAMOND, PENS } pen_shape;
typedef enum { THROWN, AIMED, HOMING, LOB, PATH, VOLLEY, KINDS } bullet_kind;

static ArcPool pool;
static ARC_SLOTS(SLOTS) slots;
static ArcSprite sprites[1];
static const ArcLook LOOKS[] = {ARC_LOOK(1, 1, 1, 4, 4), ARC_LOOK(2, 2, 1, 9, 15)};

static ArcU16 cells[SIDE][SIDE];
static const ArcU16 *rows[SIDE];
static ArcMap map;
static pen_shape pen;
static ArcU16 width, height;
static ArcBool is_parrying;
static ArcU16 kinds_stopped; /* a bit for each */

APART ArcBool is_inner_cell(ArcU16 column, ArcU16 row)
{
    ArcU32 across = arc_abs((ArcS16)(column - MIDDLE));
    ArcU32 down = arc_abs((ArcS16)(row - MIDDLE));
    return pen == BOX
               ? ARC_GREATER(across, down) < RADIUS
               : (across << (pen == TALL_DIAMOND)) + (down << (pen == FLAT_DIAMOND)) < RADIUS;
}

APART ArcBool is_inside(ArcPoint at)
{
    return is_inner_cell(arc_divide((ArcU16)at.x, width), arc_divide((ArcU16)at.y, height));
}

/* A wall is each cell that shares a side with an inner one, so walls often touch only at corners.
 */
APART void build_pen(pen_shape shape, ArcU16 cell_width, ArcU16 cell_height)
{
    pen = shape;
    width = cell_width;
    height = cell_height;
    for (ArcU16 row = 0; row < SIDE; row++) {
        rows[row] = cells[row];
        for (ArcU16 column = 0; column < SIDE; column++)
            cells[row][column] =
                !is_inner_cell(column, row) && (is_inner_cell((ArcU16)(column - 1), row) ||
                                                is_inner_cell((ArcU16)(column + 1), row) ||
                                                is_inner_cell(column, (ArcU16)(row - 1)) ||
                                                is_inner_cell(column, (ArcU16)(row + 1)));
    }
    ARC_initMap(&map, rows, SIDE, SIDE, width, height);
}

/* Up to 2, 8, 32 or 128 pixels, either way. Half are whole, and so often meet a corner exactly. */
static ArcS32 random_speed(void)
{
    ArcU32 speed = random_below(0x8000);
    speed <<= 2 + 2 * random_below(4);
    if (random_below(2))
        speed &= 0xFFFF0000UL;
    return (ArcS32)(random_below(2) ? speed : -speed);
}

static ArcS16 random_start(ArcU16 cell_size)
{
    return (ArcS16)(arc_mulu(MIDDLE, cell_size) + random_below(cell_size));
}

APART void fire(bullet_kind kind)
{
    static const ArcPath *const PATHS[] = {&smooth_path, &coarse_path, &halves_path, &far_path};
    const ArcLook *look = random_below(2) ? LOOKS : LOOKS + 1;
    ArcS16 x = random_start(width);
    ArcS16 y = random_start(height);
    ArcVelocity velocity = {random_speed(), 0, 0};
    velocity.y = random_speed();
    ArcFall fall = {(ArcS32)random_between(-0x1000, 0x4000) * 4, 0};
    ArcS16 far_x = random_between(-300, 600);
    ArcS16 far_y = random_between(-300, 600);
    ArcU16 choice = random_below(4);
    ArcU16 flip = random_below(4);
    ArcThrow solved;
    switch (kind) {
    case THROWN:
        ARC_fireThrown(&pool, &velocity, &fall, x, y, 99, look, kind);
        break;
    case AIMED:
    case HOMING:
        ARC_fireAimed(&pool, &velocity, x, y, 99, look, kind);
        break;
    case LOB:
        ARC_solveThrow(far_x, far_y, (ArcU16)(8U << choice), 40, &solved);
        ARC_fireSolved(&pool, &solved, x, y, look, kind);
        break;
    case PATH:
        ARC_fire(&pool, PATHS[choice], x, y, flip, look, kind);
        break;
    default: /* a ring, or a fan */
        ARC_fireVolley(&pool, flip & 1 ? &mortars_volley : &spokes_volley, x, y, far_x,
                       choice ? 8 : 5, choice ? 8 : 3, look, kind);
    }
}

/* The game changes some flights before it looks for walls. */
APART void update(void)
{
    ARC_updatePool(&pool, sprites, 0, 1);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
        if (bullet->user == HOMING) {
            ARC_home(&pool, bullet, 900, -200, ARC_DEGREES(60));
        } else if (is_parrying && !random_below(12)) {
            ArcVelocity parried = {random_speed(), 0, 0};
            parried.y = random_speed();
            ARC_setVelocity(&pool, bullet, &parried);
        }
    }
}

APART void check_all_inside(void)
{
    for (const ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(bullet, i)) != ARC_NO_MEMBER;)
            CHECK(is_inside(ARC_getMemberPosition(&pool, bullet, i)));
}

/* A step that ends inside a box has met no wall, so there the list is known exactly. */
APART void remove_hits(void)
{
    static ArcBullet *hits[MOST_HITS];
    ArcU16 count = ARC_findWallHits(&pool, &map, hits, MOST_HITS);
    mix_into_hash(count);
    for (ArcBullet **hit = hits; count; count--, hit++) {
        static ArcContact contact;
        CHECK(ARC_getContact(&pool, *hit, &map, &contact) && is_inside(contact.at));
        ArcU16 listed = ARC_getHitMember(&pool, *hit);
        CHECK(pen != BOX || !is_inside(ARC_getMemberPosition(&pool, *hit, listed)));
        CHECK(pen != BOX || !is_inside(ARC_getMemberPosition(&pool, *hit, contact.member)));
        kinds_stopped |= (ArcU16)(1U << (*hit)->user);
        ARC_removeMember(&pool, *hit, contact.member);
    }
}

/* One that has ended cannot bounce, and none is buried. */
APART void bounce_all(ArcU16 across)
{
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
        if (ARC_getEnding(bullet) != ARC_FLYING) {
            ARC_removeBullet(&pool, bullet);
            continue;
        }
        mix_into_hash(ARC_bounce(&pool, bullet, &map, across, 250));
        CHECK(ARC_getEnding(bullet) == ARC_FLYING);
    }
}

static void start_pool(void)
{
    static const ArcBox WORLD = {-2000, -2000, 5000, 5000};
    ARC_initPool(&pool, &slots);
    ARC_setBounds(&pool, &WORLD);
}

APART void play(ArcBool bounces)
{
    ArcU16 across = (ArcU16)random_between(100, 256);
    start_pool();
    for (ArcU16 frame = 0; frame < 30; frame++) {
        if (ARC_countBullets(&pool) < SLOTS)
            fire((bullet_kind)random_below(bounces ? VOLLEY : KINDS));
        update();
        if (bounces)
            bounce_all(across);
        else
            remove_hits();
        check_all_inside();
    }
}

APART ArcBullet *drop(ArcS16 y, ArcS32 speed)
{
    ArcVelocity velocity = {0, speed, 0};
    build_pen(BOX, 8, 8);
    start_pool();
    return ARC_findBullet(&pool, ARC_fireThrown(&pool, &velocity, 0, 60, y, 99, LOOKS, THROWN));
}

/* The floor is from y = 104 to 111. A bullet that did not fit in a list is in the next one. */
static void bounce_a_frame_late(void)
{
    ArcBullet *bullet = drop(100, ARC_FINE(7));
    ArcBullet *hit = 0;
    update();
    update();
    CHECK(ARC_findWallHits(&pool, &map, &hit, 1) == 1 && hit == bullet);
    CHECK(ARC_bounce(&pool, bullet, &map, 256, 256) && ARC_getPosition(&pool, bullet).y == 103);
    CHECK(!ARC_findWallHits(&pool, &map, &hit, 1) && !ARC_bounce(&pool, bullet, &map, 256, 256));
}

/* It leaves the floor freely, but not the pen, whose ceiling ends at y = 15. */
static void throw_from_inside_the_floor(ArcS32 speed, ArcBool bounces, ArcS16 y)
{
    ArcBullet *bullet = drop(105, speed);
    update();
    CHECK(ARC_bounce(&pool, bullet, &map, 256, 256) == bounces);
    CHECK(ARC_getPosition(&pool, bullet).y == y);
}

int main(void)
{
    static const ArcU16 SIZES[][2] = {{4, 4}, {8, 8}, {16, 16}, {32, 32}, {1, 1}, {3, 5}, {24, 8}};
    ArcU16 number = 0;
    bounce_a_frame_late();
    throw_from_inside_the_floor(ARC_FINE(-4), 0, 101);
    throw_from_inside_the_floor(ARC_FINE(-100), 1, 16);
    is_parrying = 1;
    for (ArcU16 size = 0; size < ARC_LENGTH(SIZES); size++)
        for (ArcU16 shape = 0; shape < PENS; shape++) {
            build_pen((pen_shape)shape, SIZES[size][0], SIZES[size][1]);
            for (ArcU16 round = 0; round < 6; round++) {
                set_check_case(++number);
                play(round & 1);
            }
        }
    CHECK(kinds_stopped == (1 << KINDS) - 1);
    return finish_checks();
}
