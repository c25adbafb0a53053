/* Moments in which a game asks for much at once: a bomb, a wide shot into a crowd, and a ring that
 * is fired on top of the hero. */
#include "bench.h"

enum { RINGS = 15, RING = 16, FANS = 8, FAN = 5, ENEMIES = 12, ITEMS = RINGS * RING };

static ARC_SLOTS(ITEMS) item_slots;
KEPT ArcBox enemies[ENEMIES];
KEPT ArcHit enemy_hits[BULLETS];

CASE time_bomb(void)
{
    ARC_initPool(&pool, &item_slots);
    for (ArcU16 i = 0; i < RINGS; i++) {
        ARC_fireVolley(&pool, &burst_volley, 160, 112, (ArcS16)i, RING, 4, &PLAIN, 0);
        for (ArcU16 left = 6; left; left--)
            update();
    }
    TIME("burst_bomb", 1, result = ARC_convertBullets(&pool, &coarse_path, &IN_STEP, user));
    require(result == ITEMS, "burst_bomb");
}

/* The enemies stand in three rows, all over the part of the screen that the shots cross. */
CASE time_wide_shots(void)
{
    static const ArcLook SHOT = ARC_LOOK(1, 1, TILE, 4, 4);
    ArcU16 hits = 0;
    for (ArcU16 i = 0; i < ENEMIES; i++) {
        enemies[i].x = (ArcS16)(80 + 48 * (i & 3));
        enemies[i].y = (ArcS16)(60 + 36 * (i >> 2));
        enemies[i].width = enemies[i].height = 16;
    }
    reset();
    for (ArcU16 i = 0; i < FANS; i++) {
        ARC_fireVolley(&pool, &needle_volley, 160, 170, -96, FAN, 16, &SHOT, 0);
        for (ArcU16 left = 10; left; left--)
            update();
    }
    for (ArcU16 left = 10; left; left--, hits = (ArcU16)(hits + result)) {
        update();
        TIME("burst_boxes", 1,
             result = ARC_findBoxHits(&pool, enemies, ENEMIES, enemy_hits, BULLETS));
    }
    require(hits && ARC_countBullets(&pool) == FANS, "burst_boxes");
}

CASE time_ring_on_hero(void)
{
    reset();
    ARC_watchBox(&pool, &around);
    ARC_fireVolley(&pool, &burst_volley, 160, 112, 0, ARC_MAX_MEMBERS, 2, &PLAIN, 0);
    update();
    TIME("burst_ring", ARC_MAX_MEMBERS,
         for (ArcBullet *hit; (hit = ARC_nextHit(&pool));)
             ARC_removeMember(&pool, hit, ARC_getHitMember(&pool, hit)));
    require(!ARC_countBullets(&pool), "burst_ring");
}

void bench_bursts(void)
{
    time_bomb();
    time_wide_shots();
    time_ring_on_hero();
}
