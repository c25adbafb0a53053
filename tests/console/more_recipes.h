/* Things that games ask of a pool, which the manual has no room to show. They are written as a
 * game would write them, and use the declarations of lib/pool/motion.md. */

static ArcHandle shield;

/* A shield orbits the hero. Call this before each update, when he has just moved by dx, dy. */
void carryShield(short dx, short dy)
{
    ArcBullet *bullet = ARC_findBullet(&pool, shield);
    if (bullet && ARC_getEnding(bullet) == ARC_FLYING)
        ARC_moveBullet(&pool, bullet, dx, dy);
    else
        shield = ARC_fire(&pool, &orbit_path, hero.x, hero.y - 24, 0, &look, 0);
}

/* A shot inherits the hero's speed. */
void shootOnTheRun(ArcAngle angle, const ArcVelocity *running)
{
    ArcVelocity velocity;
    ARC_aimAlong(angle, ARC_FINE(4), &velocity);
    velocity.x += running->x;
    velocity.y += running->y;
    ARC_fireAimed(&pool, &velocity, hero.x, hero.y, 120, &look, 0);
}

/* A piercing shot hurts each enemy once. Its `user` has a bit for each enemy that it has hurt. */
void pierce(const ArcBox *enemies, ArcU16 *health, ArcU16 enemyCount)
{
    ArcHit hits[32];
    ArcU16 count = ARC_findBoxHits(&pool, enemies, enemyCount, hits, 32);
    for (ArcU16 i = 0; i < count; i++) {
        ArcU16 bit = 1 << hits[i].box;
        if (!(hits[i].bullet->user & bit))
            health[hits[i].box]--;
        hits[i].bullet->user |= bit;
    }
}

/* A bit of `user` marks a bullet whose graze has been counted. */
enum { GRAZED = 0x8000 };

ArcU16 countNewGrazes(void)
{
    ArcBox aura = {hero.x - 16, hero.y - 16, 32, 32};
    ArcBullet *near[32];
    ArcU16 grazes = 0;
    for (ArcU16 count = ARC_findHits(&pool, &aura, near, 32); count--;) {
        grazes += !(near[count]->user & GRAZED);
        near[count]->user |= GRAZED;
    }
    return grazes;
}

static ArcBool isNear(const ArcBullet *bullet, short x, short y)
{
    ArcPoint at = ARC_getPosition(&pool, bullet);
    return at.x > x - 6 && at.x < x + 6 && at.y > y - 6 && at.y < y + 6;
}

/* A coin flies to the score, at 16, 16 on the screen. Call this before each update, when the camera
 * has just moved by dx, dy. It returns true when the coin has arrived. */
ArcBool flyToScore(ArcBullet *coin, ArcPoint camera, short dx, short dy)
{
    ARC_moveBullet(&pool, coin, dx, dy);
    ARC_homeAt(&pool, coin, camera.x + 16, camera.y + 16, ARC_DEGREES(180), ARC_FINE(5));
    if (!isNear(coin, camera.x + 16, camera.y + 16))
        return 0;
    ARC_removeBullet(&pool, coin);
    return 1;
}

/* Every coin of a shower bounces, however many land on one frame. */
void bounceCoins(void)
{
    for (ArcBullet *coin = 0; (coin = ARC_nextBullet(&pool, coin));)
        ARC_bounce(&pool, coin, &walls, 128, 224);
}
