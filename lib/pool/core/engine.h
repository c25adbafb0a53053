/* The parts of arcbake_sgdk.h that need no SGDK. They are here so that they can be tested alone. */
#ifndef ARC_CORE_ENGINE_H
#define ARC_CORE_ENGINE_H

#include "sprites.h"

/* A frame of a sprite engine's animation. */
typedef struct {
    ArcU16 parts;            /* how many hardware sprites it is cut into; 0 for a blank frame */
    ArcU16 offsetX, offsetY; /* of the first part, in pixels */
    ArcU16 size;             /* of that part, as the VDP has it */
    ArcU16 time;
} ArcEngineFrame;

typedef struct {
    ArcU16 width, height; /* in pixels */
    ArcU16 frameCount, loop;
    ArcEngineFrame frames[ARC_ART_PICTURES]; /* the first so many */
} ArcEngineAnimation;

/* Makes art whose frames' tiles follow each other from the index in `attribute`, and end by
 * `tileLimit`. Returns the tiles that each frame takes, or 0 for what a bullet cannot show. */
ArcU16 arc_planArt(ArcArt *art, const ArcEngineAnimation *animation, ArcBool isTurning,
                   ArcU16 attribute, ArcU16 tileLimit);

/* If no pool has a bullet, this does all that ARC_sharePools would once the engine has run, and
 * returns true. The engine's table then needs no change. */
ARC_INLINE ArcBool arc_shareNothing(const void *table, ArcPool *const *pools, ArcU16 count)
{
    for (ArcU16 i = 0; i != count; i++)
        if (!arc_isIdle(pools[i]))
            return 0;
    while (count--) { /* pools[0] must be noted last */
        ArcPool *idle = pools[count];
        idle->clock++;
        idle->firstEntry = ARC_AFTER_ENGINE;
        arc_noteUnshared(&idle->sharing, (const ArcSprite *)table);
    }
    return 1;
}

/* ARC_sharePools for a screen of that width. While an engine shows a meter in entry 0, that entry
 * must stay where it is. */
ARC_INLINE ArcU16 arc_shareScreen(void *table, ArcU16 screenWidth, ArcBool showsMeter,
                                  ArcPool *const *pools, ArcU16 count, ArcU16 flags)
{
    return ARC_sharePools(table, screenWidth / 4, pools, count,
                          showsMeter ? flags & (ArcU16)~ARC_IN_FRONT : flags);
}

#endif
