/* A square glides onto a target, which the pad moves, or which jumps away on each arrival. */
#include "demo.h"

static const ArcLook crosshair = ARC_LOOK(2, 2, ART(ART_TARGET), 8, 8);
static const ArcLook trail = ARC_LOOK(1, 1, ART(ART_PUFF), 4, 4);

static Sprite *square;
static ArcChaser chaser;
static ArcPoint target;
static ArcHandle marker;
static u16 arrivals;
static bool resting;

static void placeAtRandom(void)
{
    target.x = 32 + (random() & 255);
    target.y = 52 + (random() & 127);
}

static void start(void)
{
    square = SPR_addSprite(&square_sprite, 0, 0, TILE_ATTR(PAL0, 0, 0, 0));
    ARC_startChase(&chaser, ARC_getAim(shots_bank, GLIDE_ID), 160, 112, 0);
    placeAtRandom();
    arrivals = 0;
    resting = FALSE;
    VDP_drawText("arrivals", 1, 2);
}

static void play(const Pad *pad, u16 frame)
{
    steer(pad, &target.x, &target.y, 3);
    if (resting && (pad->idle || (pad->pressed & BUTTON_A)))
        placeAtRandom();
    bool arrived = ARC_stepChase(&chaser, target.x, target.y);
    arrivals += arrived && !resting;
    resting = arrived;

    SPR_setPosition(square, chaser.x - 8, chaser.y - 8);
    ARC_cancel(&pool, marker);
    marker = ARC_fire(&pool, &puff_path, target.x, target.y, 0, &crosshair, 0);
    if (!arrived && (frame & 3) == 0)
        ARC_fire(&pool, &puff_path, chaser.x, chaser.y, 0, &trail, 0);
    drawNumber(arrivals, 4, 10, 2);
    ARC_updateSprites(&pool, ARC_BEHIND);
}

const Scene chaseScene = {"CHASE", "D-pad: move the target   A: jump", start, play};
