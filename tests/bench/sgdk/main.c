/* Times what only SGDK can: the shooter's bullets as SPR_ sprites, what the adapter adds to
 * SPR_update, and what a swarm's second transfer adds to a frame. Each timer follows a line with
 * its name. */
#include "arcbake/arcbake_sgdk.h"
#include "resources.h"

#define PORT (*(vu16 *)0xC00004)
#define TIME(name, ...)                                                                            \
    do {                                                                                           \
        KDebug_Alert(name);                                                                        \
        SYS_disableInts();                                                                         \
        PORT = 0x9FC0;                                                                             \
        __VA_ARGS__;                                                                               \
        PORT = 0x9F40;                                                                             \
        SYS_enableInts();                                                                          \
        SYS_doVBlankProcess();                                                                     \
    } while (0)

/* From games/stage.h, whose types clash with SGDK's. */
enum { WARM_UP_FRAMES = 128, TIMED_FRAMES = 1024, ENGINE_SPRITES = 8, BULLETS = 72 };
extern VDPSprite sprites[];
void stage_step(int part, u16 frame), hand_start(void);
u16 hand_waves(u16 frame), hand_boss(u16 frame);

static Sprite *bullets[BULLETS];
static u16 shown;

/* The cheapest way with SPR_: sprites that are added once, and share tiles that are loaded once. */
static void showBullets(u16 count)
{
    const VDPSprite *entry = sprites + ENGINE_SPRITES;
    for (u16 i = 0; i < count; i++, entry++) {
        SPR_setPosition(bullets[i], entry->x - 128, entry->y - 128);
        SPR_setVRAMTileIndex(bullets[i], entry->attribut);
    }
    for (; shown < count; shown++)
        SPR_setVisibility(bullets[shown], VISIBLE);
    while (shown > count)
        SPR_setVisibility(bullets[--shown], HIDDEN);
    SPR_update();
}

static void timeSprites(const char *name, int part)
{
    SPR_reset();
    shown = 0;
    for (u16 i = 0; i < BULLETS; i++) {
        bullets[i] = SPR_addSpriteEx(&dot_sprite, 0, 0, TILE_USER_INDEX, 0);
        SPR_setVisibility(bullets[i], HIDDEN);
    }
    hand_start();
    for (u16 frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
        stage_step(part, frame);
        u16 entries = part ? hand_boss(frame) : hand_waves(frame);
        TIME(frame < WARM_UP_FRAMES ? "untimed" : name, showBullets(entries - ENGINE_SPRITES));
    }
}

static void timeAdapter(void)
{
    static const ArcLook look = ARC_LOOK(1, 1, TILE_USER_INDEX, 4, 4);
    static ArcPool pool;
    static ARC_SLOTS(8) slots;
    SPR_reset();
    for (u16 i = 0; i < ENGINE_SPRITES; i++)
        SPR_addSprite(&dot_sprite, 20 * i, 50, 0);
    ARC_initPool(&pool, &slots);
    TIME("untimed", SPR_update());
    TIME("engine_alone", SPR_update());
    TIME("with_no_bullet", ARC_updateSprites(&pool, ARC_IN_FRONT));
    ARC_fireAlong(&pool, 0, ARC_FINE(1), 99, 99, 99, &look, 0);
    TIME("with_one_bullet", ARC_updateSprites(&pool, ARC_IN_FRONT));
}

/* Sends 80 entries in one transfer, and then in two. The display is off, so that the VDP takes them
 * as fast as in the vertical blank. */
static void timeTransfers(void)
{
    static volatile u16 first = 32, all = 80;
    VDP_setEnable(FALSE);
    for (u16 i = 0; i < 8; i++) {
        TIME("one_transfer", VDP_updateSprites(all, DMA_QUEUE), DMA_flushQueue());
        TIME(
            "two_transfers", VDP_updateSprites(first, DMA_QUEUE),
            DMA_queueDmaFast(DMA_VRAM, sprites, VDP_SPRITE_TABLE + first * 8, (all - first) * 4, 2),
            DMA_flushQueue());
    }
    VDP_setEnable(TRUE);
}

int main(bool hardReset)
{
    SPR_init();
    timeAdapter();
    timeTransfers();
    timeSprites("waves", 0);
    timeSprites("boss", 1);
    timeSprites("bomb", 2);
    KDebug_Alert("finished");
    return 0;
}
