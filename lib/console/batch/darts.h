/* Darts: the hero's shots. They are members of a swarm that move by whole pixels, and are tested
 * against many boxes instead of the watched area.
 *
 *     ARC_reserveDarts(&swarm, 12);
 *     ARC_watchBoxes(&swarm, enemies, &enemyCount, 8);
 *
 *     static const ArcDartVelocity spread[] = {{0, -8}, {-2, -8}, {2, -8}};
 *     ARC_addDarts(&swarm, heroX, heroY, spread, 3, attribute);
 *
 * ARC_stepSwarm removes a dart that leaves the screen or touches a box. One that touched a box is
 * ARC_HIT, and the event's `index` is the first such box. Darts ignore `picture` and walks. */
#ifndef ARCBAKE_BATCH_DARTS_H
#define ARCBAKE_BATCH_DARTS_H

#include "swarm_store.h"

/* Sets aside `count` slots of a new swarm, and as many entries of the sprite table, for darts.
 * Returns 0, and changes nothing, if the swarm has too few slots or is not empty. */
ARC_BATCH_INLINE short ARC_reserveDarts(ArcSwarm *swarm, unsigned short count)
{
    ARC_BATCH_HOLD(swarm);
    if (swarm->newest != swarm->last || count > arc_countEntries(swarm->entries, swarm->last))
        return 0;
    ArcBatchSprite *first = arc_entryAfter(swarm->last, (short)-(short)count);
    swarm->newest = swarm->falling = swarm->end = swarm->dartsEnd = first;
    swarm->newestMotion = swarm->fallingMotion =
        arc_motionAfter(swarm->newestMotion, (short)-(short)count);
    swarm->dartSteps = (ArcDartStep *)swarm->newestMotion;
#pragma GCC unroll 1
    for (; count; count--)
        first++->y = ARC_SWARM_REMOVED;
    return 1;
}

ARC_BATCH_INLINE ArcDartStep *arc_stepOfDart(const ArcSwarm *swarm, const ArcBatchSprite *dart)
{
    unsigned short bytes = (unsigned short)((ArcBatchAddress)dart - (ArcBatchAddress)swarm->end);
    return (ArcDartStep *)arc_offsetBy(swarm->dartSteps,
                                       (short)(bytes / (sizeof *dart / sizeof(ArcDartStep))));
}

/* In whole pixels a frame. */
typedef struct {
    short x, y;
} ArcDartVelocity;

/* Fires a dart from a world pixel for each of `count` velocities. It fires none, and returns 0, if
 * too few darts are spare, or if the pixel was outside the view at the last ARC_stepSwarm. */
ARC_BATCH_INLINE short ARC_addDarts(ArcSwarm *swarm, short x, short y,
                                    const ArcDartVelocity *velocity, unsigned short count,
                                    unsigned short attribute)
{
    ARC_BATCH_HOLD(swarm);
    ArcBatchSprite *dart = swarm->dartsEnd;
    unsigned short entryX, entryY;
    if (ARC_BATCH_RARELY(count > arc_countEntries(dart, swarm->last)) ||
        !arc_placeInSwarm(swarm, x, y, &entryX, &entryY))
        return 0;
    unsigned char size = (unsigned char)swarm->size;
    for (ArcDartStep *step = arc_stepOfDart(swarm, dart); count--; step++, velocity++) {
        step->y = (unsigned short)velocity->y, step->x = (unsigned short)velocity->x;
        arc_setEntry(dart++, entryX, entryY, size, attribute);
    }
    swarm->dartsEnd = dart;
    return 1;
}

/* From now on, each step tests the darts against an array of boxes, as it is at that time. `count`
 * points to the game's own 16-bit count of them. A dart is `side` pixels square.
 *
 * A box is any structure of just four shorts named x, y, width and height, in world pixels. Its
 * sides are at most 30,000, and nothing hits it if one of them is 0. */
#define ARC_watchBoxes(swarm, boxes, count, side)                                                  \
    (ARC_REQUIRE_BOX(__typeof__((boxes)[0])), (void)sizeof(char[sizeof *(count) == 2 ? 1 : -1]),   \
     arc_watchBoxes(swarm, boxes, count, side))

/* ---- The rest is private. ---- */

#define ARC_REQUIRE_BOX(type)                                                                      \
    (void)sizeof(char[sizeof(*(const ArcDartTarget *)0) == sizeof(type) &&                         \
                              ARC_BATCH_AT(type, x) == 0 && ARC_BATCH_AT(type, y) == 2 &&          \
                              ARC_BATCH_AT(type, width) == 4 && ARC_BATCH_AT(type, height) == 6    \
                          ? 1                                                                      \
                          : -1])

ARC_BATCH_INLINE void arc_watchBoxes(ArcSwarm *swarm, const void *boxes, const void *count,
                                     short side)
{
    static const short NONE = 0;
    swarm->boxes = (const ArcDartTarget *)boxes;
    swarm->boxCount = boxes && count ? (const short *)count : &NONE;
    swarm->reach = (unsigned short)(side > 0 ? side - 1 : 0);
}

/* The last dart takes its place. The spare entry keeps the removed dart's attribute. */
ARC_BATCH_INLINE void arc_removeDart(ArcSwarm *swarm, ArcBatchSprite *dart)
{
    ArcBatchSprite *last = swarm->dartsEnd = arc_entryAfter(swarm->dartsEnd, -1);
    unsigned short attribute = dart->attribute;
    ARC_BATCH_PAIR(arc_stepOfDart(swarm, dart)->y) = ARC_BATCH_PAIR(arc_stepOfDart(swarm, last)->y);
    arc_copyEntry(dart, last);
    last->y = ARC_SWARM_REMOVED, last->attribute = attribute;
}

ARC_BATCH_INLINE void arc_cullDarts(ArcSwarm *swarm)
{
    for (ArcBatchSprite *dart = swarm->end; dart != swarm->dartsEnd;) {
        if (arc_isOutsideView(swarm, dart))
            arc_removeDart(swarm, dart);
        else
            dart++;
    }
}

/* Whether a dart and a box overlap on one axis. */
ARC_BATCH_INLINE short arc_overlapsBox(short dart, unsigned short reach, unsigned short start,
                                       unsigned short length)
{
    short past = (short)((unsigned short)dart - start);
    return (short)(length && past < (short)length && (short)((unsigned short)past + reach) >= 0);
}

/* Steps every dart, and lists the hits. Returns the events' room that is left. A dart that hits
 * when there is no room flies on. This specifies darts.s. */
ARC_BATCH_INLINE short arc_flyDarts(ArcSwarm *swarm, ArcEvent *events, short room)
{
    const ArcDartStep *step = swarm->dartSteps;
    for (ArcBatchSprite *dart = swarm->end; dart != swarm->dartsEnd; dart++, step++) {
        dart->y = (unsigned short)(dart->y + step->y);
        dart->x = (unsigned short)(dart->x + step->x);
    }
    arc_cullDarts(swarm);
    const ArcDartTarget *box = swarm->boxes;
    for (short index = 0; index < *swarm->boxCount; index++, box++) {
        for (ArcBatchSprite *dart = swarm->dartsEnd; room && dart != swarm->end;) {
            dart = arc_entryAfter(dart, -1);
            short x = arc_worldX(swarm, dart), y = arc_worldY(swarm, dart);
            if (arc_overlapsBox(x, swarm->reach, box->x, box->width) &&
                arc_overlapsBox(y, swarm->reach, box->y, box->height)) {
                arc_removeDart(swarm, dart);
                events->bullet = swarm->dartsEnd;
                events->x = x, events->y = y;
                events->what = ARC_HIT, events->index = (unsigned short)index;
                events++, room--;
            }
        }
    }
    return room;
}

#endif
