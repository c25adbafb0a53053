/* Sharing the sprite table with a sprite engine. Every walk of the links is bounded, whatever they
 * are. */
#include "sprites.h"

/* Returns the list's last entry in the high word, and the first unused entry in the low word. */
static __attribute__((noinline)) ArcU32 followAnyLinks(const ArcSprite *sprites)
{
    ArcU16 last = 0, highest = 0;
    for (ArcU16 left = ARC_MAX_SPRITES; left; left--) {
        ArcU16 link = sprites[last].link;
        if (!link || link >= ARC_MAX_SPRITES)
            break;
        highest = ARC_GREATER(highest, link);
        last = link;
    }
    return arc_joinWords(last, (ArcU16)(highest + 1));
}

/* The same. Most engines link each entry to the next, which is quicker to follow. */
static __attribute__((noinline)) ArcU32 followLinks(const ArcSprite *sprites)
{
    const ArcU8 *link = &sprites->link;
#pragma GCC unroll 4
    for (ArcU8 after = 1; after != ARC_MAX_SPRITES + 1; after++, link += sizeof *sprites)
        if (ARC_RARELY(*link != after))
            return *link ? followAnyLinks(sprites) : arc_joinWords((ArcU16)(after - 1), after);
    return followAnyLinks(sprites);
}

ArcU16 ARC_findFreeSprite(const void *table)
{
    return (ArcU16)followLinks((const ArcSprite *)table);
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
ARC_INLINE void linkPools(ArcSharing *sharing, ArcSprite *sprites, ArcSprite *enginesLast,
                          ArcU16 first, ArcU16 end, ArcBool inFront)
{
    const ArcSprite *firstBullet = inFront ? sprites : arc_entryAt(sprites, first);
    arc_entryAt(sprites, (ArcU16)(end - 1))->link = (ArcU8)(inFront ? first : 0);
    if (inFront)
        swapEntries(sprites, arc_entryAt(sprites, first));
    else
        enginesLast->link = (ArcU8)first;
    sharing->first = first;
    sharing->inFront = inFront;
    sharing->x = firstBullet->x;
    sharing->y = firstBullet->y;
    sharing->topY = sprites->y;
}

/* Takes the last frame's bullets out of the list, unless the engine has written over them since. */
static __attribute__((noinline)) void unlinkPools(const ArcSharing *sharing, ArcSprite *sprites)
{
    if (!sprites->y && sharing->topY && sharing->table == sprites) {
        sprites->link = 0; /* SPR_clear hides entry 0, and means all of them */
        return;
    }
    if (!sharing->first || sharing->first >= ARC_MAX_SPRITES)
        return;
    const ArcSprite *firstBullet =
        sharing->inFront ? sprites : arc_entryAt(sprites, sharing->first);
    if (sharing->table == sprites && (firstBullet->x != sharing->x || firstBullet->y != sharing->y))
        return;
    if (sharing->inFront)
        swapEntries(sprites, arc_entryAt(sprites, sharing->first));
    ARC_joinSprites(sprites, sharing->first, 0);
}

ArcU16 ARC_sharePools(void *table, ArcU16 entries, ArcPool *const *pools, ArcU16 count,
                      ArcU16 flags)
{
    ArcSprite *sprites = (ArcSprite *)table;
    if (!count)
        return ARC_findFreeSprite(table);
    ArcSharing *sharing = &pools[0]->sharing;
    if (ARC_RARELY(flags & ARC_PAUSE_ENGINE))
        unlinkPools(sharing, sprites);
    ArcU32 engine = followLinks(sprites);
    ArcU16 first = (ArcU16)engine;
    ArcU16 next = first;
    ArcU16 end = ARC_GREATER(first, ARC_LESSER(entries, (ArcU16)ARC_MAX_SPRITES));
    do {
        ArcPool *pool = *pools++;
        if (arc_isIdle(pool) && !(flags & ARC_PAUSE_POOLS)) {
            pool->clock++;
            pool->firstEntry = next;
            continue;
        }
        ArcU16 drawn = ARC_RARELY(flags & ARC_PAUSE_POOLS)
                           ? ARC_drawPool(pool, table, next, (ArcU16)(end - next))
                           : arc_update(pool, table, next, (ArcU16)(end - next));
        if (drawn) {
            next = (ArcU16)(next + drawn);
            arc_entryAt(table, (ArcU16)(next - 1))->link = (ArcU8)next; /* on to the next pool's */
        }
    } while (--count);
    arc_noteUnshared(sharing, sprites);
    if (next != first)
        linkPools(sharing, sprites, arc_entryAt(table, (ArcU16)(engine >> 16)), first, next,
                  flags & ARC_IN_FRONT);
    return next;
}
