/* Sharing the sprite table with a sprite engine. Every walk of the links is bounded, whatever they
 * are. */
#include "frame.h"

ArcU16 ARC_findFreeSprite(const void *table)
{
    const ArcSprite *sprites = (const ArcSprite *)table;
    ArcU16 highest = 0;
    ArcU16 link = sprites[0].link;
    for (ArcU16 left = ARC_MAX_SPRITES; left && link && link < ARC_MAX_SPRITES; left--) {
        if (link > highest)
            highest = link;
        link = sprites[link].link;
    }
    return (ArcU16)(highest + 1);
}

ArcU16 ARC_joinSprites(void *table, ArcU16 first, ArcU16 count)
{
    ArcSprite *sprites = (ArcSprite *)table;
    if (!first && !count) {
        sprites[0].y = 0;
        sprites[0].link = 0;
        return 1;
    }
    if (first) {
        ArcSprite *last = sprites;
        for (ArcU16 left = first; left && last->link && last->link < first; left--)
            last = &sprites[last->link];
        last->link = (ArcU8)(count ? first : 0);
    }
    return (ArcU16)(first + count);
}

static void swapWords(ArcU16 *one, ArcU16 *other)
{
    ArcU16 kept = *one;
    *one = *other;
    *other = kept;
}

static void swapEntries(ArcSprite *one, ArcSprite *other)
{
    ArcU8 size = one->size;
    ArcU8 link = one->link;
    swapWords(&one->y, &other->y);
    swapWords(&one->attribute, &other->attribute);
    swapWords(&one->x, &other->x);
    one->size = other->size;
    other->size = size;
    *(ArcOddByte *)&one->link = other->link;
    *(ArcOddByte *)&other->link = link;
}

/* The list begins at entry 0. So for bullets to come first, the first of them and the engine's
 * first change places, and the last of them leads to that. */
ArcU16 ARC_sharePools(void *table, ArcU16 entries, ArcPool *const *pools, ArcU16 count,
                      ArcU16 flags)
{
    ArcSprite *sprites = (ArcSprite *)table;
    if (!count)
        return ARC_findFreeSprite(table);
    ArcPool *leader = *pools;
    if (!(flags & ARC_PAUSE_ENGINE) || !leader->engineEntries) {
        leader->engineEntries = ARC_findFreeSprite(table);
    } else {
        if (leader->wentInFront)
            swapEntries(sprites, sprites + leader->engineEntries);
        ARC_joinSprites(table, leader->engineEntries, 0);
    }
    ArcU16 first = leader->engineEntries;
    ArcU16 next = first;
    for (; count; count--, pools++) {
        ArcU16 room = next < entries ? (ArcU16)(entries - next) : 0;
        ArcU16 drawn = flags & ARC_PAUSE_POOLS ? ARC_drawPool(*pools, table, next, room)
                                               : ARC_updatePool(*pools, table, next, room);
        if (drawn && next != first)
            sprites[(ArcU16)(next - 1)].link = (ArcU8)next;
        next = (ArcU16)(next + drawn);
    }
    leader->wentInFront = (flags & ARC_IN_FRONT) && next != first;
    if (leader->wentInFront) {
        sprites[(ArcU16)(next - 1)].link = (ArcU8)first;
        swapEntries(sprites, sprites + first);
    } else if (next != first) {
        ARC_joinSprites(table, first, 1);
    }
    return next;
}
