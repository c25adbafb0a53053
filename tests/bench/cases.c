/* The player's cases. A pool's figure is the whole frame's call, camera included, divided by the
 * bullets. A single call is timed inline, with its arguments and its result in memory. */
#include "bench.h"

#include "bench_shots.h"
#include "bench_shots_ids.h"

extern const ArcU8 bench_bank[];

ArcSprite sprites[ARC_MAX_SPRITES];
ArcS16 camera_x, camera_y, from_x, from_y, to_x, to_y;

static ArcPool pool;
static ARC_SLOTS(BULLETS) slots;
static const ArcLook LOOK = ARC_LOOK(2, 2, 0x8123, 8, 8);

/* Visible to the linker, so that the compiler must really store and load them. */
#define KEPT __attribute__((used))
KEPT ArcHandle handle;
KEPT ArcVelocity velocity;
KEPT ArcChaser chaser;
KEPT ArcBool arrived;
KEPT ArcU16 user, any_flip;
KEPT const ArcPath *any_path;
KEPT ArcLook any_look = ARC_LOOK(2, 2, 0x8123, 8, 8);
KEPT ArcCursor cursors[BULLETS];

typedef enum { PIXEL, FIX16, MIRRORED_PIXEL, MIRRORED_FIX16, AIMED, LOBBED, MIXED } load;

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

ARC_INLINE ArcU16 update(void)
{
    ARC_setCamera(&pool, camera_x, camera_y);
    return ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
}

static __attribute__((noinline)) void fire_one(load kind, ArcU16 index)
{
    ArcS16 x = start_x(index);
    ArcS16 y = start_y(index);
    if (kind == AIMED) {
        ARC_aimAt(&gun_aim, 50, (ArcS16)(index - 40), &velocity);
        ARC_fireAimed(&pool, &velocity, x, y, 60, &LOOK, 0);
    } else if (kind == LOBBED) {
        ARC_fireLob(&pool, &mortar_lob, x, y, (ArcS16)(x + 100), y, ARC_REFUSE, &LOOK, 0);
    } else {
        ARC_fire(&pool, kind & 1 ? &smooth_path : &coarse_path, x, y,
                 kind >= MIRRORED_PIXEL ? ARC_FLIP_X | ARC_FLIP_Y : 0, &LOOK, 0);
    }
}

static void fill(load kind, ArcU16 count)
{
    ARC_clearPool(&pool);
    for (ArcU16 i = 0; i < count; i++)
        fire_one(kind == MIXED ? (load)(arc_divideWithRest(i, MIXED) >> 16) : kind, i);
}

static __attribute__((noinline)) void time_pool(const char *name, load kind, ArcU16 count,
                                                ArcU16 divisor)
{
    fill(kind, count);
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        ArcU16 drawn;
        scroll(frame);
        TIME(name, divisor, drawn = update());
        require(drawn == count, name);
    }
}

/* Boxes on every side of the swarm, so that each axis in turn is the one that misses. */
static __attribute__((noinline)) void time_hits(const char *name, load kind)
{
    static const ArcBox BOXES[] = {
        {-100, 0, 16, 224}, {400, 0, 16, 224}, {0, -100, 320, 16}, {0, 300, 320, 16}};
    fill(kind, BULLETS);
    update();
    for (const ArcBox *box = BOXES; box != BOXES + 4; box++) {
        ArcBullet *hits[4];
        ArcU16 count;
        TIME(name, BULLETS, count = ARC_findHits(&pool, box, hits, 4));
        require(count == 0 && ARC_countBullets(&pool) == BULLETS, name);
    }
}

/* The two updates in which 80 bullets land, are reported and leave. */
static __attribute__((noinline)) void time_landing(void)
{
    fill(PIXEL, BULLETS);
    for (ArcU16 frame = 1; frame < COARSE_FRAMES; frame++)
        update();
    ArcU16 landed = 0;
    TIME("land", BULLETS, {
        update();
        while (ARC_nextLanded(&pool))
            landed++;
        update();
    });
    require(landed == BULLETS && !ARC_countBullets(&pool), "land");
}

static __attribute__((noinline)) void time_firing(void)
{
    any_path = ARC_getPath(bench_bank, SMOOTH_ID);
    ARC_clearPool(&pool);
    for (ArcU16 i = 0; i < 8; i++) {
        from_x = start_x(i);
        from_y = start_y(i);
        any_flip = i & 1;
        TIME("fire", 1, handle = ARC_fire(&pool, &smooth_path, from_x, from_y, 0, &LOOK, user));
        TIME("fire", 1, handle = ARC_fire(&pool, &coarse_path, from_x, from_y, 0, &LOOK, user));
        TIME("fire_mirrored", 1,
             handle = ARC_fire(&pool, &smooth_path, from_x, from_y, ARC_FLIP_X, &LOOK, user));
        TIME("fire_any", 1,
             handle = ARC_fire(&pool, any_path, from_x, from_y, any_flip, &any_look, user));
        TIME("fire_aimed", 1,
             handle = ARC_fireAimed(&pool, &velocity, from_x, from_y, 60, &LOOK, user));
    }
    require(ARC_countBullets(&pool) == 40, "fire");
}

static __attribute__((noinline)) void time_cursor(const char *name, const ArcPath *path)
{
    for (ArcU16 i = 0; i < BULLETS; i++)
        ARC_startCursor(&cursors[i], path, start_x(i), start_y(i), 0);
    for (ArcU16 frame = 0; frame < FRAMES; frame++) {
        TIME(name, BULLETS,
             for (ArcCursor *cursor = cursors; cursor != cursors + BULLETS; cursor++) arrived =
                 ARC_stepCursor(cursor));
    }
    require(cursors[0].x == start_x(0) + FRAMES, name);
}

static __attribute__((noinline)) void time_aim(void)
{
    TIME("aim", 1, ARC_aimAt(&gun_aim, to_x, to_y, &velocity));
}

static __attribute__((noinline)) void time_lob(void)
{
    TIME("lob", 1,
         handle =
             ARC_fireLob(&pool, &mortar_lob, from_x, from_y, to_x, to_y, ARC_REFUSE, &LOOK, user));
    require(ARC_cancel(&pool, handle), "lob");
}

static __attribute__((noinline)) void time_lob_beyond_reach(void)
{
    TIME("lob_beyond", 1,
         handle = ARC_fireLob(&pool, &mortar_lob, from_x, from_y, to_x, to_y, ARC_FALL_SHORT, &LOOK,
                              user));
    require(ARC_cancel(&pool, handle), "lob_beyond");
}

static __attribute__((noinline)) void time_chase(const char *name, ArcU16 radius)
{
    ARC_startChase(&chaser, &gun_aim, 0, 0, radius);
    TIME(name, 1, arrived = ARC_stepChase(&chaser, to_x, to_y));
}

/* Every sign and slope, from no distance to the edge of the screen. */
static void time_directions(void)
{
    static const ArcS16 STEPS[] = {0,  1,  2,  3,   5,   7,   11,  15, 23,
                                   31, 47, 85, 127, 171, 213, 224, 319};
    enum { COUNT = sizeof STEPS / sizeof *STEPS };
    ARC_clearPool(&pool);
    from_x = from_y = 0;
    for (ArcU16 signs = 0; signs < 4; signs++) {
        for (const ArcS16 *x = STEPS; x != STEPS + COUNT; x++) {
            for (const ArcS16 *y = STEPS; y != STEPS + COUNT - 1; y++) {
                to_x = (ArcS16)(signs & 1 ? -*x : *x);
                to_y = (ArcS16)(signs & 2 ? -*y : *y);
                time_aim();
                time_lob();
                time_chase("chase", 0);
                time_chase("chase_radius", 32);
                to_x = (ArcS16)(to_x < 0 ? to_x - 321 : to_x + 321);
                time_lob_beyond_reach();
            }
        }
    }
}

int main(void)
{
    ARC_initPool(&pool, &slots);
    TIME("timer", 1, (void)0);
    time_pool("pool_fix16", FIX16, BULLETS, BULLETS);
    time_pool("pool_pixel", PIXEL, BULLETS, BULLETS);
    time_pool("pool_fix16_mirrored", MIRRORED_FIX16, BULLETS, BULLETS);
    time_pool("pool_pixel_mirrored", MIRRORED_PIXEL, BULLETS, BULLETS);
    time_pool("pool_fix16_8_of_80", FIX16, 8, 1);
    time_pool("pool_pixel_8_of_80", PIXEL, 8, 1);
    time_pool("pool_live", LOBBED, BULLETS, BULLETS);
    time_pool("pool_aimed", AIMED, BULLETS, BULLETS);
    time_pool("pool_mixed", MIXED, BULLETS, BULLETS);
    bench_baselines();
    time_firing();
    time_landing();
    time_cursor("cursor_fix16", &smooth_path);
    time_cursor("cursor_pixel", &coarse_path);
    time_cursor("cursor_fix32", &wide_path);
    time_directions();
    for (ArcU16 kind = PIXEL; kind <= MIXED; kind++)
        time_hits("hit", (load)kind);
    return finish();
}
