/* Plays the live shots and recipes of lib/console/README.md, which recipes.py joins. */
#include "console.h"

#include "own_loop_page.h"

#define APART static __attribute__((noinline))

static ArcPoint blast;
static ArcU16 blasts;

void explode(short x, short y)
{
    blast.x = x, blast.y = y, blasts++;
}

/* Inlined into a loop, its additions would become a 32-bit multiplication, which needs libgcc. */
APART void step_shell(void)
{
    stepShell();
}

/* Attacks from 500, 300, and flies the shell for a while. */
APART void attack_for(ArcU16 frames, ArcS16 x, ArcS16 y)
{
    blasts = 0;
    attack(500, 300, x, y);
    while (frames--)
        step_shell();
}

APART void lob_and_shoot(ArcS16 gun_pixels)
{
    for (ArcS16 x = 340; x <= 660; x += 20) {
        attack_for(200, x, 204);
        CHECK(blasts == 1 && blast.x == x && blast.y == 204);
        CHECK(!shell.framesLeft && shell.vy > 0 && ARC_getShotY(&shell) > 300);
    }
    attack_for(100, 661, 300);
    CHECK(!blasts && !shell.framesLeft && !shell.vy);
    CHECK(ARC_getShotX(&shell) == 500 + gun_pixels && ARC_getShotY(&shell) == 300);

    CHECK(!ARC_lobShot(&shell, mortar, 500, 300, 900, 300));
    while (shell.framesLeft)
        step_shell();
    CHECK(blast.x == 660 && blast.y == 300);
    CHECK(!ARC_aimShot(&shell, gun, 5, 6, 5, 6) && !shell.vx && !shell.vy);
}

APART void throw_grenade(ArcU16 held, ArcS16 facing, ArcS16 range, ArcU16 frames)
{
    set_check_case(held);
    throwGrenade(500, 300, facing, held);
    ArcS16 top = 300;
    while (frames--) {
        stepGrenade();
        if (grenade.y < top)
            top = grenade.y;
    }
    CHECK(grenade.x == (facing < 0 ? 500 - range : 500 + range));
    CHECK(grenade.y == 300 && top == 300 - (range >> 2));
    for (ArcU16 beyond = 0; beyond < 100; beyond++) {
        ArcS16 x = grenade.x, y = grenade.y;
        stepGrenade();
        CHECK((facing < 0 ? grenade.x < x : grenade.x > x) && grenade.y > y + 1);
    }
}

APART void throw_each_charge(ArcU16 weak, ArcU16 firm, ArcU16 hard)
{
    for (ArcS16 facing = -1; facing <= 1; facing += 2) {
        throw_grenade(15, facing, 72, weak);
        throw_grenade(16, facing, 128, firm);
        throw_grenade(32, facing, 200, hard);
        throw_grenade(65535, facing, 200, hard);
    }
}

APART void ride_the_lift(ArcU16 frames_each_way)
{
    for (ArcU16 trip = 0; trip < 4; trip++) {
        for (ArcU16 frame = 1; frame <= frames_each_way; frame++) {
            stepLifts();
            CHECK(lift[TOWER_INDEX].x == 600);
            CHECK((lift[TOWER_INDEX].y == (trip & 1 ? 400 : 280)) == (frame == frames_each_way));
        }
    }
}

APART void collect_coins(ArcU16 frames)
{
    for (ArcS16 x = 0; x < 320; x += 29) {
        for (ArcS16 y = 0; y < 240; y += 47) {
            score = 0;
            collectCoin(x, y);
            for (ArcU16 frame = 1; frame < 40; frame++) {
                stepCoin();
                CHECK(score == (frame >= frames));
                mix_into_hash((ArcU16)ARC_getShotY(&coin));
            }
            CHECK(ARC_getShotX(&coin) == 24 && ARC_getShotY(&coin) == 12);
        }
    }
}

/* Returns how long a level lob of 150 px takes. */
APART ArcU16 time_a_lob(void)
{
    attack_for(0, 650, 300);
    return shell.framesLeft;
}

int main(void)
{
    lob_and_shoot(200);
    throw_each_charge(24, 32, 40);
    ride_the_lift(120);
    collect_coins(30);
    ArcU16 ntsc_frames = time_a_lob();

    usePalTables();
    lob_and_shoot(240);
    throw_each_charge(20, 27, 34);
    ride_the_lift(100);
    collect_coins(25);
    ArcS16 sixths_late = (ArcS16)(time_a_lob() * 6 - ntsc_frames * 5);
    CHECK(sixths_late > -12 && sixths_late < 12);
    return finish_checks();
}
