/* Bullets in the game's own arrays, flown by arcbake's batch loops. Bolts have a velocity, and
 * shells replay fix16 tables. */
#include "arcbake/arcbake_batch.h"
#include "dodge_shots.h"
#include "swarm.h"

#define SIZE 8

typedef struct {
    const short (*ntsc)[2], (*pal)[2];
} Lob;

#define LOB(name)                                                                                  \
    {                                                                                              \
        name##_xy, name##_pal_xy                                                                   \
    }
static const Lob lobs[REACHES] = {LOB(shell_0), LOB(shell_1), LOB(shell_2),
                                  LOB(shell_3), LOB(shell_4), LOB(shell_5),
                                  LOB(shell_6), LOB(shell_7), LOB(shell_8)};

static ArcBatch batch;
static ArcEvent events[ARC_MAX_SPRITES];
static ArcMover bolts[ARC_MAX_SPRITES];
static ArcRider shells[ARC_MAX_SPRITES];
static s16 boltCount, shellCount;

static void clear(void)
{
    ARC_initBatch(&batch, vdpSpriteCache, VDP_getScreenWidth(), VDP_getScreenHeight(), SIZE - 1);
    boltCount = shellCount = 0;
}

static u16 count(void)
{
    return boltCount + shellCount;
}

static void shoot(ArcPoint from, ArcPoint to)
{
    ArcVelocity velocity;
    ARC_aimAt(&gun_aim, to.x - from.x, to.y - from.y, &velocity);
    ArcMover *bolt = &bolts[boltCount++];
    bolt->x = (s32)(from.x - SIZE / 2) * 65536;
    bolt->y = (s32)(from.y - SIZE / 2) * 65536;
    bolt->vx = velocity.x;
    bolt->vy = velocity.y;
    bolt->attribute = ART(ART_BOLT);
}

static void lob(ArcPoint from, u16 reach)
{
    ArcRider *shell = &shells[shellCount++];
    shell->framesLeft = IS_PAL_SYSTEM ? SHELL_0_PAL_FRAMES : SHELL_0_FRAMES;
    shell->next = IS_PAL_SYSTEM ? lobs[reach].pal[1] : lobs[reach].ntsc[1];
    shell->x = from.x - SIZE / 2;
    shell->y = from.y - SIZE / 2;
    shell->attribute = ART(ART_GRENADE);
}

static u16 fly(s16 cameraX, const ArcBox *body, u16 *hits)
{
    ARC_beginBatch(&batch, cameraX, 0);
    ARC_watchArea(&batch, body->x - (SIZE - 1), body->y - (SIZE - 1), body->width + SIZE - 1,
                  body->height + SIZE - 1);
    for (const ArcEvent *event = events + ARC_stepMovers(&batch, bolts, boltCount, events);
         event != events;) {
        event--;
        *hits += event->what == ARC_NEAR;
        *(ArcMover *)event->bullet = bolts[--boltCount];
    }
    for (const ArcEvent *event = events + ARC_stepFix16Riders(&batch, shells, shellCount, events);
         event != events;) {
        event--;
        *hits += event->what == ARC_NEAR;
        if (event->what != ARC_OUTSIDE) /* shells rise above the screen, and come back */
            *(ArcRider *)event->bullet = shells[--shellCount];
    }
    return ARC_endBatch(&batch);
}

const Swarm bakedSwarm = {"arcbake", clear, count, shoot, lob, fly};
