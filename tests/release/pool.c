/* Firing, looks, hits, walls, volleys and the sprite table. */
#include "game.h"

static const ArcU16 turns[8] = {1, 2, 3, 4, 5, 6, 7, 8}, frames[] = {81, 82, 83};
static const ArcU16 both[2][8] = {{1, 2, 3, 4, 5, 6, 7, 8}, {11, 12, 13, 14, 15, 16, 17, 18}};
static const ArcPictures turning = ARC_TURNING(turns);
static const ArcPictures spinning = ARC_ANIMATION(frames, 3, ARC_IN_STEP);
static const ArcPictures fading = ARC_ANIMATION(frames, 2, ARC_ONCE);
static const ArcPictures flapping = ARC_TURNING_ANIMATION(both, 4, ARC_BY_AGE);
static const ArcLook spark = ARC_LOOK(1, 1, 80, 4, 4);
static const ArcLook arrow = ARC_PICTURED_LOOK(2, 2, &turning, 8, 8, 5, 5, 6, 6);
static const ArcLook coin = ARC_PICTURED_LOOK(1, 1, &spinning, 4, 4, 0, 0, 8, 8);
static const ArcLook puff = ARC_PICTURED_LOOK(1, 1, &fading, 4, 4, 0, 0, 8, 8);
static const ArcLook bat = ARC_PICTURED_LOOK(1, 1, &flapping, 4, 4, 0, 0, 8, 8);

static ArcHandle fire(const ArcPath *path, ArcU16 flip, const ArcLook *look)
{
    return ARC_fire(&pool, path, 160, 110, flip, look, 7);
}

static void play_looks(void)
{
    static const ArcFrame timed[] = {{30, 2}, {31, 3}, {32, 1}, {33, 1}, {34, 1}};
    static ArcArt animated, turned;
    static ArcLook facing = ARC_LOOK(2, 1, 60, 3, 4);
    SHOW("art", ARC_makeAnimated(&animated, 1, 1, timed, 2, 0),
         ARC_makeTurning(&turned, 2, 2, timed, 5), ARC_mirrorLook(&facing));
    ARC_reshapeLook(&animated.look, 1, 2, 0, 0, 4, 4);

    start_scene();
    ARC_setCamera(&pool, 20, -10);
    fire(&arrow_path, ARC_FLIP_X, &arrow);
    fire(ARC_getPath(shots_bank, STONE_ID), ARC_FLIP_Y, &bat);
    fire(&stone_path, ARC_FLIP_X, &facing);
    fire(&stone_path, 0, &animated.look);
    fire(&arrow_path, 0, &turned.look);
    ARC_fireFan(&pool, &spray_0_path, 50, 50, 0, &coin, 1, 0);
    ARC_fireEffect(&pool, 90, 90, &puff, 2);
    fly("looks");
}

static void play_one_bullet(void)
{
    start_scene();
    ArcHandle handle = fire(&arrow_path, 0, &spark), other = fire(&stone_path, 0, &spark);
    update();
    ArcBullet *bullet = ARC_findBullet(&pool, handle);
    ARC_setLook(&pool, bullet, &ball);
    ARC_setAttribute(&pool, bullet, 99);
    ARC_moveBullet(&pool, bullet, 5, -3);
    SHOW("bullet", handle != ARC_NO_BULLET, ARC_getEnding(bullet) == ARC_FLYING,
         ARC_getHeading(&pool, bullet), ARC_getAttribute(bullet), ARC_cancel(&pool, other),
         !ARC_nextBullet(&pool, ARC_nextBullet(&pool, 0)));
    ARC_setBounds(&pool, &(ArcBox){0, 0, 230, 224});
    fly("bounds");
    fire(&arrow_path, 0, &spark);
    ARC_clearPool(&pool);
    fly("cleared");
}

static void play_hits(void)
{
    static const ArcBox boxes[] = {{190, 60, 20, 30}, {215, 120, 16, 16}};
    ArcS32 watched = 0, found = 0, boxed = 0, swept = 0;
    start_scene();
    fire(&arrow_path, 0, &ball);
    fire(&stone_path, 0, &ball);
    ARC_watchBox(&pool, &boxes[0]);
    while (ARC_countBullets(&pool)) {
        ArcBullet *bullets[4];
        ArcHit hits[4];
        update();
        while (ARC_nextHit(&pool))
            watched++;
        found += ARC_findHits(&pool, &boxes[1], bullets, 4);
        for (ArcU16 i = ARC_findSweptHits(&pool, boxes, 2, hits, 4); i--;)
            swept += 1 + hits[i].when;
        for (ArcU16 i = ARC_findBoxHits(&pool, boxes, 2, hits, 4); i--; boxed++)
            if (hits[i].box == 1)
                ARC_removeBullet(&pool, hits[i].bullet);
    }
    SHOW("hits", watched, found, boxed, swept);
}

static void play_walls(void)
{
    static const unsigned char air[8], ledge[8] = {0, 0, 0, 0, 1, 1, 1, 1};
    static const unsigned char ground[8] = {0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80};
    static const unsigned char *const rows[] = {air, air, ledge, ground};
    static const ArcFall fall = {ARC_FINE(0.25), ARC_FINE(6)};
    static const ArcVelocity toss = {ARC_FINE(1), ARC_FINE(-2), 0};
    static ArcMap map;
    ARC_initMap(&map, rows, 8, 4, 32, 32);
    ARC_setSolid(&map, 0x80, 0);
    ARC_setOneWay(&map, 1);

    start_scene();
    ARC_fireThrown(&pool, &toss, &fall, 130, 40, 200, &spark, 0);
    ArcBullet *hit;
    do
        update();
    while (!ARC_findWallHits(&pool, &map, &hit, 1));
    static ArcContact contact;
    ARC_getContact(&pool, hit, &map, &contact);
    SHOW("wall", ARC_isSolid(&map, 5, 100), ARC_isSolid(&map, 140, 70), ARC_getFrame(&pool, hit),
         contact.side == ARC_TOP, contact.at.x, contact.at.y);

    start_scene();
    ArcHandle grenade = ARC_fireThrown(&pool, &toss, &fall, 10, 40, 300, &spark, 0);
    for (ArcU16 frame = 0; frame < 250; frame++) {
        update();
        ARC_bounce(&pool, ARC_findBullet(&pool, grenade), &map, 128, 192);
    }
    SHOW("rests", ARC_getPosition(&pool, ARC_findBullet(&pool, grenade)).y);
}

static void play_volleys(void)
{
    start_scene();
    const ArcVolley *banked = ARC_getVolley(shots_bank, PETAL_ID);
    ARC_fireVolley(&pool, banked, 160, 110, ARC_aimVolley(banked, 40, 90, 5, 2), 5, 2, &bat, 0);
    fly("fan");

    ArcHandle ring = ARC_fireVolley(&pool, &petal_volley, 160, 110, 1, 8, 4, &spark, 0);
    ARC_watchBox(&pool, &(ArcBox){180, 0, 99, 224});
    for (ArcU16 frame = 0; frame < 10; frame++) {
        update();
        for (ArcBullet *hit; (hit = ARC_nextHit(&pool));)
            ARC_removeMember(&pool, hit, ARC_getHitMember(&pool, hit));
    }
    const ArcBullet *left = ARC_findBullet(&pool, ring);
    ArcS32 members = 0, sum = 0;
    for (ArcU16 i = ARC_NO_MEMBER; (i = ARC_nextMember(left, i)) != ARC_NO_MEMBER; members++)
        sum +=
            (ArcS32)ARC_getMemberPosition(&pool, left, i).x + ARC_getMemberHeading(&pool, left, i);
    SHOW("members", members, sum, ARC_convertBullets(&pool, &stone_path, &coin, 3));
    fly("converted");
}

static void play_sharing(void)
{
    static ArcPool *const pools[] = {&pool};
    static const ArcU16 ways[] = {ARC_BEHIND, ARC_PAUSE_POOLS, ARC_PAUSE_ENGINE, ARC_PAUSED,
                                  ARC_IN_FRONT};
    start_scene();
    ARC_setFlicker(&pool, 1);
    ARC_fireFan(&pool, &spray_0_path, 50, 50, 0, &spark, 0, 0);
    sprites[0] = (ArcSprite){200, 0, 0, 1, 200};
    ArcU16 first = ARC_findFreeSprite(sprites), count = ARC_drawPool(&pool, sprites, first, 79);
    SHOW("joined", ARC_getFirstSprite(&pool), sum_sprites(ARC_joinSprites(sprites, first, count)));
    for (ArcU16 i = 0; i < 5; i++) {
        if (!(ways[i] & ARC_PAUSE_ENGINE))
            sprites[0] = (ArcSprite){200, 0, 0, 1, 200};
        SHOW("shared", sum_sprites(ARC_sharePools(sprites, 80, pools, 1, ways[i])));
    }
}

void play_pool(void)
{
    play_looks();
    play_one_bullet();
    play_hits();
    play_walls();
    play_volleys();
    play_sharing();
}
