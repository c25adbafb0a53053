/* The hero walks and jumps by the game's own physics, in arcbake's 16.16. */
#include "platform.h"

#define START_X 64
#define WALKING ARC_FINE(1.5)
#define JUMPING ARC_FINE(5)
#define GRAVITY ARC_FINE(0.22)
#define BLINKING_FRAMES 60

enum { STANDING, STRIDING, LEAPING }; /* his pictures */

Hero hero;
static Sprite *sprite;
static s32 fineX, fineY;
static u16 blinking;

static void respawn(void)
{
    fineX = ARC_FINE(START_X);
    fineY = ARC_FINE(FLOOR_Y);
    hero.motion.y = 0;
    hero.facing = 1;
}

void startHero(void)
{
    sprite = SPR_addSprite(&walker_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    hero.hits = blinking = 0;
    respawn();
}

void hurtHero(void)
{
    if (blinking)
        return;
    blinking = ARC_retimeFrames(BLINKING_FRAMES);
    hero.hits++;
}

static bool fits(s16 x, s16 y)
{
    return !ARC_isSolid(&map, x - 4, y - 16) && !ARC_isSolid(&map, x + 3, y - 16) &&
           !ARC_isSolid(&map, x - 4, y - 1) && !ARC_isSolid(&map, x + 3, y - 1);
}

static bool canStand(s16 x, s16 y)
{
    return !fits(x, y + 1) || isLedgeTop(x - 4, y) || isLedgeTop(x + 3, y);
}

static void walk(s16 direction)
{
    hero.motion.x = ARC_retimeSpeed(direction * WALKING);
    if (!fits((fineX + hero.motion.x) >> 16, fineY >> 16))
        hero.motion.x = 0;
    fineX += hero.motion.x;
    if (direction)
        hero.facing = direction;
}

static void fall(void)
{
    hero.motion.y += ARC_retimeGravity(GRAVITY);
    s32 to = fineY + hero.motion.y;
    for (s16 y = (fineY >> 16) + 1; y <= to >> 16; y++)
        if (canStand(fineX >> 16, y))
            to = (s32)y << 16;
    fineY = to;
    s32 back = hero.motion.y > 0 ? ARC_FINE(-1) : ARC_FINE(1);
    for (; !fits(fineX >> 16, fineY >> 16); fineY += back)
        hero.motion.y = 0;
}

void moveHero(const Pad *pad)
{
    if (fineY > ARC_FINE(256)) {
        hurtHero();
        respawn();
    }
    walk(pad->held & BUTTON_RIGHT ? 1 : pad->held & BUTTON_LEFT ? -1 : 0);
    bool grounded = hero.motion.y >= 0 && canStand(fineX >> 16, fineY >> 16);
    if (grounded)
        hero.motion.y = pad->pressed & BUTTON_A ? -ARC_retimeSpeed(JUMPING) : 0;
    if (!grounded || hero.motion.y)
        fall();
    hero.x = fineX >> 16;
    hero.y = fineY >> 16;

    blinking -= blinking > 0;
    SPR_setVisibility(sprite, blinking & 2 ? HIDDEN : VISIBLE);
    SPR_setFrame(sprite, !grounded ? LEAPING : hero.motion.x && (hero.x & 8) ? STRIDING : STANDING);
    SPR_setHFlip(sprite, hero.facing < 0);
    SPR_setPosition(sprite, hero.x - 8, hero.y - 16);
}
