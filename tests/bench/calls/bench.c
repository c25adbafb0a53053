#include "bench.h"

ArcPool pool;
ArcSprite sprites[ARC_MAX_SPRITES];
pool_slots slots;

KEPT ArcS16 camera_x, camera_y, from_x, from_y, to_x, to_y;
KEPT ArcU16 user, result;
KEPT ArcHandle handle, handles[BULLETS];
KEPT ArcVelocity velocity, motion;
KEPT ArcBox beside[SIDES] = {
    {-100, 0, 16, 224}, {400, 0, 16, 224}, {0, -100, 320, 16}, {0, 300, 320, 16}};
KEPT ArcBox around = {0, 0, 320, 224};

static const ArcU16 TURNS[2][16] = {
    {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16},
    {17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32}};
static const ArcU16 SPIN[] = {1, 2, 3, 4};
static const ArcPictures PICTURES[] = {ARC_TURNING(TURNS[0]), ARC_ANIMATION(SPIN, 4, ARC_IN_STEP),
                                       ARC_ANIMATION(SPIN, 4, ARC_BY_AGE),
                                       ARC_TURNING_ANIMATION(TURNS, 4, ARC_BY_AGE)};

#define PICTURED(index) ARC_PICTURED_LOOK(2, 2, &PICTURES[index], 8, 8, 0, 0, 16, 16)
const ArcLook PLAIN = ARC_LOOK(2, 2, TILE, 8, 8);
const ArcLook TURNING = PICTURED(0);
const ArcLook IN_STEP = PICTURED(1);
const ArcLook BY_AGE = PICTURED(2);
const ArcLook TURNING_BY_AGE = PICTURED(3);

void announce(const char *name, ArcU16 count)
{
    say(name);
    say_number(count);
    end_line();
}

void require(ArcBool done, const char *name)
{
    if (!done) {
        say(name);
        console_crashed();
    }
}

ArcS16 start_x(ArcU16 index)
{
    return (ArcS16)(120 + index);
}

ArcS16 start_y(ArcU16 index)
{
    return (ArcS16)(80 + (index & 31));
}

void scroll(ArcU16 frame)
{
    camera_x = (ArcS16)frame;
    camera_y = (ArcS16)(frame >> 1);
}

void reset(void)
{
    scroll(0);
    ARC_initPool(&pool, &slots);
}

static ArcHandle fire_one(load kind, const ArcLook *look, ArcU16 index)
{
    ArcS16 x = start_x(index);
    ArcS16 y = start_y(index);
    if (kind == AIMED || kind == HEADED_AIMED) {
        ARC_aimAt(kind == AIMED ? &gun_aim : &bow_aim, 50, (ArcS16)(index - 32), &velocity);
        return ARC_fireAimed(&pool, &velocity, x, y, 60, look, 0);
    }
    if (kind == THROWN || kind == THROWN_HELD) {
        static const ArcVelocity TOSS = {ARC_FINE(1), ARC_FINE(-1), 0};
        ArcFall fall = {ARC_FINE(0.2), kind == THROWN ? 0 : ARC_FINE(2)};
        return ARC_fireThrown(&pool, &TOSS, &fall, x, y, 60, look, 0);
    }
    if (kind == LOBBED || kind == HEADED_LOBBED)
        return ARC_fireLob(&pool, kind == LOBBED ? &mortar_lob : &sling_lob, x, y,
                           (ArcS16)(x + 100), y, ARC_REFUSE, look, 0);
    const ArcPath *path = kind == FIX16 || kind == MIRRORED_FIX16 ? &smooth_path : &coarse_path;
    ArcBool mirrored = kind == MIRRORED_PIXEL || kind == MIRRORED_FIX16;
    return ARC_fire(&pool, kind == HEADED_PIXEL ? &arrow_path : path, x, y,
                    mirrored ? ARC_FLIP_X | ARC_FLIP_Y : 0, look, 0);
}

__attribute__((noinline)) void fill(load kind, const ArcLook *look, ArcU16 count)
{
    reset();
    for (ArcU16 i = 0; i < count; i++)
        handles[i] = fire_one(kind == MIXED ? (load)(arc_divu(i, MIXED) >> 16) : kind, look, i);
    require(ARC_countBullets(&pool) == count, "fill");
}

__attribute__((noinline)) void launch(load kind)
{
    fill(kind, &PLAIN, BULLETS);
    update();
}

void for_each_target(void (*time)(void))
{
    static const ArcS16 STEPS[] = {0,  1,  2,  3,   5,   7,   11,  15, 23,
                                   31, 47, 85, 127, 171, 213, 224, 319};
    enum { COUNT = sizeof STEPS / sizeof *STEPS };
    from_x = from_y = 0;
    for (ArcU16 signs = 0; signs < 4; signs++) {
        for (const ArcS16 *x = STEPS; x != STEPS + COUNT; x++) {
            reset();
            for (const ArcS16 *y = STEPS; y != STEPS + COUNT - 1; y++) {
                to_x = (ArcS16)(signs & 1 ? -*x : *x);
                to_y = (ArcS16)(signs & 2 ? -*y : *y);
                time();
            }
        }
    }
}

void next_motion(void)
{
    static ArcAngle angle;
    angle = (ArcAngle)((angle + 101) & (ARC_CIRCLE - 1));
    ARC_aimAlong(angle, ARC_FINE(1), &motion);
}
