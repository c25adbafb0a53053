/* A pool against maps of every kind, checked against following each bullet pixel by pixel. */
#include "crowd.h"

enum { MOST_COLUMNS = 15000, MOST_ROWS = 2000, MOST_SHIFT = 900, FRAMES_A_MAP = 8 };

typedef struct {
    ArcU16 columns, rows, cell_width, cell_height;
} layout;

/* Rows are overlapping parts of one array, so a map may be far larger than the console's RAM. */
static union {
    ArcU8 bytes[MOST_COLUMNS + MOST_SHIFT];
    ArcU16 words[MOST_COLUMNS + MOST_SHIFT];
} cells;
static union {
    const ArcU8 *bytes[MOST_ROWS];
    const ArcU16 *words[MOST_ROWS];
} rows;
static ArcU8 solid_values[512];

static ArcMap map;
static const layout *shape;
static ArcBool has_words, has_table;
static ArcU16 mask;
static ArcU16 sides_met; /* a bit for each ArcSide */

static ArcBool is_wall(ArcS16 x, ArcS16 y)
{
    ArcU16 column = arc_divide((ArcU16)x, shape->cell_width);
    ArcU16 row = arc_divide((ArcU16)y, shape->cell_height);
    if (column >= shape->columns || row >= shape->rows)
        return 0;
    ArcU16 value = (has_words ? rows.words[row][column] : rows.bytes[row][column]) & mask;
    return value && (!has_table || solid_values[value]);
}

/* Goes from the middle of a step's first pixel to the middle of its last, until it is in a wall.
 * Through the very corner of a pixel it goes up or down first. */
static ArcBool follow_step(const shot *it, ArcContact *contact, ArcBool *is_at_corner)
{
    ArcS16 x = contact->at.x = it->before.x;
    ArcS16 y = contact->at.y = it->before.y;
    ArcS16 step_x = minus(it->at.x, x);
    ArcS16 step_y = minus(it->at.y, y);
    ArcU32 next_x = arc_abs(step_y);
    ArcU32 next_y = arc_abs(step_x);
    contact->side = ARC_INSIDE;
    *is_at_corner = 0;
    while (!is_wall(x, y)) {
        if (x == it->at.x && y == it->at.y)
            return 0;
        contact->at.x = x;
        contact->at.y = y;
        *is_at_corner = next_x == next_y;
        if (next_y <= next_x) {
            contact->side = step_y > 0 ? ARC_TOP : ARC_BOTTOM;
            y = plus(y, sign(step_y));
            next_y += (ArcU32)arc_abs(step_x) << 1;
        } else {
            contact->side = step_x > 0 ? ARC_LEFT : ARC_RIGHT;
            x = plus(x, sign(step_x));
            next_x += (ArcU32)arc_abs(step_y) << 1;
        }
    }
    contact->column = arc_divide((ArcU16)x, shape->cell_width);
    contact->row = arc_divide((ArcU16)y, shape->cell_height);
    return 1;
}

static void check_wall_hits(ArcU16 limit)
{
    static ArcBullet *hits[CAPACITY + 1];
    hits[limit] = 0;
    ArcU16 found = ARC_findWallHits(&pool, &map, hits, limit);
    ArcU16 in_walls = 0;
    EACH (it) {
        ArcContact contact;
        ArcBool is_at_corner;
        /* Only those that should be listed are left unseen. */
        it->seen = !it->moved || !follow_step(it, &contact, &is_at_corner);
        if (!it->seen)
            in_walls++;
    }
    CHECK(found == ARC_LESSER(in_walls, limit) && !hits[limit]);
    mix_into_hash(in_walls);
    for (ArcBullet **hit = hits; found; found--, hit++) {
        shot *it = shot_of(*hit);
        CHECK(it->bullet == *hit && !it->seen);
        it->seen = 1;
    }
}

static ArcBool check_contact(const shot *it, ArcContact *got)
{
    ArcContact wanted;
    ArcBool is_at_corner;
    CHECK(ARC_isSolid(&map, it->at.x, it->at.y) == is_wall(it->at.x, it->at.y));
    ArcBool found = ARC_getContact(&pool, it->bullet, &map, got);
    if (!it->moved) {
        CHECK(!found);
        return 0;
    }
    ArcBool meets = follow_step(it, &wanted, &is_at_corner);
    CHECK(found == meets);
    if (!found || !meets)
        return 0;
    CHECK(got->side == wanted.side && got->column == wanted.column && got->row == wanted.row);
    CHECK(is_wall(got->at.x, got->at.y) == (got->side == ARC_INSIDE));
    /* A pixel's corner is as near to the pixel beside it. */
    ArcBool may_lead = is_at_corner && (got->side == ARC_TOP || got->side == ARC_BOTTOM);
    ArcS16 lead = minus(got->at.x, wanted.at.x);
    CHECK(!lead || (may_lead && lead == sign(minus(it->at.x, it->before.x))));
    CHECK(got->at.y == wanted.at.y);
    mix_into_hash((ArcU16)got->at.x);
    mix_into_hash((ArcU16)got->at.y);
    sides_met |= (ArcU16)(1U << got->side);
    return 1;
}

static void describe_map(const layout *chosen)
{
    shape = chosen;
    ArcU16 width = shape->cell_width;
    ArcU16 height = shape->cell_height;
    CHECK(has_words ? ARC_initMap(&map, rows.words, shape->columns, shape->rows, width, height)
                    : ARC_initMap(&map, rows.bytes, shape->columns, shape->rows, width, height));
    mask = 0xFFFF;
    has_table = 0;
}

/* Most cells are 0, and some words have only one byte set. */
static void fill_cells(void)
{
    static const ArcU16 BITS[] = {0x00FF, 0xFF00, 0xFFFF};
    for (ArcU16 i = 0; i != MOST_COLUMNS + MOST_SHIFT; i++) {
        ArcU16 value = random_below(3) ? 0 : BITS[random_below(3)];
        if (value)
            value &= random_below(0xFFFF);
        if (has_words)
            cells.words[i] = value;
        else
            cells.bytes[i] = (ArcU8)value;
    }
    for (ArcU16 row = 0; row != MOST_ROWS; row++) {
        if (has_words)
            rows.words[row] = cells.words + random_below(MOST_SHIFT);
        else
            rows.bytes[row] = cells.bytes + random_below(MOST_SHIFT);
    }
    for (ArcU16 value = 0; value != sizeof solid_values; value++)
        solid_values[value] = !value || random_below(2) ? (ArcU8)random_between(1, 255) : 0;
}

/* Puts the screen over one end of a map's side, over its middle, or where 16 bits change sign. */
static ArcS16 pick_place(ArcU16 count, ArcU16 cell_size)
{
    ArcU32 extent = arc_mulu(count, cell_size);
    ArcU16 place = random_below(4);
    ArcU32 middle = place == 0 ? 0 : place == 1 ? extent : extent >> 1;
    return plus(-100, (ArcS32)(place == 2 && extent > 0x8000 ? 0x8000 : middle));
}

static void check_random_map(const layout *chosen, ArcU16 solidity)
{
    static const ArcU16 MASKS[] = {0x8080, 0x0F01, 0x01FF, 0x00F0};
    describe_map(chosen);
    if (solidity) {
        has_table = solidity > 1;
        mask = MASKS[(has_table ? 2 : 0) + random_below(2)];
        ARC_setSolid(&map, mask, has_table ? solid_values : 0);
    }
    start_crowd();
    ArcS16 x = pick_place(shape->columns, shape->cell_width);
    move_camera(x, pick_place(shape->rows, shape->cell_height));
    ARC_setFlicker(&pool, random_below(2));
    check_wall_hits(CAPACITY);
    stir_crowd(80);
    for (ArcU16 frame = 0; frame != FRAMES_A_MAP; frame++) {
        move_camera(plus(camera.x, 3), plus(camera.y, -2));
        update_crowd(ARC_MAX_SPRITES);
        stir_crowd(4);
        check_wall_hits(random_limit(CAPACITY));
        ArcContact contact;
        EACH (it)
            check_contact(it, &contact);
    }
}

/* A map that is its own mirror image both ways gives mirrored steps mirrored contacts. The steps
 * are short and whole, so many go through the corners of cells. */
static void check_mirrors(const layout *chosen)
{
    has_words = 0;
    for (ArcU16 row = 0; row != 4; row++) {
        ArcU8 *bytes = cells.bytes + (row << 3);
        rows.bytes[row] = rows.bytes[7 - row] = bytes;
        for (ArcU16 column = 0; column != 4; column++)
            bytes[column] = bytes[7 - column] = !random_below(3);
    }
    describe_map(chosen);
    ArcS16 right = (ArcS16)((shape->cell_width << 3) - 1);
    ArcS16 bottom = (ArcS16)((shape->cell_height << 3) - 1);
    for (ArcU16 left = 150; left; left--) {
        ArcS16 x = random_between(-3, right);
        ArcS16 y = random_between(-3, bottom);
        ArcS16 dx = random_between(-12, 12);
        ArcS16 dy = (ArcS16)(random_below(3) ? random_between(-12, 12) : dx);
        EACH (it)
            remove_shot(it);
        const shot *plain = fire_square(1, x, y, dx, dy);
        const shot *across = fire_square(1, minus(right, x), y, minus(0, dx), dy);
        const shot *down = fire_square(1, x, minus(bottom, y), dx, minus(0, dy));
        update_crowd(0);
        ArcContact contact;
        ArcContact image;
        ArcBool meets = check_contact(plain, &contact);
        CHECK(check_contact(across, &image) == meets);
        CHECK(!meets || (image.at.x == right - contact.at.x && image.at.y == contact.at.y &&
                         image.column == 7 - contact.column && image.row == contact.row));
        CHECK(check_contact(down, &image) == meets);
        CHECK(!meets || (image.at.x == contact.at.x && image.at.y == bottom - contact.at.y &&
                         image.column == contact.column && image.row == 7 - contact.row));
    }
}

static void check_map_of_no_cells(void)
{
    static const ArcU8 WALL[] = {1};
    static const ArcU8 *const ROWS[] = {WALL};
    start_crowd();
    const shot *it = fire_square(1, 0, 0, 0, 0);
    update_crowd(0);
    for (ArcU16 sizes = 0; sizes != 4; sizes++) {
        ArcBool has_cells = sizes == 3;
        ArcBullet *hit;
        ArcContact contact;
        CHECK(ARC_initMap(&map, ROWS, 1, 1, sizes & 1 ? 8 : 0, sizes & 2 ? 8 : 0) == has_cells);
        CHECK(ARC_findWallHits(&pool, &map, &hit, 1) == has_cells);
        CHECK(ARC_getContact(&pool, it->bullet, &map, &contact) == has_cells);
    }
}

/* A list of rows that passes 32 KB, which a build with a 16-bit size_t cannot declare. */
static void check_tallest_maps(void)
{
#if __SIZEOF_SIZE_T__ > 2
    static const ArcU8 CELLS[] = {0, 1};
    static const ArcU8 *const ROWS[16384] = {[0 ... 16381] = CELLS, CELLS + 1, CELLS + 1};
    start_crowd();
    fire_square(1, 0, -9, 0, 0); /* in row 16381, and so on */
    fire_square(1, 0, -5, 0, 0);
    fire_square(1, 0, -1, 0, 0);
    update_crowd(0);
    for (ArcU16 solid_rows = 0; solid_rows != 3; solid_rows++) {
        ArcBullet *hits[3];
        ARC_initMap(&map, ROWS, 1, (ArcU16)(16382 + solid_rows), 4, 4);
        CHECK(ARC_findWallHits(&pool, &map, hits, 3) == solid_rows);
    }
#endif
}

int main(void)
{
    static const layout LAYOUTS[] = {{MOST_COLUMNS, MOST_ROWS, 1, 1},
                                     {MOST_COLUMNS, MOST_ROWS, 4, 4},
                                     {30, 20, 8, 8},
                                     {8192, 300, 8, 8},
                                     {200, 28, 16, 16},
                                     {4096, 2000, 16, 32},
                                     {3000, 100, 24, 24},
                                     {20, 28, 16, 8},
                                     {1024, 1024, 64, 64}};
    static const layout MIRRORED[] = {{8, 8, 1, 1}, {8, 8, 4, 4}, {8, 8, 3, 3}, {8, 8, 16, 8}};
    check_map_of_no_cells();
    check_tallest_maps();
    for (ArcU16 i = 0; i != ARC_LENGTH(MIRRORED); i++)
        check_mirrors(MIRRORED + i);
    ArcU16 number = 0;
    for (has_words = 0; has_words != 2; has_words++) {
        fill_cells();
        for (ArcU16 i = 0; i != ARC_LENGTH(LAYOUTS); i++) {
            for (ArcU16 solidity = 0; solidity != 3; solidity++) {
                set_check_case(++number);
                check_random_map(LAYOUTS + i, solidity);
            }
        }
    }
    CHECK(sides_met == 0x1F);
    return finish_checks();
}
