/* A lift and a wheel, drawn in Tiled. The map says where the lift waits, that it comes back, and
 * where it rings the bell, so the code here only steps cursors and draws. */
#include "demo.h"

#define CARS 4

static ArcCursor lift, cars[CARS];
static Sprite *liftSprite, *rider, *carSprites[CARS];
static const ArcLook spark = ARC_LOOK(1, 1, ART(ART_SPARK), 4, 4);

static Sprite *addSprite(const SpriteDefinition *definition)
{
    return SPR_addSprite(definition, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
}

static void start(void)
{
    ARC_startCursor(&lift, &lift_path, lift_path.startX, lift_path.startY, ARC_LOOP);
    liftSprite = addSprite(&lift_sprite);
    rider = addSprite(&hero_sprite);
    for (u16 i = 0; i < CARS; i++) {
        ARC_startCursor(&cars[i], &wheel_path, wheel_path.startX, wheel_path.startY, ARC_LOOP);
        ARC_seekCursor(&cars[i], i * (IS_PAL_SYSTEM ? WHEEL_PAL_FRAMES : WHEEL_FRAMES) / CARS);
        carSprites[i] = addSprite(&lift_sprite);
    }
    VDP_fillTileMapRect(BG_B, ART(ART_GRASS), 0, 9, 8, 1); /* the upper floor */
}

static void play(const Pad *pad, u16 frame)
{
    ARC_stepCursor(&lift);
    SPR_setPosition(liftSprite, lift.x - 16, lift.y);
    SPR_setPosition(rider, lift.x - 8, lift.y - 16);
    if (lift.frame == (IS_PAL_SYSTEM ? LIFT_PAL_BELL_FRAME : LIFT_BELL_FRAME))
        ARC_fireFan(&pool, &burst_0_path, lift.x, lift.y - 24, 0, &spark, 0, NULL);
    for (u16 i = 0; i < CARS; i++) {
        ARC_stepCursor(&cars[i]);
        SPR_setPosition(carSprites[i], cars[i].x - 16, cars[i].y);
    }
    ARC_updateSprites(&pool, ARC_BEHIND);
}

const Scene routesScene = {"ROUTES", "a lift and a wheel, drawn in Tiled", start, play};
