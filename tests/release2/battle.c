/* Everything at once, under a moving camera, with slots that are used again and again. */
#include "game.h"

enum { SHOT, SHELL, MISSILE, GRENADE, ITEM };

static ArcPoint camera, hero;
static volatile ArcHandle kept[8]; /* or clearing it may become a call to memset */

static ArcS16 plus(ArcS16 a, ArcS32 b)
{
    return (ArcS16)(a + b);
}

static APART ArcHandle spawn(void)
{
    static const ArcVelocity WALKING = {ARC_FINE(1), ARC_FINE(-0.5), 0};
    ArcS16 x = plus(camera.x, 30 + roll(255));
    ArcS16 y = plus(camera.y, 20 + roll(127));
    ArcS16 dx = (ArcS16)((ArcU16)hero.x - (ArcU16)x);
    ArcS16 dy = (ArcS16)((ArcU16)hero.y - (ArcU16)y);
    ArcS32 speed = ARC_retimeSpeed(ARC_FINE(3));
    ArcFall fall = {ARC_retimeGravity(ARC_FINE(0.25)), ARC_retimeSpeed(ARC_FINE(5))};
    ArcVelocity velocity;
    switch (roll(7)) {
    case 0:
        return fire_path(&snake_path, x, y, (ArcU16)roll(3), &ARROW, SHOT);
    case 1:
        return fire_lob(x, y, dx, dy, &BALL, SHELL);
    case 2:
        return fire_along(roll(ARC_CIRCLE - 1), speed, x, y, 50, &COIN, HEADLESS | MISSILE);
    case 3:
        return fire_thrown(dx < 0 ? -speed : speed, -speed, &fall, x, y, ARC_retimeFrames(40),
                           &ARROW, GRENADE);
    case 4:
        ARC_aimAhead(&gun_aim, dx, dy, &WALKING, &velocity);
        return fire_aimed(&velocity, x, y, 45, &PLANK, SHOT);
    case 5:
        return ARC_fireVolley(&pool, &needle_volley, x, y, roll(63), 4, 16, &SPARK, VOLLEY);
    case 6:
        return ARC_fireVolley(&pool, &petal_volley, x, y, roll(31), 3, 2, &ARROW, VOLLEY);
    default:
        return fire_path(&hook_path, x, y, (ArcU16)roll(3), &COIN, SHELL);
    }
}

/* The bounds are far enough out that nothing which leaves them is drawn or hits. */
static void before_update(void)
{
    camera.x = plus(camera.x, now & 64 ? -1 : 3);
    camera.y = plus(camera.y, now & 32 ? 1 : -2);
    hero.x = plus(camera.x, 100 + (now & 127));
    hero.y = plus(camera.y, 150);
    ARC_setCamera(&pool, camera.x, camera.y);
    ArcBox bounds = {plus(camera.x, -48), plus(camera.y, -48), 416, 320};
    ARC_setBounds(&pool, now & 128 ? 0 : &bounds);
    ARC_setFlicker(&pool, (now & 48) == 48);
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(&pool, bullet));)
        if (bullet->user == (HEADLESS | MISSILE))
            ARC_home(&pool, bullet, hero.x, hero.y, ARC_DEGREES(6));
    if (ARC_countBullets(&pool) < 24) {
        ArcHandle handle = spawn();
        kept[roll(COUNT(kept) - 1)] = handle;
    }
    if (now == 150 || now == 228) /* with no bounds, so no volley has just escaped */
        add_to(&touched, ARC_convertBullets(&pool, &coin_path, &COIN, ITEM));
    ArcBox body = {plus(hero.x, -6), plus(hero.y, -10), 12, 20};
    ARC_watchBox(&pool, &body);
}

static void after_update(void)
{
    ArcBox shields[] = {{plus(hero.x, -30), plus(hero.y, -30), 4, 40},
                        {plus(hero.x, 26), plus(hero.y, -30), 4, 40}};
    take_watched_hits(1);
    take_box_hits(shields, 2, now & 1, (now & 2) != 0);
    ArcHandle chosen = kept[roll(COUNT(kept) - 1)];
    if ((now & 7) == 0)
        add_to(&touched, !!ARC_cancel(&pool, chosen));
    else if ((now & 7) == 4 && find(chosen))
        ARC_setLook(&pool, find(chosen), &BALL);
}

static void on_landing(ArcBullet *landed)
{
    ArcPoint at = position_of(landed);
    if (landed->user == SHELL && ARC_getEnding(landed) == ARC_LANDED) {
        landed->user = SHOT;
        ARC_letGo(&pool, landed, 0, 10);
    } else if (landed->user == GRENADE && ARC_getEnding(landed) == ARC_EXPIRED) {
        ARC_removeBullet(&pool, landed);
        ARC_fireVolley(&pool, &odd_volley, at.x, at.y, 0, 3, 6, &SPARK, VOLLEY);
    }
}

void play_battle(const char *name, ArcU16 frames, ArcS16 x, ArcS16 y)
{
    static const rules BATTLE = {before_update, after_update, on_landing};
    start_scene();
    camera.x = x;
    camera.y = y;
    for (ArcU16 i = 0; i < COUNT(kept); i++)
        kept[i] = ARC_NO_BULLET;
    play(name, frames, &BATTLE);
}
