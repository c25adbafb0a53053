/* Live shots, beside the same method in plain fixed-point C that has no baked table. The plain side
 * finds the circle once, and then adds a gravity on each frame, as a careful programmer would. */
#include "plain.h"

enum { SPEED = 3, AIM_SPEED = 2 * 256, MAX_DISTANCE = 400 };
enum { FAR_ANGLE = ARC_DEGREES(180), NEAR_ANGLE = ARC_DEGREES(260) };

KEPT ArcShot shot, plain_shot;

/* One round of Newton's method, from a guess that is within 12%. */
ARC_INLINE ArcU16 length_of(ArcU16 a, ArcU16 b)
{
    ArcU16 guess = (ArcU16)(ARC_GREATER(a, b) + (ARC_LESSER(a, b) >> 1));
    return guess ? (ArcU16)(guess + arc_divide(arc_mulu(a, a) + arc_mulu(b, b), guess) + 1) >> 1
                 : 0;
}

/* value / frames in 16.16, exactly enough to land on the pixel. */
ARC_INLINE ArcS32 share_of(ArcS16 value, ArcU16 frames)
{
    return arc_withSign(arc_quotient((ArcU32)arc_abs(value) << 16, frames), value);
}

ARC_INLINE void place(ArcShot *self, ArcS16 x, ArcS16 y)
{
    self->x = (ArcS32)arc_pixelCenter((ArcU16)x);
    self->y = (ArcS32)arc_pixelCenter((ArcU16)y);
}

/* The circle's lift is distance / 2 / tan(angle / 4). The arc's length is taken as that of two
 * chords and a third of their excess over one. */
ARC_INLINE void plain_lob(ArcShot *self, ArcS16 x, ArcS16 y, ArcS16 target_x, ArcS16 target_y)
{
    ArcS16 dx = (ArcS16)(target_x - x), dy = (ArcS16)(target_y - y);
    ArcU16 distance = length_of(arc_abs(dx), arc_abs(dy));
    ArcU16 turn =
        (ArcU16)(arc_mulu(distance, (NEAR_ANGLE - FAR_ANGLE) * 65536L / MAX_DISTANCE) >> 16);
    ArcU16 quarter = (ArcU16)(NEAR_ANGLE - turn) >> 2;
    ArcU16 twice_lift =
        arc_divide(arc_mulu(distance, (ArcU16)sines[QUARTER + quarter]), (ArcU16)sines[quarter]);
    ArcU16 chords = (ArcU16)(length_of(arc_abs(dx), arc_abs((ArcS16)(dy - twice_lift))) +
                             length_of(arc_abs(dx), arc_abs((ArcS16)(dy + twice_lift)))) >>
                    1;
    ArcU16 frames =
        (ArcU16)(arc_mulu((ArcU16)(4 * chords - distance), 65536L / 3 / SPEED) >> 16) + 1U;
    self->gravity = share_of((ArcS16)(4 * twice_lift), (ArcU16)arc_mulu(frames, frames));
    self->vx = share_of(dx, frames);
    self->vy = share_of(dy, frames) -
               (ArcS32)(arc_mulLong((ArcU32)self->gravity, (ArcU16)(frames + 1)) >> 1);
    self->framesLeft = frames;
    place(self, x, y);
}

ARC_INLINE void plain_aim(ArcShot *self, ArcS16 x, ArcS16 y, ArcS16 target_x, ArcS16 target_y)
{
    ArcU16 angle = plain_angle_to((ArcS16)(target_x - x), (ArcS16)(target_y - y));
    self->vx = times_cosine(angle, AIM_SPEED);
    self->vy = times_sine(angle, AIM_SPEED);
    self->gravity = 0;
    self->framesLeft = 0;
    place(self, x, y);
}

static ArcBool lands_on_target(ArcShot *self)
{
    while (!ARC_stepShot(self))
        scroll(0);
    return ARC_getShotX(self) == to_x && ARC_getShotY(self) == to_y;
}

CASE time_lob(void)
{
    TIME("lob_shot", 1, result = ARC_lobShot(&shot, &mortar_lob, from_x, from_y, to_x, to_y));
    TIME("plain_lob_shot", 1, plain_lob(&plain_shot, from_x, from_y, to_x, to_y));
    require(is_near(shot.framesLeft, plain_shot.framesLeft, 2U + (shot.framesLeft >> 2)) &&
                lands_on_target(&plain_shot),
            "plain_lob_shot");
    require(result && lands_on_target(&shot), "lob_shot");
}

CASE time_aim(void)
{
    TIME("aim_shot", 1, result = ARC_aimShot(&shot, &gun_aim, from_x, from_y, to_x, to_y));
    TIME("plain_aim_shot", 1, plain_aim(&plain_shot, from_x, from_y, to_x, to_y));
    require(!result ||
                (is_near(shot.vx, plain_shot.vx, 2048) && is_near(shot.vy, plain_shot.vy, 2048)),
            "aim_shot");
}

/* Makes the compiler fetch both, as for a sprite's position. */
ARC_INLINE void use(ArcS16 x, ArcS16 y)
{
    __asm__ volatile("" : : "d"(x), "d"(y));
}

ARC_INLINE void step(ArcShot *self)
{
    if (ARC_RARELY(ARC_stepShot(self)))
        result++;
    use(ARC_getShotX(self), ARC_getShotY(self));
}

ARC_INLINE void plain_step(ArcShot *self)
{
    self->y += self->vy += self->gravity;
    self->x += self->vx;
    if (ARC_RARELY(self->framesLeft && !--self->framesLeft))
        result++;
    use((ArcS16)(self->x >> 16), (ArcS16)(self->y >> 16));
}

/* The shot is reached through a pointer, as in a game's loop. */
CASE time_step(ArcShot *self)
{
    __asm__("" : "+a"(self));
    TIME("step_shot", 1, step(self));
    TIME("plain_step_shot", 1, plain_step(self));
}

void bench_shots(void)
{
    for_each_target(time_lob);
    for_each_target(time_aim);
    plain_lob(&shot, 0, 0, 300, 100);
    while (shot.framesLeft > 2)
        time_step(&shot);
}
