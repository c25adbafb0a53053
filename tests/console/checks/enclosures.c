/* A bullet that is bounced after every update never gets through a closed wall. */
#include "console.h"

enum { SIDE = 14, AIR = 0, ROCK = 1, LEDGE = 2, BULLETS = 64 };

static ArcPool pool;
static ARC_SLOTS(BULLETS) slots;
static ArcSprite sprites[1];
static const ArcLook DOT = ARC_LOOK(1, 1, 1, 4, 4);
static const ArcFall FALL = {ARC_FINE(0.2), ARC_FINE(6)};

static ArcU8 cells[SIDE][16], reachable[SIDE][16];
static const ArcU8 *rows[SIDE];
static ArcMap map;

static void start(ArcU16 cell_width, ArcU16 cell_height)
{
    for (ArcU16 row = 0; row < SIDE; row++) {
        rows[row] = cells[row];
        for (ArcU16 column = 0; column < SIDE; column++) {
            *(ArcOddByte *)&cells[row][column] = AIR;
            *(ArcOddByte *)&reachable[row][column] = 0;
        }
    }
    ARC_initMap(&map, rows, SIDE, SIDE, cell_width, cell_height);
    ARC_setOneWay(&map, LEDGE);
    ARC_initPool(&pool, &slots);
}

static void set_cell(ArcU16 column, ArcU16 row, ArcU8 cell)
{
    *(ArcOddByte *)&cells[row][column] = cell;
}

static __attribute__((noinline)) ArcBullet *toss(ArcS16 x, ArcS16 y, ArcS32 across, ArcS32 down,
                                                 const ArcFall *fall)
{
    ArcVelocity velocity = {across, down, 0};
    return ARC_findBullet(&pool, ARC_fireThrown(&pool, &velocity, fall, x, y, 9999, &DOT, 0));
}

/* Returns how many bounced. */
static __attribute__((noinline)) ArcU16 play(ArcU16 frames, ArcU16 across)
{
    ArcU16 bounces = 0;
    for (; frames; frames--) {
        ARC_updatePool(&pool, sprites, 0, 1);
        for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
            bounces = (ArcU16)(bounces + ARC_bounce(&pool, bullet, &map, across, 240));
    }
    return bounces;
}

static void meet_a_diagonal(void)
{
    start(16, 16);
    for (ArcU16 column = 0; column < 12; column++)
        set_cell(column, (ArcU16)(11 - column), ROCK);
    ArcBullet *bullet = toss(95, 95, ARC_FINE(2), ARC_FINE(2), 0);
    CHECK(play(9, 256) == 1);
    ArcPoint at = ARC_getPosition(&pool, bullet);
    CHECK(at.x < 95 && at.y < 95);
}

static void rest_where_a_ledge_meets_a_wall(void)
{
    start(16, 16);
    for (ArcU16 i = 0; i < SIDE; i++)
        set_cell(i, 6, LEDGE);
    for (ArcU16 i = 0; i < SIDE; i++)
        set_cell(11, i, ROCK);
    ArcBullet *falling = toss(175, 93, ARC_FINE(3), ARC_FINE(4), &FALL);
    ArcBullet *rising = toss(40, 130, 0, ARC_FINE(-5), &FALL);
    play(300, 128);
    CHECK(ARC_getPosition(&pool, falling).y == 95 && ARC_getPosition(&pool, rising).y == 95);
    CHECK(!ARC_isSolid(&map, 40, 100) && ARC_isSolid(&map, 176, 100));
}

/* Bullets that pass through a ledge do not crowd a real hit out of a short list. */
static void list_only_those_that_fall_onto_a_ledge(void)
{
    start(16, 16);
    set_cell(2, 6, LEDGE);
    toss(30, 100, ARC_FINE(4), 0, 0);
    ArcBullet *falling = toss(40, 94, 0, ARC_FINE(4), 0);
    toss(40, 113, 0, ARC_FINE(-4), 0);
    toss(40, 98, 0, ARC_FINE(4), 0);
    ARC_updatePool(&pool, sprites, 0, 1);
    ArcBullet *hits[4];
    CHECK(ARC_findWallHits(&pool, &map, hits, 4) == 1 && hits[0] == falling);
    CHECK(ARC_findWallHits(&pool, &map, hits, 1) == 1 && hits[0] == falling);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
        static ArcContact contact;
        CHECK(ARC_getContact(&pool, bullet, &map, &contact) == (bullet == falling));
        CHECK(bullet != falling || (contact.side == ARC_TOP && contact.at.y == 95));
    }
}

static ArcU16 take_landings(void)
{
    ArcU16 count = 0;
    for (const ArcBullet *landed; (landed = ARC_nextLanded(&pool)); count++)
        CHECK(ARC_getEnding(landed) == ARC_EXPIRED);
    return count;
}

static void bury(ArcBool lands_first)
{
    start(16, 16);
    set_cell(2, 6, ROCK);
    ArcBullet *bullet = toss(40, 90, 0, 0, &FALL);
    play(60, 64);
    CHECK(ARC_getPosition(&pool, bullet).y == 95);
    set_cell(2, 5, ROCK);
    ArcU16 reports = 0;
    for (ArcU16 left = 20; left; left--) {
        ARC_updatePool(&pool, sprites, 0, 1);
        reports = (ArcU16)(reports + (lands_first ? take_landings() : 0));
        ARC_bounce(&pool, ARC_nextBullet(&pool, 0), &map, 64, 240);
        reports = (ArcU16)(reports + (lands_first ? 0 : take_landings()));
    }
    CHECK(reports == 1 && !ARC_countBullets(&pool));
}

static ArcBool is_reachable(ArcU16 column, ArcU16 row)
{
    return column < SIDE && row < SIDE && *(ArcOddByte *)&reachable[row][column];
}

/* Marks each cell that can be reached through cells' sides, but not down into a ledge. */
static void flood(void)
{
    for (ArcBool spreads = 1; spreads;) {
        spreads = 0;
        for (ArcU16 row = 1; row < SIDE - 1; row++)
            for (ArcU16 column = 1; column < SIDE - 1; column++) {
                ArcU8 cell = *(ArcOddByte *)&cells[row][column];
                if (cell != ROCK && !is_reachable(column, row) &&
                    (is_reachable((ArcU16)(column - 1), row) ||
                     is_reachable((ArcU16)(column + 1), row) ||
                     is_reachable(column, (ArcU16)(row + 1)) ||
                     (cell != LEDGE && is_reachable(column, (ArcU16)(row - 1))))) {
                    *(ArcOddByte *)&reachable[row][column] = 1;
                    spreads = 1;
                }
            }
    }
}

/* Up to four cells, either way. Half are whole pixels, which often meet a corner exactly. */
static ArcS32 random_speed(ArcU16 cell_size)
{
    ArcS32 speed = (ArcS32)arc_mulu(random_below(0xFFFF), (ArcU16)(cell_size << random_below(3)));
    if (random_below(2))
        speed &= ~(ArcS32)0xFFFF;
    return random_below(2) ? speed : -speed;
}

static ArcS16 random_pixel(ArcU16 cell, ArcU16 cell_size)
{
    return (ArcS16)(arc_mulu(cell, cell_size) + random_below(cell_size));
}

static void stay_in_a_random_cave(ArcU16 width, ArcU16 height)
{
    enum { MIDDLE = SIDE / 2 };
    start(width, height);
    for (ArcU16 row = 0; row < SIDE; row++)
        for (ArcU16 column = 0; column < SIDE; column++) {
            ArcBool is_edge = !row || !column || row == SIDE - 1 || column == SIDE - 1;
            ArcU16 dice = random_below(20);
            set_cell(column, row, is_edge || dice < 8 ? ROCK : dice < 11 ? LEDGE : AIR);
        }
    set_cell(MIDDLE, MIDDLE, AIR);
    reachable[MIDDLE][MIDDLE] = 1;
    flood();
    for (ArcU16 left = 6; left; left--) {
        ArcFall fall = {random_below(3) ? random_below(0x8000) : 0, 0};
        ArcS16 x = random_pixel(MIDDLE, width);
        ArcS16 y = random_pixel(MIDDLE, height);
        ArcS32 across = random_speed(width);
        toss(x, y, across, random_speed(height), &fall);
    }
    ArcU16 across = (ArcU16)random_between(120, 256);
    for (ArcU16 left = 50; left; left--) {
        mix_into_hash(play(1, across));
        for (const ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));) {
            ArcPoint at = ARC_getPosition(&pool, bullet);
            CHECK(is_reachable(arc_divide((ArcU16)at.x, width), arc_divide((ArcU16)at.y, height)));
        }
    }
    CHECK(ARC_countBullets(&pool) == 6);
}

int main(void)
{
    meet_a_diagonal();
    rest_where_a_ledge_meets_a_wall();
    list_only_those_that_fall_onto_a_ledge();
    bury(0);
    bury(1);
    for (ArcU16 cave = 0; cave < 150; cave++) {
        set_check_case(cave);
        ArcU16 size = (ArcU16)(4 << random_below(3));
        stay_in_a_random_cave(size, cave & 3 ? size : (ArcU16)random_between(3, 24));
    }
    return finish_checks();
}
