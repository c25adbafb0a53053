/* Bullets by arcbake. */
#include "swarm.h"

static const ArcLook bolt = ARC_LOOK(1, 1, ART(ART_BOLT), 4, 4);
static const ArcLook shell = ARC_LOOK(1, 1, ART(ART_GRENADE), 4, 4);

static void clear(void)
{
    ARC_clearPool(&pool);
}

static u16 count(void)
{
    return ARC_countBullets(&pool);
}

static void shoot(ArcPoint from, ArcPoint to)
{
    ArcVelocity velocity;
    ARC_aimAt(&gun_aim, to.x - from.x, to.y - from.y, &velocity);
    ARC_fireAimed(&pool, &velocity, from.x, from.y, BOLT_LIFETIME, &bolt, 0);
}

static void lob(ArcPoint from, ArcPoint to)
{
    ARC_fireLob(&pool, &mortar_lob, from.x, from.y, to.x, to.y, ARC_FALL_SHORT, &shell, 0);
}

static u16 fly(s16 cameraX, u16 first)
{
    ARC_setCamera(&pool, cameraX, 0);
    return ARC_updatePool(&pool, vdpSpriteCache, first, ARC_MAX_SPRITES);
}

static u16 takeHits(const ArcBox *box)
{
    ArcBullet *hits[8];
    u16 found = ARC_findHits(&pool, box, hits, 8);
    for (u16 i = 0; i < found; i++)
        ARC_removeBullet(&pool, hits[i]);
    return found;
}

const Swarm bakedSwarm = {"arcbake", clear, count, shoot, lob, fly, takeHits};
