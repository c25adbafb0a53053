/* Sharing the sprite table with an engine, pauses and flicker. */
#include "game.h"

/* A sprite's palette says whose it is. */
enum { ENGINE, FIRST_POOL, SECOND_POOL };
#define OWNED_BY(owner) ((ArcU16)((owner) << 13))

static const ArcLook FIRST_LOOK = ARC_LOOK(1, 1, OWNED_BY(FIRST_POOL) | 1, 4, 4);
static const ArcLook SECOND_LOOK = ARC_LOOK(2, 1, OWNED_BY(SECOND_POOL) | 2, 8, 4);

static ArcPool second_pool;
static ARC_SLOTS(8) second_slots;
static ArcPool *const POOLS[] = {&pool, &second_pool};

/* The engine links its entries from 0, and then from the last down to 1. */
static APART void run_engine(ArcU16 count)
{
    for (ArcU16 index = 0; index != count; index++) {
        volatile ArcSprite *entry = &sprites[index]; /* or gcc may join stores at an odd address */
        entry->y = (ArcU16)(200 + index);
        entry->size = (ArcU8)(index & 15);
        entry->link = (ArcU8)((index ? index : count) - 1);
        entry->attribute = OWNED_BY(ENGINE) | index;
        entry->x = (ArcU16)(150 + now);
    }
}

/* Follows the links as the hardware does, and prints each run of one owner's sprites. The engine's
 * keep their order. Where some may have been left out, the pools' are only counted, together. */
static APART void print_list(ArcU16 sent, ArcBool all_fit)
{
    static const char *const OWNERS[] = {"engine", "first", "second", "stray"};
    static tally run;
    print_field("sent", sent);
    ArcU16 owner = ENGINE;
    ArcU16 index = 0;
    for (ArcU16 left = ARC_MAX_SPRITES; left && index < sent; left--) {
        const ArcSprite *entry = &sprites[index];
        ArcU16 next_owner = entry->attribute >> 13 & 3;
        if (!all_fit && next_owner == SECOND_POOL)
            next_owner = FIRST_POOL;
        if (next_owner != owner && run.count)
            print_tally(OWNERS[owner], &run);
        owner = next_owner;
        add_to(&run, owner == ENGINE ? mix(hash_sprite(entry), run.count)
                     : all_fit       ? hash_sprite(entry)
                                     : 0);
        index = entry->link;
        if (!index)
            break;
    }
    print_tally(OWNERS[owner], &run);
    print_field("end", index);
    print_end();
}

static APART void start_pools(void)
{
    start_scene();
    ARC_initPool(&second_pool, &second_slots);
    ARC_setCamera(&second_pool, 10, -20);
}

static APART void fill_pools(void)
{
    ARC_fireSpread(&pool, 0, 200, 3, ARC_FINE(3), 160, 110, 99, &FIRST_LOOK, 0, 0);
    ARC_fireVolley(&pool, &needle_volley, 160, 110, 1, 8, 8, &FIRST_LOOK, VOLLEY);
    ARC_fireFan(&second_pool, &fan_0_path, 100, 100, ARC_FLIP_X, &SECOND_LOOK, 0, 0);
    ARC_fireVolley(&second_pool, &petal_volley, 90, 90, 0, 5, 3, &SECOND_LOOK, VOLLEY);
}

static APART void share(ArcU16 engine, ArcU16 entries, ArcU16 pools, ArcU16 flags)
{
    now++;
    if (!(flags & ARC_PAUSE_ENGINE))
        run_engine(engine);
    print_point("share", pools, flags);
    print_list(ARC_sharePools(sprites, entries, POOLS, pools, flags), entries == ARC_MAX_SPRITES);
}

static APART void share_frames(ArcU16 side)
{
    start_pools();
    share(3, ARC_MAX_SPRITES, 2, side);
    fill_pools();
    share(1, ARC_MAX_SPRITES, 2, side);
    share(6, ARC_MAX_SPRITES, 2, side);
    share(0, ARC_MAX_SPRITES, 2, side | ARC_PAUSED);
    share(0, ARC_MAX_SPRITES, 2, side | ARC_PAUSED);
    share(0, ARC_MAX_SPRITES, 2, side | ARC_PAUSE_ENGINE);
    share(4, ARC_MAX_SPRITES, 2, side | ARC_PAUSE_POOLS);
    share(5, ARC_MAX_SPRITES, 1, side);
    share(5, ARC_MAX_SPRITES, 0, side);
    share(50, 64, 2, side);
    share(64, 64, 2, side);
    share(2, ARC_MAX_SPRITES, 2, side);
    ARC_clearPool(&pool);
    share(0, ARC_MAX_SPRITES, 2, side | ARC_PAUSED);
    ARC_clearPool(&second_pool);
    share(0, ARC_MAX_SPRITES, 2, side | ARC_PAUSED);
    share(3, ARC_MAX_SPRITES, 2, side);
}

/* The same by the parts of that call. */
static void join_by_hand(void)
{
    start_pools();
    fill_pools();
    for (ArcU16 frame = 0; frame < 6; frame++, now++) {
        ArcBool paused = frame == 2 || frame == 3 || frame == 5;
        if (!paused)
            run_engine((ArcU16)(7 - frame));
        if (frame == 5)
            ARC_clearPool(&pool);
        ArcU16 first = paused ? ARC_getFirstSprite(&pool) : ARC_findFreeSprite(sprites);
        ArcU16 count = paused ? ARC_drawPool(&pool, sprites, first, ARC_MAX_SPRITES)
                              : ARC_updatePool(&pool, sprites, first, ARC_MAX_SPRITES);
        print_point("join", first, count);
        print_list(ARC_joinSprites(sprites, first, count), 1);
    }
}

/* Flicker changes nothing while all fit. When they do not, each is shown sooner or later. */
static void flicker(void)
{
    enum { SHOTS = 12, ROOM = 5 };
    start_pools();
    ARC_setFlicker(&pool, 1);
    fill_pools();
    ARC_fireVolley(&pool, &petal_volley, 200, 90, 0, 20, 1, &ARROW, VOLLEY);
    play("flicker", 32, 0);

    start_scene();
    ARC_setFlicker(&pool, 1);
    for (ArcU16 shot = 0; shot < SHOTS; shot++)
        ARC_setAttribute(&pool, find(fire_along(0, ARC_FINE(1), 50, 50, 99, &SPARK, 0)),
                         (ArcU16)(1U << shot));
    for (ArcBool paused = 0; paused < 2; paused++) {
        ArcU16 seen = 0;
        ArcU16 total = 0;
        for (ArcU16 left = 40; left; left--) {
            ArcU16 count = paused ? ARC_drawPool(&pool, sprites, 0, ROOM)
                                  : ARC_updatePool(&pool, sprites, 0, ROOM);
            for (const ArcSprite *entry = sprites; count; count--, entry++, total++)
                seen |= entry->attribute;
        }
        print_point("taking-turns", total, seen);
        print_end();
    }
}

void play_sharing(void)
{
    share_frames(ARC_BEHIND);
    share_frames(ARC_IN_FRONT);
    join_by_hand();
    flicker();
}
