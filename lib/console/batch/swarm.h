/* The swarm: straight bullets that live in their own sprite entries, which is the quickest way to
 * fly them. A batch may have one. A bullet that leaves the view is gone for good, with no event.
 * The hero's shots can join it too: see darts.h.
 *
 *     static ArcSwarmSlot slots[96];
 *     ARC_initSwarm(&swarm, &batch, slots, cameraX, cameraY);
 *     ARC_addToSwarm(&swarm, x, y, vx, vy, attribute);
 *
 *     ARC_beginBatch(&batch, cameraX, cameraY);
 *     ARC_watchArea(&batch, heroX, heroY, 8, 8);
 *     for (short i = ARC_stepSwarm(&batch, &swarm, events); i--;)
 *         ARC_removeFromSwarm(&swarm, events[i].bullet);
 *     VDP_updateSprites(ARC_endSwarmBatch(&batch, &swarm), DMA_QUEUE);
 *     ARC_sendSwarm(&swarm); */
#ifndef ARCBAKE_BATCH_SWARM_H
#define ARCBAKE_BATCH_SWARM_H

#include "rings.h"
#include "swarm_frame.h"

/* Sets up an empty swarm in an array of ArcSwarmSlot, after ARC_initBatch, with the camera of its
 * first frame. A slot takes 20 bytes. A bullet keeps its slot for a few frames after it has
 * gone, so allow a few more than you show. New bullets are one tile until `swarm.size` is changed.
 */
#define ARC_initSwarm(swarm, batch, slots, cameraX, cameraY)                                       \
    arc_initSwarm(swarm, batch, slots, ARC_SWARM_LENGTH(slots, ArcSwarmSlot), cameraX, cameraY)

/* This compiles only for an array of that type, and not for a pointer, which has no length. */
#define ARC_SWARM_LENGTH(array, type)                                                              \
    __extension__({                                                                                \
        enum { arcLength = sizeof(__typeof__(array)) / sizeof(type) };                             \
        __attribute__((unused)) char                                                               \
            arcIsArrayOfType[arcLength && __builtin_classify_type((array) - (type *)0) ? 1 : -1];  \
        (unsigned long)arcLength;                                                                  \
    })

ARC_BATCH_INLINE void arc_initSwarm(ArcSwarm *swarm, const ArcBatch *batch, ArcSwarmSlot *slots,
                                    unsigned long count, short cameraX, short cameraY)
{
    ARC_BATCH_HOLD(swarm);
    unsigned short hidden = (unsigned short)(batch->inset - 1); /* x = 0 would hide others */
    short capacity = (short)(count < ARC_SWARM_MOST ? count : ARC_SWARM_MOST);
    swarm->sent = swarm->entries = (ArcBatchSprite *)slots;
    swarm->newest = swarm->falling = swarm->end = swarm->dartsEnd = swarm->last =
        arc_entryAfter(slots, capacity);
    arc_watchBoxes(swarm, 0, 0, 0);
    swarm->dartSteps = 0;
    swarm->newestMotion = swarm->fallingMotion =
        arc_motionAfter((ArcSwarmMotion *)swarm->end, capacity);
    swarm->columns.start = batch->inset, swarm->columns.length = batch->width;
    swarm->rows.start = (unsigned short)(batch->inset + ARC_SWARM_LIFT);
    swarm->rows.length = batch->height;
    arc_setSwarmCorner(swarm, (unsigned short)((unsigned short)cameraX - batch->margin),
                       (unsigned short)((unsigned short)cameraY - batch->margin));
    swarm->driftPerPass =
        (hidden < ARC_SWARM_HIDDEN ? hidden : ARC_SWARM_HIDDEN) / ARC_SWARM_PASSES;
    swarm->size = swarm->fall = swarm->sentAt = swarm->sentCount = swarm->picture = 0;
    swarm->scrollX = swarm->scrollY = swarm->pass = 0;
    swarm->fastest = ARC_SWARM_SLOWEST;
    swarm->isScrolling = swarm->mayRest = swarm->drift = swarm->linkedLimit = 0;
    swarm->turn = ARC_SWARM_MOST;
}

/* Fires a bullet from a world pixel, with a velocity in 16.16 pixels. Returns 0, and fires nothing,
 * if the swarm is full, if the pixel was outside the view at the last ARC_stepSwarm, or if the
 * bullet would move more than about 255 pixels a frame along an axis. */
ARC_BATCH_INLINE short ARC_addToSwarm(ArcSwarm *swarm, short x, short y, ArcFine vx, ArcFine vy,
                                      unsigned short attribute)
{
    return arc_addToSwarm(swarm, x, y, vx, vy, attribute);
}

/* Likewise fires a copy of an ArcShot from ARC_aimShot. It refuses one that has gravity. */
#define ARC_addShotToSwarm(swarm, shot, attribute)                                                 \
    __extension__({                                                                                \
        const ArcShot *arcShot = (shot);                                                           \
        (short)(!arcShot->gravity && arc_addExactly(swarm, arcShot->x, arcShot->y, arcShot->vx,    \
                                                    arcShot->vy, attribute));                      \
    })

ARC_BATCH_INLINE short arc_addExactly(ArcSwarm *swarm, ArcFine x, ArcFine y, ArcFine vx, ArcFine vy,
                                      unsigned short attribute)
{
    if (!arc_addToSwarm(swarm, (short)ARC_SWARM_PIXELS(x), (short)ARC_SWARM_PIXELS(y), vx, vy,
                        attribute))
        return 0;
    swarm->newestMotion->words.xFraction = (unsigned short)x;
    swarm->newestMotion->words.yFraction = (unsigned short)y;
    return 1;
}

/* Initializes an ArcSwarmVelocity from 16.16 pixels, which are best constants. */
#define ARC_SWARM_VELOCITY(vx, vy)                                                                 \
    {                                                                                              \
        {{ARC_SWARM_PIXELS(ARC_SWARM_STORED_VY(vx, vy)), ARC_SWARM_HALF,                           \
          (unsigned short)ARC_SWARM_STORED_VY(vx, vy), ARC_SWARM_PIXELS(vx), ARC_SWARM_HALF,       \
          (unsigned short)(unsigned long)(vx)}},                                                   \
            ARC_SWARM_SPEED(ARC_SWARM_PIXELS(vx), ARC_SWARM_PIXELS(vy))                            \
    }

/* Fires a bullet for each of an array of ArcSwarmVelocity, at half the cost each. It fires all or
 * none, and returns 0 for the same reasons as ARC_addToSwarm. */
#define ARC_addManyToSwarm(swarm, x, y, velocities, attribute)                                     \
    arc_addManyToSwarm(swarm, x, y, velocities, ARC_SWARM_LENGTH(velocities, ArcSwarmVelocity),    \
                       attribute)

ARC_BATCH_INLINE short arc_addManyToSwarm(ArcSwarm *swarm, short x, short y,
                                          const ArcSwarmVelocity *velocity, unsigned long count,
                                          unsigned short attribute)
{
    unsigned short entryX, entryY, speed = 0;
    if (count > ARC_SWARM_MOST)
        return 0;
    for (const ArcSwarmVelocity *each = velocity; each != velocity + count; each++)
        speed = ARC_SWARM_GREATER(speed, each->speed);
    ArcBatchSprite *entry = arc_entryAfter(swarm->newest, (short)-(short)count);
    ArcSwarmMotion *motion = arc_motionAfter(swarm->newestMotion, (short)-(short)count);
    if (ARC_BATCH_RARELY(arc_isBefore(entry, swarm->entries)) ||
        !arc_placeInSwarm(swarm, x, y, &entryX, &entryY) || !arc_allowSpeed(swarm, speed))
        return 0;
    swarm->newest = entry, swarm->newestMotion = motion;
    swarm->mayRest = 1;
    arc_startBullets(swarm, velocity, (short)count, entryX, entryY,
                     (unsigned short)(attribute + swarm->picture));
    return 1;
}

/* Steps every bullet by one frame, and lists as ARC_NEAR those in the watched area. It then steps
 * the darts, and lists as ARC_HIT those that touch a box. Returns how many events it listed. An
 * event's `bullet` is good until the frame ends. */
#define ARC_stepSwarm(batch, swarm, events)                                                        \
    arc_stepSwarm(batch, swarm, events, ARC_BATCH_EVENT_ROOM(events))

/* Removes the bullet of an event or of a walk, which is then not drawn. Other events stay good. It
 * does nothing to a bullet that is already removed, or that is not the swarm's. */
ARC_BATCH_INLINE void ARC_removeFromSwarm(ArcSwarm *swarm, void *bullet)
{
    if (bullet && arc_isInSwarm(swarm, bullet))
        ((ArcBatchSprite *)bullet)->y = ARC_SWARM_REMOVED;
}

/* The attribute that the bullet of an event or of a walk was given, which tells its kind. */
ARC_BATCH_INLINE unsigned short ARC_getSwarmAttribute(const ArcSwarm *swarm, const void *bullet)
{
    unsigned short attribute = ((const ArcBatchSprite *)bullet)->attribute;
    return arc_isBefore(bullet, swarm->end) ? (unsigned short)(attribute - swarm->picture)
                                            : attribute;
}

/* For a bomb: turns every bullet into an item that falls straight down, by `fall` whole pixels a
 * frame. The members of `ringCount` ArcRings join them, while there is room; the game then discards
 * those rings. Items are quicker to step than other bullets, until the next walk. Returns 0, and
 * changes nothing, if the fall is too fast for ARC_addToSwarm. */
#define ARC_dropSwarm(swarm, fall, attribute, rings, ringCount)                                    \
    arc_dropSwarm(swarm, fall, attribute, rings,                                                   \
                  arc_keepCount((short)(ringCount),                                                \
                                ARC_BATCH_FIT(__builtin_object_size(rings, 1), ArcRing)))

/* Every bullet must be falling, so these need no motions. */
ARC_BATCH_INLINE void arc_dropRing(ArcSwarm *swarm, const ArcRing *ring, unsigned short attribute)
{
    ArcRingList list;
    ARC_listRing(ring, &list);
    ArcBatchSprite *entry = swarm->newest;
    const ArcBatchSprite *first = swarm->entries;
    const ArcRingPlace *place = list.places;
    unsigned char size = (unsigned char)swarm->size;
    for (short left = list.count; left-- && entry != first; place++) {
        unsigned short x, y;
        if (arc_placeInSwarm(swarm, place->x, place->y, &x, &y))
            arc_setEntry(entry = arc_entryAfter(entry, -1), x, y, size, attribute);
    }
    swarm->newestMotion =
        arc_motionAfter(swarm->newestMotion, (short)-(short)arc_countEntries(entry, swarm->newest));
    swarm->newest = entry;
}

ARC_BATCH_INLINE short arc_dropSwarm(ArcSwarm *swarm, short fall, unsigned short attribute,
                                     const ArcRing *ring, short ringCount)
{
    if (!arc_allowSpeed(swarm, arc_distance(fall)))
        return 0;
    if (swarm->scrollX) /* or the camera might catch up with one that has left */
        arc_removeOutside(swarm, ARC_SWARM_AT(x), &swarm->columns);
    attribute = (unsigned short)(attribute + swarm->picture);
    arc_turnIntoItems(swarm, attribute);
#pragma GCC unroll 1
    for (; ringCount > 0; ringCount--)
        arc_dropRing(swarm, ring++, attribute);
    swarm->falling = swarm->newest, swarm->fallingMotion = swarm->newestMotion;
    swarm->fall = (unsigned short)fall;
    swarm->mayRest = 1, swarm->turn = ARC_SWARM_MOST;
    return 1;
}

/* A walk visits each bullet that the swarm had when it began. Finish it before the next step,
 * and before ARC_dropSwarm.
 *
 *     for (ArcSwarmWalk walk = ARC_walkSwarm(&swarm); ARC_nextInSwarm(&walk);)
 *         ARC_changeInSwarm(&walk, walk.x < heroX ? 0x20000 : -0x20000, 0, coinAttribute); */
typedef struct {
    void *bullet;
    short x, y; /* in the world */

    /* The rest is private. */
    ArcSwarm *swarm;
    ArcSwarmMotion *motion;
    const ArcBatchSprite *newest;
} ArcSwarmWalk;

ARC_BATCH_INLINE ArcSwarmWalk ARC_walkSwarm(ArcSwarm *swarm)
{
    ArcSwarmWalk walk;
    if (swarm->falling != swarm->end)
        arc_separateFalling(swarm);
    walk.bullet = swarm->end;
    walk.x = walk.y = 0;
    walk.swarm = swarm;
    walk.motion = swarm->fallingMotion;
    walk.newest = swarm->newest;
    return walk;
}

/* Goes on to the next bullet. Returns 0 if there is none. */
ARC_BATCH_INLINE short ARC_nextInSwarm(ArcSwarmWalk *walk)
{
    while (walk->bullet != walk->newest) {
        ArcBatchSprite *entry = arc_entryAfter(walk->bullet, -1);
        walk->bullet = entry;
        walk->motion = arc_motionAfter(walk->motion, -1);
        if (!arc_isOutsideView(walk->swarm, entry)) {
            walk->x = arc_worldX(walk->swarm, entry);
            walk->y = arc_worldY(walk->swarm, entry);
            return 1;
        }
    }
    return 0;
}

/* Gives the walk's bullet a new velocity and attribute. Returns 0, and changes nothing, if that is
 * too fast for ARC_addToSwarm. */
ARC_BATCH_INLINE short ARC_changeInSwarm(const ArcSwarmWalk *walk, ArcFine vx, ArcFine vy,
                                         unsigned short attribute)
{
    if (!arc_allowSpeed(walk->swarm, ARC_SWARM_SPEED(ARC_SWARM_PIXELS(vx), ARC_SWARM_PIXELS(vy))))
        return 0;
    arc_setMotion(walk->motion, vx, vy);
    ((ArcBatchSprite *)walk->bullet)->attribute =
        (unsigned short)(attribute + walk->swarm->picture);
    return 1;
}

/* Ends the frame, in place of ARC_endBatch, and returns the same. The swarm is drawn behind the
 * other sprites. Its `sentCount` entries at `sent` must also reach the VDP's table, from entry
 * `sentAt` on. */
ARC_BATCH_INLINE unsigned short ARC_endSwarmBatch(ArcBatch *batch, ArcSwarm *swarm)
{
    ARC_BATCH_HOLD(swarm);
    arc_cullSomeOfSwarm(swarm);
    ARC_BATCH_HOLD(batch);
    arc_showSwarm(batch, swarm);
    return batch->used;
}

/* Queues that transfer, under SGDK. */
#define ARC_sendSwarm(swarm)                                                                       \
    do {                                                                                           \
        const ArcSwarm *arcSwarm = (swarm);                                                        \
        if (arcSwarm->sentCount)                                                                   \
            DMA_queueDmaFast(DMA_VRAM, (void *)arcSwarm->sent,                                     \
                             (unsigned short)(VDP_SPRITE_TABLE + arcSwarm->sentAt * 8),            \
                             (unsigned short)(arcSwarm->sentCount * 4), 2);                        \
    } while (0)

#endif
