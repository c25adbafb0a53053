/* Aiming and firing. A single call is timed inline. */
#include "bench.h"

KEPT ArcFall any_fall = {ARC_FINE(0.2), ARC_FINE(4)};
KEPT ArcU16 any_flip;
KEPT const ArcPath *any_path;
KEPT ArcLook any_look = ARC_LOOK(2, 2, TILE, 8, 8);

CASE time_shots(void)
{
    any_path = ARC_getPath(calls_shots_bank, SMOOTH_ID);
    ARC_aimAt(&gun_aim, 3, 4, &velocity);
    reset();
    for (ArcU16 i = 0; i < 8; i++) {
        from_x = start_x(i);
        from_y = start_y(i);
        any_flip = i & 1;
        TIME("fire", 1, handle = ARC_fire(&pool, &smooth_path, from_x, from_y, 0, &PLAIN, user));
        TIME("fire", 1, handle = ARC_fire(&pool, &coarse_path, from_x, from_y, 0, &PLAIN, user));
        TIME("fire_mirrored", 1,
             handle = ARC_fire(&pool, &smooth_path, from_x, from_y, ARC_FLIP_X, &PLAIN, user));
        TIME("fire_turning", 1,
             handle = ARC_fire(&pool, &arrow_path, from_x, from_y, 0, &TURNING, user));
        TIME("fire_animated", 1,
             handle = ARC_fire(&pool, &coarse_path, from_x, from_y, 0, &IN_STEP, user));
        TIME("fire_any", 1,
             handle = ARC_fire(&pool, any_path, from_x, from_y, any_flip, &any_look, user));
        TIME("fire_aimed", 1,
             handle = ARC_fireAimed(&pool, &velocity, from_x, from_y, 60, &PLAIN, user));
        TIME("fire_thrown", 1,
             handle =
                 ARC_fireThrown(&pool, &velocity, &any_fall, from_x, from_y, 60, &PLAIN, user));
        TIME("fire_effect", 1, handle = ARC_fireEffect(&pool, from_x, from_y, &BY_AGE, user));
    }
    require(ARC_countBullets(&pool) == 8 * 9, "fire");
}

CASE time_fan(void)
{
    reset();
    TIME("fire_fan", BULLETS,
         result = ARC_fireFan(&pool, &ring_0_path, from_x, from_y, 0, &PLAIN, user, handles));
    require(result == BULLETS, "fire_fan");
}

CASE time_aim(void)
{
    TIME("aim", 1, ARC_aimAt(&gun_aim, to_x, to_y, &velocity));
}

CASE time_lob(void)
{
    TIME("lob", 1,
         handle =
             ARC_fireLob(&pool, &mortar_lob, from_x, from_y, to_x, to_y, ARC_REFUSE, &PLAIN, user));
    require(ARC_cancel(&pool, handle), "lob");
}

CASE time_lob_beyond_reach(void)
{
    to_x = (ArcS16)(to_x < 0 ? to_x - 321 : to_x + 321);
    TIME("lob_beyond", 1,
         handle = ARC_fireLob(&pool, &mortar_lob, from_x, from_y, to_x, to_y, ARC_FALL_SHORT,
                              &PLAIN, user));
    require(ARC_cancel(&pool, handle), "lob_beyond");
}

void bench_firing(void)
{
    time_shots();
    time_fan();
    for_each_target(time_aim);
    for_each_target(time_lob);
    for_each_target(time_lob_beyond_reach);
}
