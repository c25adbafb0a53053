/* What a scene is, and the art that all of them share. Nothing here needs the player. */
#ifndef SCENE_H
#define SCENE_H

#include <genesis.h>

#include "art.h"

#define GROUND_Y 200

/* The tiles of small.png, then the 2x2 pictures of large.png. */
enum {
    ART_GRENADE,
    ART_SPARK,
    ART_BOLT,
    ART_BALL,
    ART_PUFF, /* three frames */
    ART_GRASS = ART_PUFF + 3,
    ART_SOIL,
    ART_STAR,
    ART_PETAL,
    ART_NEEDLE,
    ART_DART,
    ART_SHARD,
    ART_BEAM,
    ART_BAR,
    ART_PANEL,
    ART_ARROW, /* five, from right to down */
    ART_TARGET = ART_ARROW + 5 * 4,
    ART_TURRET = ART_TARGET + 4,
    ART_MISSILE = ART_TURRET + 4, /* five, like the arrow */
    ART_SILO = ART_MISSILE + 5 * 4,
};

#define ART(tile) TILE_ATTR_FULL(PAL0, 0, 0, 0, TILE_USER_INDEX + (tile))

typedef struct {
    u16 held, pressed;
    bool idle; /* no button for a while, so the scene plays by itself */
} Pad;

typedef struct {
    const char *title, *help;
    void (*start)(void);
    void (*play)(const Pad *pad, u16 frame);
} Scene;

extern const Scene tablesScene, throwsScene, shapesScene, routesScene, chaseScene, dodgeScene,
    bossScene, platformScene;

/* The live lob of the Tables scene. */
void startMortar(void);
void playMortar(const Pad *pad, u16 frame);

/* Moves a point by the held directions, within the sky. */
void steer(const Pad *pad, s16 *x, s16 *y, s16 speed);

/* Puts a 2x2 picture on the background, by its top left tile. */
void drawPicture(u16 art, u16 column, u16 row);

void drawNumber(u16 value, u16 digits, u16 column, u16 row);

#endif
