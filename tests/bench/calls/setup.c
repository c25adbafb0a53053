/* The calls that a game makes once a level or once a frame, and the RAM that it gives the player.
 */
#include "bench.h"

enum { ENGINE_SPRITES = 16 };

KEPT const void *bank, *table;
KEPT ArcU16 id, screen_width = 320, screen_height = 224, margin = 15, first_sprite;
KEPT ArcArt art;
KEPT ArcFrame art_frames[] = {{1, 6}, {2, 6}, {3, 6}, {4, 6}, {5, 6}};
KEPT ArcU16 art_count = ARC_LENGTH(art_frames), art_tiles = 2, hit_size = 6;
KEPT ArcS16 anchor = 8, hit_start = 5;
KEPT ArcBool switched_on;
KEPT ArcS32 tuned, retimed;
KEPT ArcU16 tuned_frames = 60;

CASE time_tables(void)
{
    bank = calls_shots_bank;
    TIME("set_pal", 1, ARC_setPal(switched_on));
    TIME("is_bank", 1, result = ARC_isBank(bank));
    require(result, "is_bank");
    id = SMOOTH_ID;
    TIME("get_table", 1, table = ARC_getPath(bank, id));
    require(table != 0, "get_table");
    id = GUN_ID;
    TIME("get_table", 1, table = ARC_getAim(bank, id));
    require(table != 0, "get_table");
    id = BURST_ID;
    TIME("get_table", 1, table = ARC_getVolley(bank, id));
    require(table != 0, "get_table");
    id = MORTAR_ID;
    TIME("get_table", 1, table = ARC_getLob(bank, id));
    require(table != 0, "get_table");
}

/* On PAL, where they have work to do. */
CASE time_retiming(void)
{
    ARC_setPal(1);
    tuned = ARC_FINE(2.5);
    TIME("retime", 1, retimed = ARC_retimeSpeed(tuned));
    require(retimed > tuned, "retime");
    TIME("retime", 1, retimed = ARC_retimeGravity(tuned));
    require(retimed > tuned, "retime");
    TIME("retime", 1, result = ARC_retimeFrames(tuned_frames));
    require(result < tuned_frames, "retime");
    ARC_setPal(0);
}

CASE time_pool(void)
{
    TIME("init_pool", 1, ARC_initPool(&pool, &slots));
    launch(MIXED);
    TIME("set_screen", 1, ARC_setScreen(&pool, screen_width, screen_height, margin));
    TIME("set_camera", 1, ARC_setCamera(&pool, camera_x, camera_y));
    TIME("set_bounds", 1, ARC_setBounds(&pool, &around));
    TIME("set_flicker", 1, ARC_setFlicker(&pool, switched_on));
    TIME("count", 1, result = ARC_countBullets(&pool));
    require(result == BULLETS, "count");
}

/* The first update stands in for a sprite engine. */
CASE time_sharing(void)
{
    fill(PIXEL, &PLAIN, ENGINE_SPRITES);
    update();
    TIME("find_free_sprite", 1, first_sprite = ARC_findFreeSprite(sprites));
    ArcU16 count = ARC_updatePool(&pool, sprites, first_sprite, ARC_MAX_SPRITES);
    TIME("join_sprites", 1, result = ARC_joinSprites(sprites, first_sprite, count));
    require(result == 2 * ENGINE_SPRITES, "join_sprites");
    TIME("get_first_sprite", 1, result = ARC_getFirstSprite(&pool));
    require(result == ENGINE_SPRITES, "get_first_sprite");
}

/* With one bullet, since an empty pool has nothing to link. */
CASE time_shared_frame(const char *name, ArcU16 flags)
{
    static ArcPool *const pools[] = {&pool};
    fill(PIXEL, &PLAIN, ENGINE_SPRITES);
    update();
    fill(PIXEL, &PLAIN, 1);
    TIME(name, 1, result = ARC_sharePools(sprites, ARC_MAX_SPRITES, pools, 1, flags));
    require(result == ENGINE_SPRITES + 1, name);
}

CASE time_art(void)
{
    TIME("make_animated", 1,
         result = ARC_makeAnimated(&art, art_tiles, art_tiles, art_frames, art_count, 0));
    require(result, "make_animated");
    TIME("mirror_look", 1, result = ARC_mirrorLook(&art.look));
    require(result, "mirror_look");
    TIME("make_turning", 1,
         result = ARC_makeTurning(&art, art_tiles, art_tiles, art_frames, art_count));
    require(result, "make_turning");
    TIME("reshape_look", 1,
         ARC_reshapeLook(&art.look, anchor, anchor, hit_start, hit_start, hit_size, hit_size));
}

static void say_size(const char *name, ArcU16 bytes)
{
    say("bytes");
    announce(name, bytes);
}

void bench_setup(void)
{
    time_tables();
    time_retiming();
    time_pool();
    time_sharing();
    time_shared_frame("share_behind", ARC_BEHIND);
    time_shared_frame("share_in_front", ARC_IN_FRONT);
    time_art();
    say_size("ram_pool", sizeof(ArcPool));
    say_size("ram_slot", sizeof(ARC_SLOTS(1)));
    say_size("ram_map", sizeof(ArcMap));
    say_size("ram_cursor", sizeof(ArcCursor));
    say_size("ram_chaser", sizeof(ArcChaser));
    say_size("ram_throw", sizeof(ArcThrow));
    say_size("ram_jump", sizeof(ArcJump));
    say_size("ram_art", sizeof(ArcArt));
    say_size("rom_look", sizeof(ArcLook));
}
