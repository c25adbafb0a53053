/* Flights that react, in a platform game. This file has the order of a frame, and what becomes of
 * each bullet. */
#include "platform.h"

static const ArcLook spark = ARC_LOOK(1, 1, ART(ART_SPARK), 4, 4);

/* The buttons that are held when nobody plays, and for how many 60ths of a second. */
static const struct {
    u16 held, frames;
} script[] = {
    {0, 30},
    {BUTTON_B, 168}, /* a grenade rolls into the pit */
    {BUTTON_A, 48},  /* up through a one-way platform */
    {BUTTON_C, 12},
    {BUTTON_RIGHT | BUTTON_A, 30}, /* the boomerang follows him to the next */
    {BUTTON_UP, 30},
    {BUTTON_B, 150}, /* a grenade meets the diagonal wall */
    {BUTTON_RIGHT, 24},
    {0, 36},
    {BUTTON_RIGHT | BUTTON_A, 60}, /* over the pit */
    {BUTTON_B, 72},                /* one comes back off the wall */
    {BUTTON_LEFT, 18},
    {BUTTON_LEFT | BUTTON_A, 102},
    {BUTTON_DOWN, 30},
    {BUTTON_RIGHT, 6}, /* back where he began */
};

static u16 line, lineFrame;

static Pad readScript(void)
{
    Pad pad = {script[line].held, lineFrame ? 0 : script[line].held, TRUE};
    if (++lineFrame == ARC_retimeFrames(script[line].frames)) {
        line = (line + 1) % (sizeof script / sizeof *script);
        lineFrame = 0;
    }
    return pad;
}

static void start(void)
{
    startLevel();
    startHero();
    startEnemies();
    startGrenades();
    line = lineFrame = 0;
    VDP_drawText("hits       late", 1, 2);
}

/* A grenade bursts into a ring of sparks, and anything else leaves a puff. */
static void destroy(ArcBullet *bullet)
{
    ArcPoint at = ARC_getPosition(&pool, bullet);
    bool bursts = bullet->user == GRENADE;
    ARC_removeBullet(&pool, bullet);
    if (bursts)
        ARC_fireFan(&pool, &burst_0_path, at.x, at.y - 4, 0, &spark, SPARK, NULL);
    else
        ARC_fireEffect(&pool, at.x, at.y, &puff, PUFF);
}

static void react(void)
{
    for (ArcBullet *hit; (hit = ARC_nextHit(&pool));) {
        if (hit->user == BOLT || hit->user == MISSILE) {
            hurtHero();
            destroy(hit);
        }
    }
    for (ArcBullet *ended; (ended = ARC_nextLanded(&pool));)
        if (ARC_getEnding(ended) == ARC_EXPIRED && ended->user != PUFF)
            destroy(ended);

    ArcBullet *inWalls[SLOTS];
    for (u16 count = ARC_findWallHits(&pool, &map, inWalls, SLOTS); count--;) {
        ArcBullet *bullet = inWalls[count];
        if (bullet->user == BOLT || bullet->user == MISSILE)
            destroy(bullet);
        else if (bullet->user == SPARK)
            ARC_removeBullet(&pool, bullet);
    }
    bounceGrenades();
}

static void play(const Pad *pad, u16 frame)
{
    Pad buttons = pad->idle ? readScript() : *pad;
    moveHero(&buttons);
    aimAndThrow(&buttons);
    runBoomerang(&buttons);
    moveEnemies();

    ArcBox body = {hero.x - 4, hero.y - 16, 8, 16};
    ARC_watchBox(&pool, &body);
    ARC_updateSprites(&pool, ARC_BEHIND);
    react();

    if (frame & 1)
        drawNumber(min(hero.hits, 9999), 4, 6, 2);
    else
        drawNumber(min(lateFrames, 99), 2, 17, 2);
}

const Scene platformScene = {"PLATFORM", "A: jump  B, C: throw     Up, Down: aim", start, play};
