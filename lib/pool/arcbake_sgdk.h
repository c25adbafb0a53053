/* arcbake player: the optional adapter for SGDK 2.11 and later, and the only file that knows it.
 * Include this in place of arcbake.h. MIT licence. */
#ifndef ARCBAKE_SGDK_H
#define ARCBAKE_SGDK_H

#include <genesis.h>

#include "arcbake.h"

/* SGDK_VERSION is a fraction, which #if cannot compare. As (int)2.11e2 it is a whole constant. */
#ifdef __cplusplus
#define ARC_STATIC_ASSERT static_assert
#else
#define ARC_STATIC_ASSERT __extension__ _Static_assert
#endif
#define ARC_CHECK_SGDK_NUMBER(version)                                                             \
    ARC_STATIC_ASSERT((int)version##e2 >= 211,                                                     \
                      "arcbake_sgdk.h needs SGDK 2.11 or later, and this genesis.h says " #version \
                      ". Update SGDK, or include arcbake.h and send the sprite table yourself.")
#define ARC_CHECK_SGDK(version) ARC_CHECK_SGDK_NUMBER(version)
ARC_CHECK_SGDK(SGDK_VERSION);

#if LEGACY_SPRITE_ENGINE
#error                                                                                             \
    "arcbake_sgdk.h cannot share the sprite table with LEGACY_SPRITE_ENGINE, which allocates its entries. Turn that off in SGDK's config.h, or include arcbake.h and give ARC_updatePool a range of entries that you have reserved."
#endif

/* Makes a look of one animation of a rescomp SPRITE, and loads its tiles at the index in
 * `attribute`, which is as from TILE_ATTR_FULL. It plays as the sprite engine would, from when a
 * bullet gets it. Its anchor is its middle, and all of it hits. Returns how many tiles it used.
 *
 * It loads nothing and returns 0 if there is no such animation, if rescomp has trimmed or cut up
 * the frames, if the sprite is over 4 tiles either way, or if it needs more than ARC_ART_PICTURES
 * pictures. Frames that last 4, 4 and 8 updates need four pictures. */
static inline u16 ARC_loadAnimated(ArcArt *art, const SpriteDefinition *sprite, u16 animation,
                                   u16 attribute);

/* The same for a picture that turns. The animation's frames point clockwise from the right: 8, 16
 * or 32 of them all the way round, or 3, 5 or 9 as far as down, which it flips for the rest. */
static inline u16 ARC_loadTurning(ArcArt *art, const SpriteDefinition *sprite, u16 animation,
                                  u16 attribute);

/* Takes the place of SPR_update(): runs the engine and each pool, and queues the table. `flags` are
 * those of ARC_sharePools. */
static inline void ARC_updateAllSprites(ArcPool *const *pools, u16 count, u16 flags)
{
    if (!(flags & ARC_PAUSE_ENGINE))
        SPR_update();
    if (!(flags & ARC_PAUSED) && arc_shareNothing(vdpSpriteCache, pools, count))
        return;
    u16 entries = arc_shareScreen(vdpSpriteCache, VDP_getScreenWidth(), SYS_getShowFrameLoad(),
                                  pools, count, flags);
    VDP_updateSprites(entries, DMA_QUEUE);
}

/* The same for one pool. */
static inline void ARC_updateSprites(ArcPool *pool, u16 flags)
{
    ARC_updateAllSprites(&pool, 1, flags);
}

/* The rest of this file is private. */

static inline void arc_describeFrame(ArcEngineFrame *to, const AnimationFrame *from)
{
    to->parts = from->numSprite < 0 ? 1 : from->numSprite; /* negative means one whole sprite */
    to->time = from->timer;
    if (to->parts) {
        to->offsetX = from->frameVDPSprites->offsetX;
        to->offsetY = from->frameVDPSprites->offsetY;
        to->size = from->frameVDPSprites->size;
    }
}

static inline u16 arc_loadArt(ArcArt *art, const SpriteDefinition *sprite, u16 index, u16 attribute,
                              bool isTurning)
{
    if (!sprite || index >= sprite->numAnimation)
        return 0;
    const Animation *animation = sprite->animations[index];
    ArcEngineAnimation described;
    described.width = sprite->w;
    described.height = sprite->h;
    described.frameCount = animation->numFrame;
    described.loop = animation->loop;
    for (u16 i = 0; i < animation->numFrame && i < ARC_ART_PICTURES; i++)
        arc_describeFrame(&described.frames[i], animation->frames[i]);
    u16 each = arc_planArt(art, &described, isTurning, attribute, TILE_MAX_NUM);
    u16 tiles = 0;
    for (u16 i = 0; each && i < animation->numFrame; i++, tiles += each) {
        u16 tile = (attribute & TILE_INDEX_MASK) + tiles;
        if (!described.frames[i].parts) /* rescomp gives a blank frame no tiles */
            VDP_fillTileData(0, tile, each, TRUE);
        else if (!VDP_loadTileSet(animation->frames[i]->tileset, tile, DMA))
            return 0;
    }
    return tiles;
}

static inline u16 ARC_loadAnimated(ArcArt *art, const SpriteDefinition *sprite, u16 animation,
                                   u16 attribute)
{
    return arc_loadArt(art, sprite, animation, attribute, FALSE);
}

static inline u16 ARC_loadTurning(ArcArt *art, const SpriteDefinition *sprite, u16 animation,
                                  u16 attribute)
{
    return arc_loadArt(art, sprite, animation, attribute, TRUE);
}

#endif
