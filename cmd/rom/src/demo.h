/* What the scenes that use the player share. */
#ifndef DEMO_H
#define DEMO_H

#include "arcbake/arcbake_sgdk.h"
#include "scene.h"
#include "shots.h"
#include "shots_ids.h"

/* Five pictures, from pointing right to pointing down, serve for 16 headings. */
#define ART_TURN(first, picture, flipV, flipH)                                                     \
    TILE_ATTR_FULL(PAL0, 0, flipV, flipH, TILE_USER_INDEX + (first) + 4 * (picture))
#define ART_TURNS(first)                                                                           \
    {                                                                                              \
        ART_TURN(first, 0, 0, 0), ART_TURN(first, 1, 0, 0), ART_TURN(first, 2, 0, 0),              \
            ART_TURN(first, 3, 0, 0), ART_TURN(first, 4, 0, 0), ART_TURN(first, 3, 0, 1),          \
            ART_TURN(first, 2, 0, 1), ART_TURN(first, 1, 0, 1), ART_TURN(first, 0, 0, 1),          \
            ART_TURN(first, 1, 1, 1), ART_TURN(first, 2, 1, 1), ART_TURN(first, 3, 1, 1),          \
            ART_TURN(first, 4, 1, 0), ART_TURN(first, 3, 1, 0), ART_TURN(first, 2, 1, 0),          \
            ART_TURN(first, 1, 1, 0)                                                               \
    }

#define SLOTS 80

extern ArcPool pool;
extern const ArcLook puff; /* fades, and never hits */

/* How many frames of this scene have missed their vertical blank. */
extern u16 lateFrames;

#endif
