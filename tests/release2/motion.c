/* What needs no pool: angles, leading, throws, jumps, cursors and chasers. */
#include "game.h"

static const ArcPoint TARGETS[] = {{90, 0}, {-37, 61}, {5, -64}, {-96, -20}, {0, 0}, {400, -150}};

/* Still, slow, crossing, coming fast, and running away faster than any shot. */
static const ArcVelocity MOTIONS[] = {{0, 0, 0},
                                      {ARC_FINE(0.4), ARC_FINE(-0.3), 0},
                                      {ARC_FINE(-0.5), ARC_FINE(1.25), 0},
                                      {ARC_FINE(-2), 0, 0},
                                      {ARC_FINE(30), ARC_FINE(30), 0}};

static ArcU32 mix_velocity(ArcU32 hash, ArcBool result, const ArcVelocity *velocity)
{
    return mix_pair(mix_pair(hash, velocity->x, velocity->y), velocity->heading, !!result);
}

static APART void aim_along(ArcS32 speed)
{
    ArcVelocity velocity;
    ArcU32 hash = 0;
    for (ArcAngle angle = -1100; angle < 1100; angle = (ArcAngle)(angle + 13))
        hash = mix_velocity(hash, ARC_aimAlong(angle, speed, &velocity), &velocity);
    print_field("along", speed);
    print_point("last", velocity.x, velocity.y);
    print_hash(hash);
    print_end();
}

static void use_angles(void)
{
    static const ArcS16 OFFSETS[] = {-32767, -200, -31, -1, 0, 1, 7, 31, 199, 32767};
    for (const ArcS16 *dx = OFFSETS; dx != END(OFFSETS); dx++) {
        print_field("angles", *dx);
        for (const ArcS16 *dy = OFFSETS; dy != END(OFFSETS); dy++)
            print_number(ARC_angleTo(*dx, *dy));
        print_end();
    }
    aim_along(0);
    aim_along(ARC_FINE(0.1));
    aim_along(ARC_FINE(2.5));
    aim_along(ARC_FINE(255.9));
    aim_along(ARC_FINE(256));
    aim_along(-1);
}

static APART void lead_shots(const char *name, const ArcAim *aim)
{
    for (const ArcVelocity *motion = MOTIONS; motion != END(MOTIONS); motion++) {
        ArcU32 hash = 0;
        print_word("ahead");
        print_word(name);
        for (const ArcPoint *target = TARGETS; target != END(TARGETS); target++) {
            ArcVelocity velocity;
            ArcBool caught = ARC_aimAhead(aim, target->x, target->y, motion, &velocity);
            print_number(!!caught);
            hash = mix_velocity(hash, caught, &velocity);
        }
        print_hash(hash);
        print_end();
    }
}

/* Of a throw that was refused, only that it has no frames is promised. */
static APART ArcU32 mix_throw(ArcU32 hash, const ArcThrow *solved)
{
    if (!solved->frames)
        return mix(hash, 0);
    hash = mix_pair(mix_pair(hash, solved->velocityX, solved->velocityY), solved->dx, solved->dy);
    return mix_pair(hash, solved->gravity, solved->frames);
}

/* With no table, it leads a throw of a given time and height. */
static APART void lead_throws(const char *name, const ArcLob *lob)
{
    for (const ArcVelocity *motion = MOTIONS; motion != END(MOTIONS); motion++) {
        ArcU32 hash = 0;
        print_word("lead");
        print_word(name);
        for (const ArcPoint *target = TARGETS; target != END(TARGETS); target++) {
            ArcThrow solved;
            print_number(lob ? !!ARC_leadLob(lob, target->x, target->y, motion, &solved)
                             : !!ARC_leadThrow(target->x, target->y, motion, 35, 40, &solved));
            hash = mix_throw(hash, &solved);
        }
        print_hash(hash);
        print_end();
    }
}

static APART ArcU32 mix_jump(ArcU32 hash, const ArcJump *jump, ArcBool landed)
{
    hash = mix_pair(mix_pair(hash, jump->x, jump->y), jump->groundY, jump->lift);
    return mix_pair(hash, jump->frame, !!landed);
}

static APART ArcU32 mix_plot(ArcU32 hash, const ArcThrow *solved, ArcU16 every, ArcU16 limit)
{
    static ArcPoint dots[12];
    ArcU16 count = ARC_plotThrow(solved, 32700, -40, every, dots, limit);
    for (const ArcPoint *dot = dots; dot != dots + count; dot++)
        hash = mix_pair(hash, dot->x, dot->y);
    return mix(hash, count);
}

static APART void follow_throw(const char *name, ArcBool result, const ArcThrow *solved)
{
    static const ArcU16 SOUGHT[] = {7, 0, 300, 1, 0xFFFF, 12};
    print_field(name, !!result);
    print_field("frames", solved->frames);
    print_hash(mix_throw(0, solved));
    ArcJump jump;
    ARC_startJump(&jump, solved, 100, -32760);
    ArcU32 hash = mix_jump(0, &jump, 0);
    for (ArcU16 left = 60; left; left--)
        hash = mix_jump(hash, &jump, ARC_stepJump(&jump));
    print_point("jump", jump.x, jump.y);
    print_hash(hash);
    for (const ArcU16 *frame = SOUGHT; frame != END(SOUGHT); frame++) {
        hash = mix_jump(hash, &jump, ARC_seekJump(&jump, *frame));
        hash = mix_jump(hash, &jump, ARC_stepJump(&jump));
    }
    print_word("seek");
    print_hash(hash);
    hash = mix_plot(mix_plot(0, solved, 1, 12), solved, 5, 12);
    print_word("plot");
    print_hash(mix_plot(mix_plot(mix_plot(hash, solved, 400, 12), solved, 0, 12), solved, 3, 0));
    print_end();
}

static APART void solve(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height)
{
    ArcThrow solved;
    follow_throw("throw", ARC_solveThrow(dx, dy, frames, height, &solved), &solved);
}

static APART void solve_lobs(const ArcLob *lob, ArcBeyond beyond)
{
    ArcThrow solved;
    for (const ArcPoint *target = TARGETS; target != END(TARGETS); target++)
        follow_throw("lob", ARC_solveLob(lob, target->x, target->y, beyond, &solved), &solved);
}

static APART void follow_path(const char *name, const ArcPath *path, ArcU16 flags)
{
    ArcCursor cursor;
    print_field("cursor", flags);
    print_field(name, !!ARC_startCursor(&cursor, path, -100000L, 70000L, flags));
    ArcU32 hash = 0;
    for (ArcU16 left = 55; left; left--) {
        hash = mix(hash, !!ARC_stepCursor(&cursor));
        hash = mix_pair(hash, cursor.x, cursor.y);
        hash = mix_pair(hash, cursor.frame, ARC_getCursorHeading(&cursor));
    }
    print_point("at", cursor.x, cursor.y);
    print_hash(hash);
    print_end();
}

/* A dog follows a guard on his round. */
static APART void chase_patrol(ArcU16 radius)
{
    ArcCursor guard;
    ArcChaser dog;
    ARC_startCursor(&guard, &patrol_path, 200, 100, ARC_LOOP);
    ARC_startChase(&dog, &gun_aim, 60, 160, radius);
    ArcU32 hash = 0;
    for (ArcU16 left = 90; left; left--) {
        ARC_stepCursor(&guard);
        hash = mix(hash, !!ARC_stepChase(&dog, (ArcS16)guard.x, (ArcS16)guard.y));
        hash = mix_pair(mix_pair(hash, dog.x, dog.y), dog.fractionX, dog.fractionY);
    }
    print_field("chase", radius);
    print_point("at", dog.x, dog.y);
    print_hash(hash);
    print_end();
}

void use_motion_tables(void)
{
    print_word("retimed");
    print_point("speed", ARC_retimeSpeed(ARC_FINE(2.5)), ARC_retimeSpeed(ARC_FINE(-0.7)));
    print_field("turn", ARC_retimeSpeed(ARC_DEGREES(7)));
    print_point("gravity", ARC_retimeGravity(ARC_FINE(0.2)), ARC_retimeGravity(ARC_FINE(-3)));
    print_point("frames", ARC_retimeFrames(0), ARC_retimeFrames(1));
    print_number(ARC_retimeFrames(45));
    print_number(ARC_retimeFrames(ARC_LONGEST_LIFE));
    print_end();
    lead_shots("gun", &gun_aim);
    lead_throws("mortar", ARC_getLob(arsenal_bank, MORTAR_ID));
    solve_lobs(&mortar_lob, ARC_FALL_SHORT);
    follow_path("patrol", &patrol_path, ARC_LOOP);
    follow_path("patrol", ARC_getPath(arsenal_bank, PATROL_ID), ARC_FLIP_X | ARC_FLIP_Y);
    follow_path("snake", &snake_path, ARC_LOOP | ARC_FLIP_X);
    follow_path("hook", &hook_path, ARC_FLIP_Y);
    follow_path("coin", &coin_path, ARC_LOOP);
    chase_patrol(0);
    chase_patrol(25);
    chase_patrol(ARC_MAX_RADIUS);
}

void play_motion(void)
{
    use_angles();
    solve(120, -30, 40, 48);
    solve(-77, 51, 33, -20);
    solve(0, 0, 50, 90);
    solve(9, -4, 1, 10);
    solve(-30000, 20000, 700, 1000);
    solve(500, 500, ARC_LONGEST_THROW, ARC_LONGEST_THROW);
    solve(10, 10, 0, 10);
    solve(10, 10, ARC_LONGEST_THROW + 1, 10);
    solve(10, 10, 10, -ARC_LONGEST_THROW - 1);
    solve_lobs(ARC_getLob(arsenal_bank, MORTAR_ID), ARC_REFUSE);
    lead_throws("throw", 0);
    lead_shots("bank", ARC_getAim(arsenal_bank, GUN_ID));
    lead_shots("null", 0);
    use_motion_tables();
}
