/* Angles, firing along them, homing and leading, each beside plain C. */
#include "plain.h"

/* A baseline's bullet: its top left corner and velocity in 16.16, and its speed in 8.8. */
typedef struct {
    ArcS32 x, velocity_x, y, velocity_y;
    ArcU16 frames_left, size, attribute, angle;
    ArcS16 speed;
} missile;

/* ROOM is the width of the circle that a missile turns on, in pixels. */
enum { LIFE = 60, ANCHOR = 8, SPREAD = 5, TURN = 8, ROOM = 82 };

KEPT missile missiles[BULLETS], *missiles_end;
KEPT ArcAngle any_angle, any_turn = TURN;
KEPT ArcS32 any_speed = ARC_FINE(2);
KEPT ArcVelocity plain_velocity;

ARC_INLINE missile *plain_fire(ArcAngle angle, ArcS32 speed, ArcS16 x, ArcS16 y)
{
    if (missiles_end == missiles + BULLETS)
        return 0;
    missile *shot = missiles_end++;
    shot->x = (ArcS32)arc_pixelCenter((ArcU16)(x - ANCHOR));
    shot->y = (ArcS32)arc_pixelCenter((ArcU16)(y - ANCHOR));
    shot->velocity_x = times_cosine(angle & ANGLE_MASK, (ArcS16)arc_shortenSpeed((ArcU32)speed));
    shot->velocity_y = times_sine(angle & ANGLE_MASK, (ArcS16)arc_shortenSpeed((ArcU32)speed));
    shot->frames_left = LIFE;
    shot->size = 0x0500;
    shot->attribute = TILE;
    return shot;
}

/* It flies straight on while a target well off its course is too close to turn onto. */
ARC_INLINE void plain_steer(missile *shot, ArcS16 dx, ArcS16 dy, ArcS16 turn)
{
    ArcS16 off = (ArcS16)(((plain_angle_to(dx, dy) - shot->angle + HALF) & ANGLE_MASK) - HALF);
    if (!off || (arc_abs(off) > QUARTER / 2 && arc_abs(dx) + arc_abs(dy) < ROOM))
        return;
    ArcS16 turned = (ArcS16)(off > turn ? turn : off < -turn ? -turn : off);
    ArcU16 angle = shot->angle = (ArcU16)(shot->angle + turned) & ANGLE_MASK;
    shot->velocity_x = times_cosine(angle, shot->speed);
    shot->velocity_y = times_sine(angle, shot->speed);
}

ARC_INLINE ArcU16 plain_home(ArcS16 target_x, ArcS16 target_y, ArcS16 turn)
{
    pen drawing = begin_drawing();
    for (missile *shot = missiles; shot != missiles_end;) {
        if (__builtin_expect(!--shot->frames_left, 0)) {
            *shot = *--missiles_end;
            continue;
        }
        plain_steer(shot, (ArcS16)(target_x - ANCHOR - (shot->x >> 16)),
                    (ArcS16)(target_y - ANCHOR - (shot->y >> 16)), turn);
        ArcS32 x = shot->x += shot->velocity_x;
        ArcS32 y = shot->y += shot->velocity_y;
        draw(&drawing, (ArcU16)(x >> 16), (ArcU16)(y >> 16), &shot->size, &shot->attribute);
        shot++;
    }
    return end_drawing(&drawing);
}

/* By the law of sines: the shot matches the target's motion across the line of sight, and must gain
 * on it along that line. */
ARC_INLINE ArcBool plain_lead(ArcS16 speed, ArcS16 dx, ArcS16 dy, const ArcVelocity *moving,
                              ArcVelocity *shot)
{
    ArcU16 angle = plain_angle_to(dx, dy);
    ArcS16 x = (ArcS16)arc_shortenSpeed((ArcU32)moving->x);
    ArcS16 y = (ArcS16)arc_shortenSpeed((ArcU32)moving->y);
    ArcS32 across = times_cosine(angle, y) - times_sine(angle, x);
    ArcS32 away = times_cosine(angle, x) + times_sine(angle, y);
    ArcBool caught = arc_absLong(across) < (ArcU32)speed << 8;
    if (caught) {
        ArcS16 ahead = arcsines[arc_divide(arc_absLong(across), (ArcU16)speed)];
        caught = away <= 0 || times_cosine((ArcU16)ahead, speed) > away;
        if (caught)
            angle = (ArcU16)(angle + (across < 0 ? -ahead : ahead)) & ANGLE_MASK;
    }
    shot->x = times_cosine(angle, speed);
    shot->y = times_sine(angle, speed);
    return caught;
}

static ArcBool is_velocity(ArcS32 x, ArcS32 y, ArcU32 tolerance)
{
    return is_near(velocity.x, x, tolerance) && is_near(velocity.y, y, tolerance);
}

CASE time_angle(void)
{
    TIME("angle_to", 1, any_angle = ARC_angleTo(to_x, to_y));
    TIME("plain_angle_to", 1, result = plain_angle_to(to_x, to_y));
    require(result == (ArcU16)any_angle, "angle_to");
    TIME("aim_along", 1, result = ARC_aimAlong(any_angle, any_speed, &velocity));
    require(result, "aim_along");
}

CASE time_firing_along(void)
{
    any_angle = ARC_angleTo(to_x, to_y);
    missiles_end = missiles;
    TIME("fire_along", 1,
         handle = ARC_fireAlong(&pool, any_angle, any_speed, from_x, from_y, LIFE, &PLAIN, user));
    TIME("plain_fire_along", 1, plain_fire(any_angle, any_speed, from_x, from_y));
    require(ARC_getVelocity(&pool, ARC_findBullet(&pool, handle), &velocity) &&
                is_velocity(missiles->velocity_x, missiles->velocity_y, ARC_FINE(1.0 / 128)),
            "fire_along");
}

CASE time_spread(void)
{
    reset();
    for (any_angle = 0; any_angle < ARC_CIRCLE; any_angle += QUARTER / 2) {
        TIME("fire_spread", SPREAD,
             result = ARC_fireSpread(&pool, any_angle, any_turn, SPREAD, any_speed, from_x, from_y,
                                     LIFE, &PLAIN, user, handles));
        require(result == SPREAD, "fire_spread");
    }
}

/* All set off up and to the left, away from a target that they turn toward on every frame. */
static void fire_missiles(const ArcLook *look)
{
    reset();
    missiles_end = missiles;
    to_x = 310;
    to_y = 210;
    for (ArcU16 i = 0; i < BULLETS; i++) {
        ArcAngle angle = (ArcAngle)(3 * QUARTER - i);
        handles[i] = ARC_fireAlong(&pool, angle, any_speed, start_x(i), start_y(i), LIFE, look, 0);
        missile *shot = plain_fire(angle, any_speed, start_x(i), start_y(i));
        shot->angle = (ArcU16)angle;
        shot->speed = (ArcS16)arc_shortenSpeed((ArcU32)any_speed);
    }
}

CASE time_homing_frame(const char *name)
{
    TIME(name, BULLETS, {
        EACH (bullet)
            ARC_home(&pool, bullet, to_x, to_y, any_turn);
        result = update();
    });
    require(result == BULLETS, name);
}

CASE time_plain_homing_frame(void)
{
    TIME("plain_homing", BULLETS, result = plain_home(to_x, to_y, any_turn));
    require(result == BULLETS, "plain_homing");
    for (ArcU16 i = 0; i < BULLETS; i++) {
        ArcPoint at = ARC_getPosition(&pool, ARC_findBullet(&pool, handles[i]));
        require(is_near(at.x, (missiles[i].x >> 16) + ANCHOR, 1) &&
                    is_near(at.y, (missiles[i].y >> 16) + ANCHOR, 1),
                "plain_homing");
    }
}

static void time_homing(const char *name, const ArcLook *look)
{
    fire_missiles(look);
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        scroll(frame);
        to_y--;
        time_homing_frame(frame ? name : "homing_first");
        time_plain_homing_frame();
    }
}

/* The gun's speed is `any_speed`. With no distance there is no direction to agree on. */
CASE time_lead(void)
{
    next_motion();
    TIME("lead", 1, result = ARC_aimAhead(&gun_aim, to_x, to_y, &motion, &velocity));
    require(result, "lead");
    TIME("plain_lead", 1,
         result = plain_lead((ArcS16)arc_shortenSpeed((ArcU32)any_speed), to_x, to_y, &motion,
                             &plain_velocity));
    require(result && (!(to_x | to_y) ||
                       is_velocity(plain_velocity.x, plain_velocity.y, ARC_FINE(1.0 / 32))),
            "plain_lead");
}

void bench_steering(void)
{
    for_each_target(time_angle);
    for_each_target(time_firing_along);
    time_spread();
    time_homing("homing", &PLAIN);
    time_homing("homing_turning", &TURNING);
    for_each_target(time_lead);
}
