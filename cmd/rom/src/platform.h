/* What the parts of the platform scene share. Its figures are for 60 Hz, and each goes through one
 * ARC_retime call, so that PAL takes the same seconds. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "demo.h"

/* The game's word: what a bullet is. */
enum { GRENADE, SPARK, BOLT, MISSILE, PUFF, BOOMERANG_OUT, BOOMERANG_BACK };

/* ---- platform_level.c ---- */

#define FLOOR_Y 176
#define FLOOR_LEFT 48 /* the floor between the steps, with the pit in it */
#define FLOOR_RIGHT 272

extern ArcMap map;

void startLevel(void);

/* Whether a pixel is in the top row of a one-way platform. */
bool isLedgeTop(s16 x, s16 y);

/* ---- platform_hero.c ---- */

typedef struct {
    s16 x, y;           /* the top of the ground under his feet */
    ArcVelocity motion; /* of his last step */
    s16 facing;         /* 1 or -1 */
    u16 hits;
} Hero;

#define HAND 10 /* pixels above his feet */

extern Hero hero;

void startHero(void);
void moveHero(const Pad *pad);
void hurtHero(void);

/* ---- platform_grenades.c ---- */

void startGrenades(void);
void aimAndThrow(const Pad *pad);
void bounceGrenades(void);

/* ---- platform_boomerang.c ---- */

void runBoomerang(const Pad *pad);

/* ---- platform_enemies.c ---- */

void startEnemies(void);
void moveEnemies(void);

#endif
