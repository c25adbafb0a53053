/* Plain fix16 tables in the game's own loop, with SGDK's sprites and no player. The left thrower's
 * table is a C array, and the right one's is a binary asset. mortar.c has the middle one. */
#include "tables.h"
#include "scene.h"

typedef struct {
    const fix16 (*xy)[2]; /* offsets from the start, one pair for each frame */
    u16 lastFrame;
    s16 startX, startY;
    u16 frame;
    Sprite *sprite;
} Grenade;

/* A raw file holds only the pairs, so its size gives the number of frames. */
#define RAW_FRAMES (sizeof far_raw / sizeof(fix16[2]) - 1)

static Grenade grenades[] = {
    {.xy = toss_xy, .lastFrame = TOSS_FRAMES, .startX = 40, .startY = 184},
    {.xy = (const fix16 (*)[2])far_raw, .lastFrame = RAW_FRAMES, .startX = 296, .startY = 184},
};

/* The nearest pixel, as the preview page shows it. F16_toRoundedInt would round a half down. */
static s16 toPixels(fix16 offset)
{
    return (offset + 32) >> 6;
}

/* Shows the next frame. After the last, the grenade stays on its target. */
static void fly(Grenade *grenade)
{
    const fix16 *offset = grenade->xy[grenade->frame];
    s16 x = grenade->startX + toPixels(offset[0]);
    s16 y = grenade->startY + toPixels(offset[1]);
    SPR_setPosition(grenade->sprite, x - 4, y - 4); /* the picture's middle is on the path */
    if (grenade->frame < grenade->lastFrame)
        grenade->frame++;
}

static void start(void)
{
    for (u16 i = 0; i < 2; i++) {
        Grenade *grenade = &grenades[i];
        grenade->frame = 0;
        grenade->sprite = SPR_addSprite(&grenade_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
        SPR_addSprite(&hero_sprite, grenade->startX - 8, grenade->startY, TILE_ATTR(PAL0, 0, 0, i));
        s16 targetX = grenade->startX + toPixels(grenade->xy[grenade->lastFrame][0]);
        drawPicture(ART_TARGET, targetX / 8 - 1, GROUND_Y / 8 - 2);
    }
    startMortar();
}

static void play(const Pad *pad, u16 frame)
{
    if (pad->idle ? (frame & 127) == 0 : pad->pressed & BUTTON_A)
        grenades[0].frame = 0;
    if (pad->idle ? (frame & 127) == 0 : pad->pressed & BUTTON_B)
        grenades[1].frame = 0;
    fly(&grenades[0]);
    fly(&grenades[1]);
    playMortar(pad, frame);
    SPR_update();
}

const Scene tablesScene = {"TABLES", "A: array   B: binary   D-pad: target", start, play};
