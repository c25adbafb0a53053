/* The dodge scene's bullets, done twice: with arcbake, and with ordinary run-time maths. */
#ifndef SWARM_H
#define SWARM_H

#include "demo.h"

/* A shell has one of these reaches, as in data/dodge.csv. */
#define REACHES 9
#define FIRST_REACH (-184)
#define REACH_STEP 48

typedef struct {
    const char *name;
    void (*clear)(s16 cameraX);
    u16 (*count)(void);
    void (*shoot)(ArcPoint from, ArcPoint to);
    void (*lob)(ArcPoint from, u16 reach);
    /* Steps every bullet, unless the game is paused, and queues those on the screen after the
     * engine's sprites. Returns how many sprites there are in all. Bullets that touch `body` go,
     * and are added to `hits`. */
    u16 (*fly)(s16 cameraX, const ArcBox *body, bool isPaused, u16 *hits);
} Swarm;

extern const Swarm bakedSwarm, plainSwarm;

#endif
