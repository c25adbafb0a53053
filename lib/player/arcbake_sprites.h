/* arcbake player: the hardware sprite table, and sharing it with a sprite engine. */
#ifndef ARCBAKE_SPRITES_H
#define ARCBAKE_SPRITES_H

#include "arcbake_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ARC_MAX_SPRITES 80

/* An entry, laid out as SGDK's VDPSprite. Calls take a table as void *, so either type will do. */
typedef struct __attribute__((may_alias)) {
    ArcU16 y;
    ArcU8 size, link;
    ArcU16 attribute;
    ArcU16 x;
} ArcSprite;

/* The first entry after all those that are linked from entry 0: where a pool may begin once
 * SPR_update() has run. */
ArcU16 ARC_findFreeSprite(const void *table);

/* Links `count` entries, written at `first`, to the end of the list before them. Returns how many
 * entries to send to the VDP: first + count, or 1 for a table with nothing in it, whose entry 0 it
 * hides. */
ArcU16 ARC_joinSprites(void *table, ArcU16 first, ArcU16 count);

#ifdef __cplusplus
}
#endif
#endif
