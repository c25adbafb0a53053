/* Solving, following and plotting throws, beside plain C that is good for a screen's distances. */
#include "plain.h"

enum { DOTS = 12 };

/* A baseline's jump, in 16.16. */
typedef struct {
    ArcS32 x, velocity_x, y, velocity_y, gravity, ground, ground_velocity;
    ArcU16 frames_left;
    ArcS16 lift, target_x, target_y;
} leap;

KEPT ArcThrow solved, plain_solved;
KEPT ArcJump jump;
KEPT leap plain_jump;
KEPT ArcPoint dots[DOTS], plain_dots[DOTS];
KEPT ArcU16 any_frames = 48, any_frame = 29, every = 4;
KEPT ArcS16 any_height = 40;

/* A division each: velocities to a 256th of a pixel, and gravity to a 4096th. */
ARC_INLINE ArcBool plain_solve(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height, ArcThrow *out)
{
    if (!frames)
        return 0;
    ArcS16 gravity = divide_signed(height * (ArcS32)32768, (ArcS16)arc_mulu(frames, frames));
    out->velocityX = divide_signed(dx * (ArcS32)256, (ArcS16)frames) * (ArcS32)256;
    out->velocityY = divide_signed(dy * (ArcS32)256, (ArcS16)frames) * (ArcS32)256 -
                     arc_muls(gravity, (ArcS16)((frames + 1) << 3));
    out->gravity = gravity * (ArcS32)16;
    out->frames = frames;
    out->dx = dx;
    out->dy = dy;
    return 1;
}

/* From 0,0. */
static leap plain_start(const ArcThrow *arc)
{
    return (leap){.x = 0x8000,
                  .y = 0x8000,
                  .ground = 0x8000,
                  .velocity_x = arc->velocityX,
                  .velocity_y = arc->velocityY,
                  .gravity = arc->gravity,
                  .ground_velocity =
                      divide_signed(arc->dy * (ArcS32)256, (ArcS16)arc->frames) * (ArcS32)256,
                  .frames_left = arc->frames,
                  .target_x = arc->dx,
                  .target_y = arc->dy};
}

ARC_INLINE ArcBool plain_step(leap *self)
{
    if (__builtin_expect(self->frames_left <= 1, 0)) {
        self->x = self->target_x * (ArcS32)65536;
        self->y = self->ground = self->target_y * (ArcS32)65536;
        self->lift = 0;
        return 1;
    }
    self->frames_left--;
    self->x += self->velocity_x;
    ArcS32 y = self->y += self->velocity_y += self->gravity;
    ArcS32 ground = self->ground += self->ground_velocity;
    self->lift = (ArcS16)((ground >> 16) - (y >> 16));
    return 0;
}

ARC_INLINE ArcU32 times(ArcS32 value, ArcU16 count)
{
    return (arc_mulu((ArcU16)(value >> 16), count) << 16) + arc_mulu((ArcU16)value, count);
}

/* Steps of `stride` frames at once. */
ARC_INLINE ArcU16 plain_plot(const ArcThrow *arc, ArcS16 start_x, ArcS16 start_y, ArcU16 stride,
                             ArcPoint *out, ArcU16 limit)
{
    ArcU16 count = ARC_LESSER(arc_divide(arc->frames, stride), limit);
    ArcU16 squared = (ArcU16)arc_mulu(stride, stride);
    ArcU32 x = arc_pixelCenter((ArcU16)start_x);
    ArcU32 y = arc_pixelCenter((ArcU16)start_y);
    ArcU32 step_x = times(arc->velocityX, stride);
    ArcU32 bend = times(arc->gravity, squared);
    ArcU32 step_y = times(arc->velocityY + (arc->gravity >> 1), stride) + (bend >> 1);
    for (ArcPoint *dot = out; dot != out + count; dot++) {
        dot->x = (ArcS16)((x += step_x) >> 16);
        dot->y = (ArcS16)((y += step_y) >> 16);
        step_y += bend;
    }
    return count;
}

/* Each side plots its own throw, so the dots check both steps. */
CASE time_solve_and_plot(void)
{
    TIME("solve_throw", 1, result = ARC_solveThrow(to_x, to_y, any_frames, any_height, &solved));
    require(result, "solve_throw");
    TIME("plain_solve_throw", 1,
         result = plain_solve(to_x, to_y, any_frames, any_height, &plain_solved));
    require(result, "plain_solve_throw");
    TIME("plot", 1, result = ARC_plotThrow(&solved, from_x, from_y, every, dots, DOTS));
    require(result == DOTS, "plot");
    TIME("plain_plot", 1,
         result = plain_plot(&plain_solved, from_x, from_y, every, plain_dots, DOTS));
    require(result == DOTS, "plain_plot");
    for (ArcU16 i = 0; i < DOTS; i++)
        require(is_near(dots[i].x, plain_dots[i].x, 1) && is_near(dots[i].y, plain_dots[i].y, 1),
                "plain_plot");
}

CASE time_step(ArcBool last)
{
    TIME(last ? "step_jump_last" : "step_jump", 1, result = ARC_stepJump(&jump));
    require(result == last, "step_jump");
    TIME(last ? "plain_step_jump_last" : "plain_step_jump", 1, result = plain_step(&plain_jump));
    require(result == last && is_near(jump.x, plain_jump.x >> 16, 1) &&
                is_near(jump.y, plain_jump.y >> 16, 1) && is_near(jump.lift, plain_jump.lift, 1),
            "plain_step_jump");
}

static void time_steps(void)
{
    ARC_solveThrow(-171, 85, any_frames, any_height, &solved);
    ARC_startJump(&jump, &solved, 0, 0);
    plain_jump = plain_start(&solved);
    for (ArcU16 frame = 1; frame <= any_frames; frame++)
        time_step(frame == any_frames);
}

CASE time_lob_and_jump(void)
{
    TIME("solve_lob", 1, result = ARC_solveLob(&mortar_lob, to_x, to_y, ARC_REFUSE, &solved));
    require(result, "solve_lob");
    TIME("fire_solved", 1, handle = ARC_fireSolved(&pool, &solved, from_x, from_y, &PLAIN, user));
    require(ARC_cancel(&pool, handle), "fire_solved");
    TIME("start_jump", 1, ARC_startJump(&jump, &solved, from_x, from_y));
    TIME("seek_jump", 1, result = ARC_seekJump(&jump, any_frame));
    require(jump.frame == ARC_LESSER(any_frame, solved.frames), "seek_jump");
}

ARC_INLINE ArcS16 foresee(ArcS16 now, ArcS32 speed, ArcU16 frames)
{
    return (ArcS16)(now + (arc_muls((ArcS16)arc_shortenSpeed((ArcU32)speed), (ArcS16)frames) >> 8));
}

CASE time_lead_throw(void)
{
    next_motion();
    TIME("lead_throw", 1,
         result = ARC_leadThrow(to_x, to_y, &motion, any_frames, any_height, &solved));
    require(result, "lead_throw");
    TIME("plain_lead_throw", 1,
         result =
             plain_solve(foresee(to_x, motion.x, any_frames), foresee(to_y, motion.y, any_frames),
                         any_frames, any_height, &plain_solved));
    require(result && is_near(solved.dx, plain_solved.dx, 1) &&
                is_near(solved.dy, plain_solved.dy, 1),
            "plain_lead_throw");
}

/* A target that walks, from half the distance so that it stays within the reach. */
CASE time_lead_lob(void)
{
    next_motion();
    motion.y = 0;
    to_x >>= 1;
    to_y >>= 1;
    TIME("lead_lob", 1, result = ARC_leadLob(&mortar_lob, to_x, to_y, &motion, &solved));
    require(result, "lead_lob");
}

void bench_throws(void)
{
    for_each_target(time_solve_and_plot);
    time_steps();
    for_each_target(time_lob_and_jump);
    for_each_target(time_lead_throw);
    for_each_target(time_lead_lob);
}
