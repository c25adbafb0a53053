/* A thrower that lobs at a moving target. The generated mortar.h has its table and its code. */
#include "mortar.h"
#include "scene.h"

#define HAND_X 152
#define HAND_Y 184
#define HIT_RANGE 8

static const ArcLob *lob;
static ArcShot shell;
static s16 targetX, targetY;
static u16 hits;
static Sprite *thrower, *shellSprite, *targetSprite;

static void throwShell(void)
{
    ARC_lobShot(&shell, lob, HAND_X, HAND_Y, targetX, targetY);
    SPR_setHFlip(thrower, targetX < HAND_X);
}

void startMortar(void)
{
    lob = IS_PAL_SYSTEM ? &mortar_pal_lob : &mortar_lob;
    targetX = 250, targetY = 110, hits = 0;
    shellSprite = SPR_addSprite(&grenade_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    targetSprite = SPR_addSprite(&square_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    thrower = SPR_addSprite(&hero_sprite, HAND_X - 8, HAND_Y, TILE_ATTR(PAL0, 0, 0, 0));
    VDP_drawText("HITS", 1, 3);
    throwShell();
}

/* An idle target rests, dodges to the left, rests and dodges back. */
static u16 idleButtons(u16 frame)
{
    if ((frame & 255) < 192)
        return 0;
    return frame & 256 ? BUTTON_RIGHT : BUTTON_LEFT;
}

void playMortar(const Pad *pad, u16 frame)
{
    Pad moves = {.held = pad->idle ? idleButtons(frame) : pad->held};
    steer(&moves, &targetX, &targetY, 3);

    bool arrived = ARC_stepShot(&shell);
    s16 x = ARC_getShotX(&shell), y = ARC_getShotY(&shell);
    bool hit = arrived && abs(x - targetX) < HIT_RANGE && abs(y - targetY) < HIT_RANGE;
    hits += hit;
    if (hit || y >= GROUND_Y) /* a shell that was dodged flies on to the ground */
        throwShell();

    SPR_setPosition(shellSprite, x - 4, y - 4);
    SPR_setPosition(targetSprite, targetX - 8, targetY - 8);
    drawNumber(hits, 1, 6, 3);
}
