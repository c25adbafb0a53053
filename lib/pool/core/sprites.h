/* Sharing the sprite table with a sprite engine. */
#ifndef ARC_CORE_SPRITES_H
#define ARC_CORE_SPRITES_H

#include "frame.h"

/* Notes that a table holds only the engine's sprites. */
ARC_INLINE void arc_noteUnshared(ArcSharing *sharing, const ArcSprite *sprites)
{
    arc_lastSharing = sharing;
    sharing->table = sprites;
    sharing->first = 0;
    sharing->topY = sprites->y;
}

/* A pool's `firstEntry` when it drew nothing after the engine. The entry is found on demand. */
#define ARC_AFTER_ENGINE 0xFFFFU

ARC_INLINE ArcU16 ARC_getFirstSprite(const ArcPool *pool)
{
    return pool->firstEntry == ARC_AFTER_ENGINE ? ARC_findFreeSprite(pool->sharing.table)
                                                : pool->firstEntry;
}

#endif
