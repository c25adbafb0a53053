/* A game that follows the manual of arcbake 1.2, and uses each name of the player that it shows.
 * trace.txt is what it printed with that release. It prints only what the manual promises, so a set
 * of bullets is summed, whatever its order. */
#ifndef GAME_H
#define GAME_H

#include "console.h"
#include "shots.h"
#include "shots_ids.h"

extern const unsigned char shots_bank[];
extern ArcPool pool;
extern ArcSprite sprites[80];
extern const ArcLook ball;

/* Prints a line with a name and some numbers. */
#define SHOW(name, ...)                                                                            \
    do {                                                                                           \
        const ArcS32 numbers[] = {__VA_ARGS__};                                                    \
        show(name, numbers, sizeof numbers / sizeof *numbers);                                     \
    } while (0)
void show(const char *name, const ArcS32 *numbers, ArcU16 count);

void start_scene(void);
ArcU16 update(void);
ArcS32 sum_sprites(ArcU16 count);

/* Updates the pool until it is empty, and prints the frames, the endings and what was drawn. */
void fly(const char *name);

void play_tables(void);
void play_pool(void);
void play_motion(void);

#endif
