/* What the benchmark's cases share. Each timed stretch prints its case's name, how many bullets or
 * calls it covers, and then the timer; cycles.py divides, and keeps each case's worst. */
#ifndef BENCH_H
#define BENCH_H

#include "console.h"

enum { BULLETS = 80, FRAMES = 24 };

extern ArcSprite sprites[ARC_MAX_SPRITES];

/* Arguments come from memory, as a game's do, so that the compiler cannot work out the results. */
extern ArcS16 camera_x, camera_y, from_x, from_y, to_x, to_y;

#define TIME(name, count, statement)                                                               \
    do {                                                                                           \
        announce(name, count);                                                                     \
        start_timer();                                                                             \
        statement;                                                                                 \
        stop_timer();                                                                              \
    } while (0)

void announce(const char *name, ArcU16 count);

/* Fails the run if a case did not do the work that it claims. */
void require(ArcBool done, const char *name);

/* Where bullet `index` starts: every flight stays on the screen. */
ArcS16 start_x(ArcU16 index);
ArcS16 start_y(ArcU16 index);

/* Moves the camera, as a scrolling game does on every frame. */
void scroll(ArcU16 frame);

void bench_baselines(void);

#endif
