/* Bullets flown by arcbake's batch loops. The bolts are a swarm, and the shells ride fix16 tables.
 */
#include "arcbake/arcbake_batch.h"
#include "dodge_shots.h"
#include "swarm.h"

#define SIZE 8

typedef struct {
    ArcRide ntsc, pal;
} Lob;

#define LOB(name)                                                                                  \
    {                                                                                              \
        ARC_RIDE(name##_xy), ARC_RIDE(name##_pal_xy)                                               \
    }
static const Lob lobs[REACHES] = {LOB(shell_0), LOB(shell_1), LOB(shell_2),
                                  LOB(shell_3), LOB(shell_4), LOB(shell_5),
                                  LOB(shell_6), LOB(shell_7), LOB(shell_8)};

static ArcBatch batch;
static ArcEvent events[16];
static ArcSwarm bolts;
static ArcSwarmSlot slots[ARC_MAX_SPRITES];
static ArcTableRider shells[ARC_MAX_SPRITES];
static s16 shellCount;

static void clear(s16 cameraX)
{
    ARC_initBatch(&batch, vdpSpriteCache, VDP_getScreenWidth(), VDP_getScreenHeight(), SIZE - 1);
    ARC_initSwarm(&bolts, &batch, slots, cameraX, 0);
    shellCount = 0;
}

static u16 count(void)
{
    return ARC_countSwarm(&bolts) + shellCount;
}

static void shoot(ArcPoint from, ArcPoint to)
{
    ArcVelocity velocity;
    ARC_aimAt(&gun_aim, to.x - from.x, to.y - from.y, &velocity);
    ARC_addToSwarm(&bolts, from.x - SIZE / 2, from.y - SIZE / 2, velocity.x, velocity.y,
                   ART(ART_BOLT));
}

static void lob(ArcPoint from, u16 reach)
{
    ARC_startRider(&shells[shellCount++], IS_PAL_SYSTEM ? &lobs[reach].pal : &lobs[reach].ntsc,
                   from.x - SIZE / 2, from.y - SIZE / 2, ART(ART_GRENADE), 0);
}

static u16 fly(s16 cameraX, const ArcBox *body, bool isPaused, u16 *hits)
{
    batch.isPaused = isPaused;
    ARC_beginBatch(&batch, cameraX, 0);
    ARC_watchArea(&batch, body->x - (SIZE - 1), body->y - (SIZE - 1), body->width + SIZE - 1,
                  body->height + SIZE - 1);
    for (s16 i = ARC_stepSwarm(&batch, &bolts, events); i--;) {
        ++*hits;
        ARC_removeFromSwarm(&bolts, events[i].bullet);
    }
    for (s16 i = ARC_stepRiders(&batch, shells, shellCount, events); i--;) {
        *hits += events[i].what == ARC_NEAR;
        *(ArcTableRider *)events[i].bullet = shells[--shellCount];
    }
    u16 sprites = ARC_endSwarmBatch(&batch, &bolts);
    VDP_updateSprites(sprites, DMA_QUEUE);
    ARC_sendSwarm(&bolts);
    return sprites + bolts.sentCount;
}

const Swarm bakedSwarm = {"arcbake", clear, count, shoot, lob, fly};
