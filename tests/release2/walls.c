/* Maps, contacts, bouncing and rolling. */
#include "game.h"

enum { COLUMNS = 16, ROWS = 12, LEDGE_ROW = 3 };

/* A # is always solid, and a ~ only until the game says which cells are. No two cells touch only at
 * a corner. */
static const char *const LEVEL[ROWS] = {
    /* clang-format off */
    "################",
    "#..............#",
    "#..............#",
    "#...###........#",
    "#..........~~..#",
    "#..........~~..#",
    "#..............#",
    "#.....#........#",
    "#.....#....#####",
    "#.....#........#",
    "#.....#........#",
    "#########..#####",
    /* clang-format on */
};

typedef enum { ANY_CELL, BY_MASK, BY_TABLE } solidity;

static ArcU8 bytes[ROWS][COLUMNS];
static ArcU16 words[ROWS][COLUMNS];
static ArcMap map;
static ArcPoint gun;
static ArcU16 kept_across, kept_along;

static APART void set_cell(ArcU16 column, ArcU16 row, char cell)
{
    bytes[row][column] = cell == '#' ? 0x81 : cell == '~' ? 0x12 : 0;
    words[row][column] = cell == '#' ? 0x8105U : cell == '~' ? 0x0200 : 0;
}

/* Each map has a newly made pool. */
static APART void start_level(ArcBool of_words, ArcU16 width, ArcU16 height, solidity solid)
{
    static const ArcU8 SOLID[0x400] = {[0x01] = 1, [0x105] = 0x80};
    static const ArcU8 *byte_rows[ROWS];
    static const ArcU16 *word_rows[ROWS];
    for (ArcU16 row = 0; row < ROWS; row++) {
        byte_rows[row] = bytes[row];
        word_rows[row] = words[row];
        for (ArcU16 column = 0; column < COLUMNS; column++)
            set_cell(column, row, LEVEL[row][column]);
    }
    start_scene();
    ArcBool made = of_words ? ARC_initMap(&map, word_rows, COLUMNS, ROWS, width, height)
                            : ARC_initMap(&map, byte_rows, COLUMNS, ROWS, width, height);
    if (solid == BY_MASK)
        ARC_setSolid(&map, of_words ? 0x8000U : 0x80, 0);
    else if (solid == BY_TABLE)
        ARC_setSolid(&map, of_words ? 0x3FF : 0x0F, SOLID);
    gun.x = (ArcS16)(width << 3);
    gun.y = (ArcS16)(height << 1);
    print_point(of_words ? "words" : "bytes", width, height);
    print_point("map", solid, !!made);
    for (ArcS16 y = -9; y < 300; y = (ArcS16)(y + 13))
        for (ArcS16 x = -9; x < 400; x = (ArcS16)(x + 11))
            if (ARC_isSolid(&map, x, y))
                add_to(&touched, mix_pair(0, x, y));
    print_tally("solid", &touched);
    print_end();
}

static APART ArcBool meet_wall(const ArcBullet *bullet)
{
    ArcContact contact;
    if (!ARC_getContact(&pool, bullet, &map, &contact))
        return 0;
    ArcU32 hash = mix_pair(mix_pair(0, bullet->user, contact.side), contact.at.x, contact.at.y);
    add_to(&touched, mix_pair(hash, contact.column, contact.row));
    return 1;
}

static ArcBullet *in_walls[MOST_HITS];

static APART ArcU16 find_in_walls(ArcU16 limit)
{
    return ARC_findWallHits(&pool, &map, in_walls, limit);
}

static APART ArcBool bounce(ArcBullet *bullet)
{
    return !!ARC_bounce(&pool, bullet, &map, kept_across, kept_along);
}

static void bounce_all(void)
{
    ArcU16 count = find_in_walls(MOST_HITS);
    for (ArcU16 i = 0; i != count; i++) {
        meet_wall(in_walls[i]);
        add_to(&touched, mix(in_walls[i]->user, bounce(in_walls[i])));
    }
}

static const rules BOUNCING = {0, bounce_all, 0};
static const ArcFall FALL = {ARC_FINE(0.3), ARC_FINE(6)};

/* These shots may pass through a cell in one step. */
static void stop_at_walls(void)
{
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        if (meet_wall(bullet))
            ARC_removeBullet(&pool, bullet);
}

static APART void shoot_walls(void)
{
    static const rules STOPPING = {0, stop_at_walls, 0};
    ARC_fireSpread(&pool, 9, 93, 11, ARC_FINE(27), gun.x, gun.y, 20, &SPARK, 9, 0);
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        fire_kind(kind, gun.x, (ArcS16)(gun.y << 1), &BALL, kind);
    advance(32, &STOPPING);
    print_word("contacts");
    print_tallies();
    ARC_clearPool(&pool);
}

/* With `mixed`, the looks have different anchors and some have pictures. */
static APART void throw_grenades(ArcU16 across, ArcU16 along, ArcBool mixed)
{
    static const ArcFall RISE = {ARC_FINE(-0.2), ARC_FINE(5)};
    kept_across = across;
    kept_along = along;
    for (ArcU16 i = 0; i < 6; i++) {
        ArcS32 right = (ArcS32)(roll(0x7FF) - 0x400) * 256;
        ArcS32 down = (ArcS32)(roll(0x7FF) - 0x400) * 256;
        const ArcLook *look = !mixed || i < 2 ? &BALL : i & 1 ? &COIN : &PLANK;
        fire_thrown(right, down, i ? &FALL : &RISE, gun.x, gun.y, 140, look, HEADLESS | i);
    }
    play("grenades", 144, &BOUNCING);
}

static APART void use_level(ArcBool of_words, ArcU16 width, ArcU16 height, solidity solid)
{
    start_level(of_words, width, height, solid);
    shoot_walls();
    throw_grenades(of_words ? 100 : 160, of_words ? 250 : 224, solid == BY_TABLE);
}

static void bounce_other_kinds(void)
{
    start_level(0, 16, 16, BY_MASK);
    kept_across = kept_along = 256;
    fly("ricochet", fire_along(ARC_DEGREES(37), ARC_FINE(5), 130, 40, 120, &ARROW, 0), &BOUNCING);
    kept_across = 200;
    kept_along = 240;
    for (ArcU16 kind = 0; kind < KINDS; kind++)
        fly("bounced", fire_kind(kind, kind == 3 ? 60 : 130, kind == 5 ? 30 : 140, &BALL, HEADLESS),
            &BOUNCING);
    kept_across = 0;
    kept_along = 256;
    fly("rolls-off", fire_thrown(ARC_FINE(-1), 0, &FALL, 108, 44, 150, &BALL, HEADLESS), &BOUNCING);
}

/* How soon a resting bullet misses its floor is not promised, so only where it ends up is printed.
 */
static void destroy_floor(void)
{
    start_level(1, 16, 16, BY_MASK);
    kept_across = kept_along = 64;
    ArcHandle handle = fire_thrown(0, 0, &FALL, 70, 30, 999, &BALL, HEADLESS);
    for (ArcU16 floors = 2; floors; floors--) {
        for (ArcU16 left = 100; left; left--) {
            update();
            bounce(find(handle));
        }
        ArcPoint at = position_of(find(handle));
        print_point("rests", at.x, at.y);
        set_cell(4, LEDGE_ROW, '.');
    }
    print_end();
}

/* A bullet on frame 0 and a volley are in no wall, and one that is fired deep in a wall is lost. */
static void fire_in_walls(void)
{
    start_level(0, 16, 16, ANY_CELL);
    ArcHandle buried = fire_thrown(ARC_FINE(1), 0, 0, 100, 8, 99, &BALL, HEADLESS);
    fire_thrown(ARC_FINE(1), 0, 0, 120, 8, 99, &BALL, HEADLESS);
    ArcHandle in_the_open = fire_thrown(ARC_FINE(1), 0, 0, 100, 24, 99, &BALL, HEADLESS);
    ARC_fireVolley(&pool, &needle_volley, 140, 8, 0, 2, 32, &BALL, VOLLEY);
    print_field("in-walls", find_in_walls(MOST_HITS));
    update();
    print_number(find_in_walls(MOST_HITS));
    print_point("limited", find_in_walls(0), find_in_walls(1));
    print_point("contact", meet_wall(find(buried)), meet_wall(find(in_the_open)));
    print_tally("inside", &touched);
    print_point("bounced", bounce(find(buried)), bounce(find(in_the_open)));
    for (ArcU16 left = 3; left; left--)
        update();
    print_point("kept", find(buried) != 0, find(in_the_open) != 0);
    print_end();
}

void play_walls(void)
{
    use_level(0, 16, 16, ANY_CELL);
    use_level(0, 16, 16, BY_TABLE);
    use_level(0, 8, 8, BY_MASK);
    use_level(0, 12, 10, BY_TABLE);
    use_level(1, 16, 16, BY_MASK);
    use_level(1, 8, 8, BY_TABLE);
    use_level(1, 24, 24, ANY_CELL);
    use_level(1, 16, 8, BY_MASK);
    start_level(0, 0, 16, ANY_CELL);
    bounce_other_kinds();
    destroy_floor();
    fire_in_walls();
}
