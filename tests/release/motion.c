/* Flights that are worked out in play. The manual promises where a throw lands, but not each pixel
 * on the way. */
#include "game.h"

static const ArcVelocity running = {ARC_FINE(0.5), 0, 0};

static void show_landing(const char *name)
{
    const ArcBullet *landed;
    do
        update();
    while (!(landed = ARC_nextLanded(&pool)));
    ArcPoint at = ARC_getPosition(&pool, landed);
    SHOW(name, ARC_getFrame(&pool, landed), at.x, at.y);
    ARC_clearPool(&pool);
}

static void play_aims(void)
{
    ArcVelocity at, ahead, along;
    ArcAngle angle = ARC_angleTo(70, 30);
    ARC_aimAt(&gun_aim, 70, 30, &at);
    ARC_aimAhead(&gun_aim, 70, 30, &running, &ahead);
    ARC_aimAlong(angle, ARC_FINE(2.5), &along);
    SHOW("aims", angle, at.x, at.y, at.heading, ahead.x, ahead.y, along.x, along.y);
    SHOW("retimed", ARC_retimeSpeed(ARC_FINE(6)), ARC_retimeGravity(ARC_FINE(0.25)),
         ARC_retimeFrames(60));

    start_scene();
    ARC_fireAimed(&pool, &at, 100, 100, 300, &ball, 0);
    ARC_fireAlong(&pool, angle, ARC_FINE(2), 100, 100, 20, &ball, 0);
    ARC_fireSpread(&pool, angle, ARC_DEGREES(15), 3, ARC_FINE(2), 100, 100, 30, &ball, 0, 0);
    fly("aimed");
}

static void play_throws(void)
{
    ArcThrow toss;
    ArcPoint dots[8];
    start_scene();
    SHOW("refused", !ARC_fireLob(&pool, &mortar_lob, 0, 0, 200, 0, ARC_REFUSE, &ball, 0));
    ARC_fireLob(&pool, &mortar_lob, 160, 110, 90, 140, ARC_FALL_SHORT, &ball, 0);
    show_landing("lob");
    ARC_solveLob(&mortar_lob, 300, 0, ARC_FALL_SHORT, &toss);
    ARC_fireSolved(&pool, &toss, 10, 100, &ball, 0);
    show_landing("short");
    SHOW("led", ARC_leadLob(&mortar_lob, 40, 0, &running, &toss),
         ARC_leadThrow(40, 0, &running, 20, 30, &toss));
    ARC_fireSolved(&pool, &toss, 10, 100, &ball, 0);
    show_landing("ahead");

    static ArcJump frog;
    ARC_solveThrow(-80, 20, 40, 48, &toss);
    SHOW("dots", ARC_plotThrow(&toss, 200, 100, 5, dots, 8));
    ARC_startJump(&frog, &toss, 200, 100);
    ARC_seekJump(&frog, 20);
    SHOW("top", dots[3].x, dots[3].y, frog.x, frog.y, frog.groundY, frog.lift);
    while (!ARC_stepJump(&frog))
        update();
    SHOW("jumped", frog.x, frog.y);
}

static void play_changes(void)
{
    start_scene();
    ArcBullet *bullet = ARC_findBullet(&pool, ARC_fire(&pool, &arrow_path, 90, 90, 0, &ball, 0));
    update();
    ArcVelocity velocity;
    ARC_letGo(&pool, bullet, 0, 40);
    ARC_getVelocity(&pool, bullet, &velocity);
    velocity.x = -velocity.x;
    ARC_setVelocity(&pool, bullet, &velocity);
    for (ArcU16 frame = 0; frame < 10; frame++) {
        update();
        ARC_home(&pool, bullet, 20, 200, ARC_DEGREES(9));
    }
    ARC_homeAt(&pool, bullet, 20, 200, ARC_DEGREES(180), ARC_FINE(2));
    fly("changed");
}

static void play_followers(void)
{
    static ArcCursor guard;
    static ArcChaser dog;
    ARC_startCursor(&guard, &patrol_path, 70000, 50, ARC_LOOP);
    ARC_seekCursor(&guard, 5);
    for (ArcU16 frame = 0; frame < 21; frame++)
        ARC_stepCursor(&guard);
    SHOW("guard", guard.x, guard.y, ARC_getCursorHeading(&guard));

    ArcS32 frames = 0;
    ARC_startChase(&dog, &gun_aim, 0, 0, 0);
    while (!ARC_stepChase(&dog, 50, -35))
        frames++;
    SHOW("dog", frames, dog.x, dog.y);
}

void play_motion(void)
{
    play_aims();
    play_throws();
    play_changes();
    play_followers();
}
