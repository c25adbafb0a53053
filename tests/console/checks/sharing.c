/* What the SGDK adapter rests on: pools sharing a table with a sprite engine, judged by following
 * the links as the VDP does, and art that is made while the game runs. */
#include "console.h"

enum { POOLS = 3, CAPACITY = 48, ENGINE_TILE = 0x400, POOL_TILES = 0x100, CORNER = 128 };
enum { FLIP_H = 0x0800, FLIP_V = 0x1000, UNTOUCHED = 0x5A5A };

static ArcPool first_pool, second_pool, third_pool;
static ArcPool *const pools[POOLS] = {&first_pool, &second_pool, &third_pool};
static ARC_SLOTS(CAPACITY) first_slots, second_slots, third_slots;
static ArcSprite sprites[ARC_MAX_SPRITES];

/* What should be on the screen. A bullet moves a pixel on each update. */
static ArcU16 engine_count, engine_x, bullet_counts[POOLS], moved;

/* The entries that the VDP would draw, in its order. */
static ArcSprite *shown[ARC_MAX_SPRITES];
static ArcU16 shown_count;

static void init_pools(void)
{
    ARC_initPool(&first_pool, &first_slots);
    ARC_initPool(&second_pool, &second_slots);
    ARC_initPool(&third_pool, &third_slots);
}

static void fire_rightward(ArcPool *pool, ArcU16 y, const ArcLook *look, ArcS32 speed)
{
    CHECK(ARC_fireAlong(pool, 0, speed, 0, (ArcS16)y, 1000, look, 0));
}

static void load_pools(ArcU16 first, ArcU16 second, ArcU16 third)
{
    init_pools();
    bullet_counts[0] = first;
    bullet_counts[1] = second;
    bullet_counts[2] = third;
    moved = 0;
    for (ArcU16 pool = 0; pool < POOLS; pool++)
        for (ArcU16 i = 0; i < bullet_counts[pool]; i++) {
            ArcLook look = ARC_LOOK(1, 2, pool * POOL_TILES + i, 0, 0);
            fire_rightward(pools[pool], i, &look, ARC_FINE(1));
        }
}

/* Writes from entry 0 and leaves the rest alone. With nothing to show it hides that entry. */
static void run_engine(ArcU16 count)
{
    engine_count = count;
    engine_x++;
    sprites[0].y = 0;
    /* Or gcc 14 under -mshort works out the last entry's address in 16 bits. */
    ArcSprite *volatile last = sprites;
    for (ArcU16 i = 0; i < count; i++) {
        ArcSprite *entry = sprites + i;
        entry->y = (ArcU16)(CORNER + 100 + i);
        entry->size = ARC_SIZE(3, 4);
        *(ArcOddByte *)&entry->link = (ArcU8)(i + 1);
        entry->attribute = (ArcU16)(ENGINE_TILE + i);
        entry->x = engine_x;
        last = entry;
    }
    *(ArcOddByte *)&last->link = 0;
}

/* Every entry that was sent is on the list once, and no other is. */
static void follow_links(ArcU16 sent)
{
    ArcU16 link = 0;
    ArcU16 visited = 0;
    shown_count = 0;
    do {
        if (sprites[link].y)
            shown[shown_count++] = sprites + link;
        link = sprites[link].link;
    } while (++visited < sent && link && link < sent);
    CHECK(!link && visited == sent);
}

static void check_engine(ArcU16 from)
{
    for (ArcU16 i = 0; i < engine_count; i++) {
        const ArcSprite *entry = shown[(ArcU16)(from + i)];
        CHECK(entry->attribute == ENGINE_TILE + i && entry->size == ARC_SIZE(3, 4));
        CHECK(entry->x == engine_x && entry->y == CORNER + 100 + i);
    }
}

/* The pools come in order, and each bullet once. Their order within a pool is the pool's own. */
static void check_pools(ArcU16 from, ArcU16 count)
{
    for (ArcU16 pool = 0; pool < POOLS; pool++) {
        static ArcU16 seen_in[CAPACITY], round;
        round++;
        for (ArcU16 left = bullet_counts[pool]; left && count; left--, count--) {
            const ArcSprite *entry = shown[from++];
            ArcU16 index = (ArcU16)(entry->attribute - pool * POOL_TILES);
            CHECK(index < bullet_counts[pool] && seen_in[index] != round);
            CHECK(entry->x == CORNER + moved && entry->y == CORNER + index);
            CHECK(entry->size == ARC_SIZE(1, 2));
            if (index < CAPACITY)
                seen_in[index] = round;
        }
    }
}

static void share(ArcU16 entries, ArcU16 pool_count, ArcU16 engine, ArcU16 flags)
{
    if (!(flags & ARC_PAUSE_ENGINE))
        run_engine(engine);
    if (!(flags & ARC_PAUSE_POOLS))
        moved++;
    ArcU16 taken = engine_count ? engine_count : 1;
    ArcU16 room = taken < entries ? (ArcU16)(entries - taken) : 0;
    ArcU16 wanted = (ArcU16)(bullet_counts[0] + bullet_counts[1] + bullet_counts[2]);
    ArcU16 bullets = ARC_LESSER(wanted, room);
    ArcU16 sent = ARC_sharePools(sprites, entries, pools, pool_count, flags);
    mix_into_hash(sent);
    CHECK(sent == taken + bullets);
    follow_links(sent);
    CHECK(shown_count == engine_count + bullets);
    if (shown_count == engine_count + bullets) {
        check_engine(flags & ARC_IN_FRONT ? bullets : 0);
        check_pools(flags & ARC_IN_FRONT ? 0 : engine_count, bullets);
    }
}

static ArcU16 some_engine_count(void)
{
    static const ArcU16 COUNTS[] = {0, 0, 1, 2, 5, 20, 63, 64, 70, 79, 80};
    return COUNTS[random_below(ARC_LENGTH(COUNTS))];
}

/* Each set of flags follows each other. Then the bullets go, in the middle of a long pause. */
static void share_in_every_way(ArcU16 entries, ArcU16 pool_count)
{
    enum { FLAG_SETS = (ARC_IN_FRONT | ARC_PAUSED) + 1 };
    share(entries, pool_count, 3, ARC_IN_FRONT);
    for (ArcU16 before = 0; before < FLAG_SETS; before++)
        for (ArcU16 after = before; after < FLAG_SETS; after++) {
            share(entries, pool_count, some_engine_count(), before);
            share(entries, pool_count, some_engine_count(), after);
            share(entries, pool_count, some_engine_count(), before);
        }
    ArcU16 side = random_below(2) ? ARC_IN_FRONT : ARC_BEHIND;
    share(entries, pool_count, 2, side);
    for (ArcU16 left = 20; left; left--)
        share(entries, pool_count, 0, side | ARC_PAUSED);
    for (ArcU16 pool = 0; pool < POOLS; pool++) {
        ARC_clearPool(pools[pool]);
        bullet_counts[pool] = 0;
        share(entries, pool_count, 0, side | ARC_PAUSED);
        share(entries, pool_count, 0, side | ARC_PAUSED);
    }
}

static void share_tables(void)
{
    static const struct {
        ArcU16 entries, pools, bullets[POOLS];
    } CASES[] = {{80, 1, {0}},          {80, 1, {1}},         {80, 1, {9}},
                 {80, 2, {1, 1}},       {80, 3, {0, 0, 1}},   {80, 3, {4, 0, 3}},
                 {80, 3, {48, 30, 20}}, {64, 3, {40, 30, 2}}, {80, 0, {0}}};
    for (ArcU16 i = 0; i < ARC_LENGTH(CASES); i++) {
        set_check_case(i);
        load_pools(CASES[i].bullets[0], CASES[i].bullets[1], CASES[i].bullets[2]);
        share_in_every_way(CASES[i].entries, CASES[i].pools);
    }
    /* A game may start paused. */
    load_pools(2, 0, 0);
    run_engine(4);
    share(80, 1, 0, ARC_IN_FRONT | ARC_PAUSED);
    share(80, 1, 0, ARC_BEHIND | ARC_PAUSED);
}

/* What a game may do to its pools or its engine behind a pause menu. */
static void change_things_while_paused(ArcU16 side)
{
    load_pools(3, 2, 0);
    share(80, 2, 4, side);
    load_pools(0, 0, 0);
    share(80, 2, 0, side | ARC_PAUSED);

    for (ArcU16 count = 1; count < 9; count++) {
        load_pools(3, 2, 0);
        share(80, 2, 4, side);
        run_engine(count);
        share(80, 2, 0, side | ARC_PAUSED);
    }

    sprites[0].y = engine_count = 0; /* an engine clears the screen by hiding its first entry */
    share(80, 2, 0, side | ARC_PAUSED);
    share(80, 2, 0, side | ARC_PAUSED);
}

static ArcArt art;

/* Plays `art` beside an engine's way of counting down each frame's time. */
static void check_animation(const ArcFrame *frames, ArcU16 count, ArcU16 loop)
{
    CHECK(ARC_makeAnimated(&art, 2, 3, frames, count, loop));
    init_pools();
    ARC_updatePool(&first_pool, sprites, 0, 1);
    fire_rightward(&first_pool, 0, &art.look, 0);
    ARC_drawPool(&first_pool, sprites, 0, 1);
    CHECK(sprites->size == ARC_SIZE(2, 3));
    CHECK(sprites->x == CORNER - 8 && sprites->y == CORNER - 12);
    ArcU16 frame = 0;
    ArcU16 left =
        frames->time ? (ArcU16)(frames->time + 1) : 0; /* its first update only shows it */
    for (ArcU16 age = 0; age < 600; age++) {
        CHECK(sprites->attribute == frames[frame].attribute);
        CHECK(ARC_updatePool(&first_pool, sprites, 0, 1) == 1);
        if (left && !--left) {
            frame = frame + 1 < count ? (ArcU16)(frame + 1) : loop;
            left = frames[frame].time;
        }
    }
}

static void animate(void)
{
    static const ArcFrame EVEN[] = {{11, 6}, {12, 6}, {13, 6}, {14, 6}};
    static const ArcFrame UNEVEN[] = {{11, 12}, {12, 18}, {13, 4}, {14, 0}, {15, 1}};
    static const ArcFrame SLOWEST[] = {{11, 255}, {12, 255}};
    static const ArcFrame FULLEST[] = {{11, 1}, {12, ARC_ART_PICTURES - 1}};
    check_animation(EVEN, 4, 0);
    check_animation(EVEN, 4, 3);
    check_animation(EVEN, 1, 0);
    check_animation(UNEVEN, 3, 0);
    check_animation(UNEVEN, 3, 1);
    check_animation(UNEVEN, 5, 0);
    check_animation(UNEVEN + 3, 2, 0);
    check_animation(SLOWEST, 2, 0);
    check_animation(FULLEST, 2, 0);
}

/* Each frame's tile is its own turn, so mirroring that as the flips say must give the bullet's. */
static void turn(ArcU16 count, ArcU16 turns, ArcU16 step)
{
    static ArcFrame frames[32];
    for (ArcU16 i = 0; i < count; i++)
        frames[i].attribute = i;
    CHECK(ARC_makeTurning(&art, 4, 1, frames, count));
    ArcAngle angle = 0;
    for (ArcU16 wanted = 0; wanted < turns; wanted++, angle = (ArcAngle)((ArcU16)angle + step)) {
        init_pools();
        CHECK(ARC_fireAlong(&first_pool, angle, ARC_FINE(2), 99, 99, 9, &art.look, 0));
        CHECK(ARC_updatePool(&first_pool, sprites, 0, 1) == 1 && sprites->size == ARC_SIZE(4, 1));
        ArcU16 facing = sprites->attribute & (ArcU16) ~(FLIP_H | FLIP_V);
        CHECK(facing < count && (facing == sprites->attribute || count < turns));
        if (sprites->attribute & FLIP_H)
            facing = (ArcU16)((turns >> 1) - facing);
        if (sprites->attribute & FLIP_V)
            facing = (ArcU16)(turns - facing);
        CHECK(facing == wanted);
    }
}

static void refuse(void)
{
    static const ArcFrame GOOD[33] = {{1, 1}, {2, 1}, {3, 1}};
    static const ArcFrame TOO_SLOW[] = {{1, 256}};
    static const ArcFrame TOO_MANY[] = {{1, 1}, {2, ARC_ART_PICTURES}};
    art.look.attribute = art.attributes[0] = UNTOUCHED;
    CHECK(!ARC_makeAnimated(&art, 1, 1, GOOD, 0, 0));
    CHECK(!ARC_makeAnimated(&art, 1, 1, GOOD, 3, 3));
    CHECK(!ARC_makeAnimated(&art, 1, 1, TOO_SLOW, 1, 0));
    CHECK(!ARC_makeAnimated(&art, 1, 1, TOO_MANY, 2, 0));
    for (ArcU16 tiles = 0; tiles <= 5; tiles += 5) {
        CHECK(!ARC_makeAnimated(&art, tiles, 1, GOOD, 3, 0));
        CHECK(!ARC_makeAnimated(&art, 1, tiles, GOOD, 3, 0));
        CHECK(!ARC_makeTurning(&art, tiles, 1, GOOD, 3));
        CHECK(!ARC_makeTurning(&art, 1, tiles, GOOD, 3));
    }
    for (ArcU16 count = 0; count <= 33; count++)
        if (count != 3 && count != 5 && count != 8 && count != 9 && count != 16 && count != 32)
            CHECK(!ARC_makeTurning(&art, 1, 1, GOOD, count));
    CHECK(art.look.attribute == UNTOUCHED && art.attributes[0] == UNTOUCHED);
}

static void check_shape(const ArcLook *wanted)
{
    const ArcLook *look = &art.look;
    CHECK(look->shapeX.anchor == wanted->shapeX.anchor && look->shapeX.hit == wanted->shapeX.hit);
    CHECK(look->shapeY.anchor == wanted->shapeY.anchor && look->shapeY.hit == wanted->shapeY.hit);
    CHECK(look->size == wanted->size);
    CHECK(look->attribute == wanted->attribute && look->pictures == &art.pictures);
}

static void reshape(void)
{
    static const ArcFrame FRAMES[] = {{7, 2}, {8, 2}};
    static const ArcLook WHOLE = ARC_LOOK(2, 3, 7, 8, 12);
    static const ArcLook BOXED = ARC_BOXED_LOOK(2, 3, 7, -5, 20, -3, 4, 9, 17);
    CHECK(ARC_makeAnimated(&art, 2, 3, FRAMES, 2, 0));
    check_shape(&WHOLE);
    ARC_reshapeLook(&art.look, -5, 20, -3, 4, 9, 17);
    check_shape(&BOXED);
}

int main(void)
{
    share_tables();
    change_things_while_paused(ARC_BEHIND);
    change_things_while_paused(ARC_IN_FRONT);
    animate();
    for (ArcU16 turns = 8, step = ARC_DEGREES(45); turns <= 32; turns <<= 1, step >>= 1) {
        turn(turns, turns, step);
        turn((ArcU16)((turns >> 2) + 1), turns, step);
    }
    refuse();
    reshape();
    return finish_checks();
}
