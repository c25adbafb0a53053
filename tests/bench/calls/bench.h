/* What the cases share. Each timed stretch prints its case's name, how many bullets or calls it
 * covers, and then the timer; measure.py divides. */
#ifndef BENCH_H
#define BENCH_H

#include "console.h"

#include "calls_shots.h"
#include "calls_shots_ids.h"
#include "calls_turning.h"

/* Visible to the linker, so that the compiler must really store and load it. */
#define KEPT __attribute__((used))

/* A function of its own, so that a case's code does not depend on its neighbours. */
#define CASE static __attribute__((noinline)) void

#define TIME(name, count, ...)                                                                     \
    do {                                                                                           \
        announce(name, count);                                                                     \
        start_timer();                                                                             \
        __VA_ARGS__;                                                                               \
        stop_timer();                                                                              \
    } while (0)

#define EACH(bullet) for (ArcBullet * (bullet) = 0; ((bullet) = ARC_nextBullet(&pool, bullet));)

enum { BULLETS = 64, SLOTS = 80, FRAMES = 24, TILE = 0x8123 };

/* What a pool is filled with. The last three have 16 headings. */
typedef enum {
    PIXEL,
    FIX16,
    MIRRORED_PIXEL,
    MIRRORED_FIX16,
    AIMED,
    LOBBED,
    MIXED, /* all of the above, in turn */
    THROWN,
    THROWN_HELD, /* to a top speed, which it reaches */
    HEADED_PIXEL,
    HEADED_AIMED,
    HEADED_LOBBED
} load;

typedef ARC_SLOTS(SLOTS) pool_slots;

extern ArcPool pool;
extern pool_slots slots;
extern ArcSprite sprites[ARC_MAX_SPRITES];
extern const ArcU8 calls_shots_bank[];
extern const ArcLook PLAIN, TURNING, IN_STEP, BY_AGE, TURNING_BY_AGE;

/* Arguments and results are in memory, so that the compiler can neither work out nor drop them. */
extern ArcS16 camera_x, camera_y, from_x, from_y, to_x, to_y;
extern ArcU16 user, result;
extern ArcHandle handle, handles[BULLETS];
extern ArcVelocity velocity, motion;

/* Boxes on every side of the bullets, so that each axis in turn is the one that misses; and a box
 * that holds them all. */
enum { SIDES = 4 };
extern ArcBox beside[SIDES], around;

void announce(const char *name, ArcU16 count);

/* Fails the run if a case did not do the work that it claims. */
void require(ArcBool done, const char *name);

/* Where bullet `index` starts: every flight stays on the screen. */
ArcS16 start_x(ArcU16 index);
ArcS16 start_y(ArcU16 index);

/* Moves the camera, as a scrolling game does on every frame. */
void scroll(ArcU16 frame);

/* Makes the pool anew, with the camera on 0,0. */
void reset(void);

/* The same, then fires `count` bullets and keeps their handles. */
void fill(load kind, const ArcLook *look, ArcU16 count);

/* Fills it with BULLETS plain ones, and takes them off frame 0. */
void launch(load kind);

/* Calls `time` with to_x and to_y at every sign and slope, from no distance to the screen's edge.
 */
void for_each_target(void (*time)(void));

/* Turns `motion`, a target's velocity of a pixel a frame, to another direction. */
void next_motion(void);

/* Flies what is in the pool, of which `seen` must be drawn on every frame. */
void time_frames(const char *name, ArcU16 divisor, ArcU16 seen);

ARC_INLINE ArcU16 update(void)
{
    ARC_setCamera(&pool, camera_x, camera_y);
    return ARC_updatePool(&pool, sprites, 0, ARC_MAX_SPRITES);
}

void bench_flight(void);
void bench_baselines(void);
void bench_firing(void);
void bench_bullets(void);
void bench_hits(void);
void bench_walls(void);
void bench_followers(void);
void bench_steering(void);
void bench_throws(void);
void bench_shots(void);
void bench_volleys(void);
void bench_bursts(void);
void bench_setup(void);
void bench_batch(void);

#endif
