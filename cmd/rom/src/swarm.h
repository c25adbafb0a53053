/* The dodge scene's bullets, done twice: with arcbake, and with ordinary run-time maths. */
#ifndef SWARM_H
#define SWARM_H

#include "demo.h"

#define BOLT_LIFETIME 400

typedef struct {
    const char *name;
    void (*clear)(void);
    u16 (*count)(void);
    void (*shoot)(ArcPoint from, ArcPoint to);
    void (*lob)(ArcPoint from, ArcPoint to);
    /* Steps every bullet, and writes the visible ones from entry `first`. Returns how many. */
    u16 (*fly)(s16 cameraX, u16 first);
    /* Removes the bullets that touch the box, and returns how many. */
    u16 (*takeHits)(const ArcBox *box);
} Swarm;

extern const Swarm bakedSwarm, plainSwarm;

#endif
