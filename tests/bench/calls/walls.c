/* Testing the pool against a tile map that covers the screen, and bouncing off it. */
#include "bench.h"

enum { COLUMNS = 20, ROWS = 14, CELL = 16, UNEVEN_CELL = 24, FLOOR_ROW = 8 };

KEPT ArcMap map;
KEPT ArcContact contact;
KEPT ArcBullet *stopped[BULLETS];
KEPT ArcU16 cell_width;

static const ArcU8 SOLID[] = {0, 0, 1, 1};
static ArcU8 air[COLUMNS], rock[COLUMNS];
static const ArcU8 *rows[ROWS];

/* Rock from row `floor` down. The air is not 0 where a table decides, so that it must be read. */
CASE build_map(ArcU16 width, ArcU16 floor, const ArcU8 *table)
{
    for (ArcU16 column = 0; column < COLUMNS; column++) {
        air[column] = table != 0;
        rock[column] = 2;
    }
    for (ArcU16 row = 0; row < ROWS; row++)
        rows[row] = row < floor ? air : rock;
    cell_width = width;
    TIME("init_map", 1, result = ARC_initMap(&map, rows, COLUMNS, ROWS, cell_width, CELL));
    require(result, "init_map");
    TIME("set_solid", 1, ARC_setSolid(&map, 3, table));
    TIME("set_one_way", 1, ARC_setOneWay(&map, 0));
    TIME("is_solid", 1, result = ARC_isSolid(&map, from_x, from_y));
}

CASE time_walls(const char *name, ArcU16 expected)
{
    ArcU16 count;
    launch(MIXED);
    TIME(name, BULLETS, count = ARC_findWallHits(&pool, &map, stopped, BULLETS));
    require(count == expected, name);
}

/* Every bullet takes one step from x, y through the air. */
CASE time_step(const char *listing, const char *bouncing, ArcS16 x, ArcS16 y)
{
    static const ArcVelocity SLANT = {ARC_FINE(3), ARC_FINE(4), 0};
    ArcU16 count;
    reset();
    for (ArcU16 i = 0; i < BULLETS; i++)
        ARC_fireThrown(&pool, &SLANT, 0, x, y, 60, &PLAIN, 0);
    update();
    TIME(listing, BULLETS, count = ARC_findWallHits(&pool, &map, stopped, BULLETS));
    TIME(bouncing, BULLETS, EACH (bullet) count |= ARC_bounce(&pool, bullet, &map, 170, 230));
    require(!count, listing);
}

CASE time_members(void)
{
    ArcU16 count;
    reset();
    ARC_fireVolley(&pool, &burst_volley, 160, 112, 0, ARC_MAX_MEMBERS, 2, &PLAIN, 0);
    for (ArcU16 left = FRAMES; left; left--)
        update();
    TIME("wall_member", ARC_MAX_MEMBERS, count = ARC_findWallHits(&pool, &map, stopped, BULLETS));
    require(!count, "wall_member");
}

CASE time_contact(const char *name, const ArcBullet *bullet, ArcBool expected)
{
    TIME(name, 1, result = ARC_getContact(&pool, bullet, &map, &contact));
    require(expected ? result && contact.side == ARC_TOP : !result, name);
}

/* Steps of 3 by 4 pixels from height y, starting in every column of a cell. */
static void time_contacts(const char *name, ArcS16 y, ArcBool expected)
{
    static const ArcVelocity DOWN = {3L << 16, 4L << 16, 0};
    reset();
    for (ArcU16 i = 0; i < UNEVEN_CELL; i++)
        ARC_fireAimed(&pool, &DOWN, start_x(i), y, 60, &PLAIN, 0);
    update();
    EACH (bullet)
        time_contact(name, bullet, expected);
}

/* Throws all the bullets from x, y, a pixel apart along the wall, and bounces them off it. */
CASE time_bounce(const char *name, const ArcVelocity *toward, ArcS16 x, ArcS16 y, ArcU16 across,
                 ArcU16 along)
{
    static const ArcFall FALL = {ARC_FINE(0.2), 0};
    ArcBool level = y >= (FLOOR_ROW - 1) * CELL;
    reset();
    for (ArcU16 i = 0; i < BULLETS; i++)
        ARC_fireThrown(&pool, toward, &FALL, (ArcS16)(level ? x + i : x),
                       (ArcS16)(level ? y : y + i), 60, &PLAIN, 0);
    update();
    require(ARC_findWallHits(&pool, &map, stopped, BULLETS) == BULLETS, name);
    TIME(name, BULLETS,
         for (ArcBullet **hit = stopped; hit != stopped + BULLETS; hit++)
             ARC_bounce(&pool, *hit, &map, across, along));
    require(!ARC_findWallHits(&pool, &map, stopped, BULLETS) && !ARC_nextLanded(&pool), name);
}

/* Times the frames of bullets that stay on the floor, and checks that they roll or rest. */
static void time_floor(const char *name, ArcBool rolling)
{
    time_frames(name, BULLETS, BULLETS);
    EACH (bullet) {
        ARC_getVelocity(&pool, bullet, &velocity);
        require(!velocity.y && (velocity.x != 0) == rolling, name);
    }
}

static void time_bounces(void)
{
    static const ArcVelocity SLANT = {ARC_FINE(3), ARC_FINE(4), 0};
    static const ArcVelocity SKIM = {ARC_FINE(2), ARC_FINE(1), 0};
    static const ArcVelocity DROP = {0, ARC_FINE(1), 0};
    enum { FLOOR = FLOOR_ROW * CELL, WALL = (COLUMNS - 1) * CELL };
    build_map(CELL, FLOOR_ROW, 0);
    air[COLUMNS - 1] = 2;
    time_bounce("bounce_floor", &SLANT, 100, FLOOR - 3, 170, 230);
    time_bounce("bounce_wall", &SLANT, WALL - 2, CELL, 170, 230);
    time_bounce("bounce_settle", &SKIM, 100, FLOOR - 1, 85, 250);
    time_floor("pool_rolling", 1);
    time_bounce("bounce_settle", &DROP, 100, FLOOR - 1, 85, 250);
    time_floor("pool_resting", 0);
}

void bench_walls(void)
{
    build_map(CELL, ROWS, 0);
    time_walls("wall", 0);
    time_members();
    time_step("wall_same_cell", "bounce_none", CELL, CELL);
    time_step("wall_new_cell", "bounce_new_cell", CELL - 1, CELL - 1);
    build_map(CELL, ROWS, SOLID);
    time_walls("wall_table", 0);
    build_map(UNEVEN_CELL, ROWS, 0);
    time_walls("wall_dividing", 0);
    build_map(CELL, 0, 0);
    time_walls("wall_each", BULLETS);
    build_map(CELL, FLOOR_ROW, 0);
    time_contacts("contact", FLOOR_ROW * CELL - 3, 1);
    time_contacts("contact_none", CELL, 0);
    build_map(UNEVEN_CELL, FLOOR_ROW, 0);
    time_contacts("contact_dividing", FLOOR_ROW * CELL - 3, 1);
    time_bounces();
}
