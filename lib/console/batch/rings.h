/* Rings and fans, whose members are drawn straight from a volley's table. */
#ifndef ARCBAKE_BATCH_RINGS_H
#define ARCBAKE_BATCH_RINGS_H

#include "../arcbake_format.h"
#include "arrays.h"
#include "rings_layout.h"

#define ARC_RING_MOST 32 /* members */

/* A game may change `x`, `y` and `attribute`. The rest is private. `first`, `span`, `step`, `half`
 * and `circle` count bytes along a row, as if it were unfolded to hold the whole circle. */
typedef struct {
    ArcU32 members; /* a bit for each that is left, from the top bit down */
    ArcU32 fired;   /* likewise, all that it began with */
    ArcU32 unseen;  /* those that have not been on the screen yet */
    const char *row;

    /* The assembly loads these six at once. */
    unsigned short first;
    unsigned short span; /* what a row really holds */
    unsigned short attribute;
    unsigned short step;
    short x, y; /* where it was fired from */

    unsigned short half; /* where negated entries begin, or `circle` if there are none */
    unsigned short circle;
    unsigned short framesLeft;
    unsigned short fourfold; /* its count, if each entry gives four members a quarter turn apart */
} ArcRing;

typedef struct {
    short x, y;
} ArcRingPlace;

typedef struct {
    short count;
    ArcRingPlace places[ARC_RING_MOST];
} ArcRingList;

/* Steps an array of rings, and reports each member that is ARC_NEAR. A member that has been on the
 * screen and leaves it is gone, with no event. A ring is ARC_AT_END once it has shown its table's
 * last frame, or has no members left. Unlike other bullets, a ring can have many events. */
#define ARC_stepRings(batch, array, count, events)                                                 \
    ARC_BATCH_STEP(arc_stepRings, ArcRing, batch, array, count, events)

#define ARC_RING_TAG 0x0105     /* of a volley's record */
#define ARC_RING_IN_BANK 0x80   /* one of its flags */
#define ARC_RING_BOUNDS_BYTES 6 /* that end each row */
#define ARC_RING_BIT(member) (ArcU32)(0x80000000UL >> (member))

ARC_RINGS_LAYOUT(ARC_BATCH_SHARE)

/* The same direction, from 0 to `directions` - 1. The divisions are of 16 bits. */
ARC_BATCH_INLINE unsigned short arc_wrapDirection(short direction, unsigned short directions)
{
    if (!ARC_BATCH_RARELY((unsigned short)direction >= directions))
        return (unsigned short)direction;
    unsigned short size = (unsigned short)(direction < 0 ? ~direction : direction);
    unsigned short rest = (unsigned short)(size % directions);
    return direction < 0 ? (unsigned short)(directions - 1 - rest) : rest;
}

/* Fires `count` of a volley's directions from x, y. They begin at `first` and are `step` apart, so
 * 16 that are 4 apart make a ring of 64 directions. A whole ring whose count is a multiple of four
 * is the fastest, if its table has no headings and no gravity. With no volley, or a count that is
 * not from 1 to ARC_RING_MOST, the ring is empty and is ARC_AT_END on its first step. */
ARC_BATCH_INLINE void ARC_fireRing(ArcRing *ring, const ArcVolley *volley, short x, short y,
                                   short first, short count, short step, unsigned short attribute)
{
    ring->x = x;
    ring->y = y;
    ring->attribute = attribute;
    if (!volley || volley->table.tag != ARC_RING_TAG || !volley->directions || count < 1 ||
        count > ARC_RING_MOST) {
        ring->members = ring->first = 0;
        return;
    }
    unsigned short start = arc_wrapDirection(first, volley->directions);
    unsigned short gap = arc_wrapDirection(step, volley->directions);
    unsigned short entryBytes = volley->table.headings ? 6 : 4;
    int isFourfold = volley->folds == 4 && !(count & 3) &&
                     (unsigned short)((unsigned short)count * gap) == volley->directions;
    ring->fourfold = (unsigned short)(isFourfold ? count : 0);
    if (isFourfold)
        start = (unsigned short)(start % gap); /* the same ring, begun within the stored quarter */
    ring->first = (unsigned short)(start * entryBytes);
    ring->step = (unsigned short)(gap * entryBytes);
    ring->span = volley->span;
    ring->circle = (unsigned short)(volley->directions * entryBytes);
    ring->half = volley->folds == 1 ? ring->circle : ring->circle >> 1;
    ring->row =
        (const char *)((ArcBatchAddress)volley->table.values +
                       (volley->table.flags & ARC_RING_IN_BANK ? (ArcBatchAddress)volley : 0));
    ring->framesLeft = volley->frames;
    ring->unseen = ring->fired = ring->members = (ArcU32)(0xFFFFFFFFUL << (ARC_RING_MOST - count));
}

/* That entry of the unfolded row. */
ARC_BATCH_INLINE ArcRingPlace arc_unfoldRow(const ArcRing *ring, unsigned short at)
{
    int isOpposite = at >= ring->half;
    if (isOpposite)
        at = (unsigned short)(at - ring->half);
    int isTurned = at >= ring->span;
    if (isTurned)
        at = (unsigned short)(at - ring->span);
    const short *entry = (const short *)(const void *)(ring->row + at);
    int x = isTurned ? -entry[1] : entry[0], y = isTurned ? entry[0] : entry[1];
    ArcRingPlace offset = {(short)(isOpposite ? -x : x), (short)(isOpposite ? -y : y)};
    return offset;
}

/* Takes the top bit of `ahead`, and lists a place if that member is left. */
ARC_BATCH_INLINE ArcRingPlace *arc_listMember(ArcRingPlace *place, ArcU32 *ahead, unsigned x,
                                              unsigned y)
{
    if ((ArcS32)*ahead < 0) {
        place->x = (short)x;
        place->y = (short)y;
        place++;
    }
    *ahead <<= 1;
    return place;
}

/* Lists the members that are left, at the places where they were last drawn:
 *
 *     ArcRingList list;
 *     ARC_listRing(&ring, &list);
 *     for (short i = 0; i < list.count; i++)
 *         dropItem(list.places[i].x, list.places[i].y); */
static inline void ARC_listRing(const ArcRing *ring, ArcRingList *list)
{
    ArcRingPlace *place = list->places;
    unsigned short at = ring->first;
    unsigned x = (unsigned short)ring->x, y = (unsigned short)ring->y;
    for (ArcU32 ahead = ring->members; ahead;) {
        if (ring->fourfold) {
            const unsigned short *entry = (const unsigned short *)(const void *)(ring->row + at);
            unsigned short across = entry[0], down = entry[1];
            place = arc_listMember(place, &ahead, x + across, y + down);
            place = arc_listMember(place, &ahead, x - down, y + across);
            place = arc_listMember(place, &ahead, x - across, y - down);
            place = arc_listMember(place, &ahead, x + down, y - across);
        } else {
            ArcRingPlace offset = arc_unfoldRow(ring, at);
            place = arc_listMember(place, &ahead, x + (unsigned short)offset.x,
                                   y + (unsigned short)offset.y);
        }
        at = (unsigned short)(at + ring->step);
        if (at >= ring->circle)
            at = (unsigned short)(at - ring->circle);
    }
    list->count = (short)(place - list->places);
}

/* Removes the member that an ARC_NEAR event of ARC_stepRings names, and takes back its sprite. */
static inline void ARC_removeFromRing(ArcBatch *batch, const ArcEvent *event)
{
    if (event->what != ARC_NEAR)
        return;
    ArcRing *ring = (ArcRing *)event->bullet;
    ring->members &= ~ARC_RING_BIT(event->index & (ARC_RING_MOST - 1));
    unsigned short x = (unsigned short)((unsigned short)event->x - batch->left + batch->inset);
    unsigned short y = (unsigned short)((unsigned short)event->y - batch->top + batch->inset);
    unsigned short attribute = (unsigned short)(ring->attribute + batch->picture);
    ArcBatchSprite *last = arc_batchEntry(batch, (unsigned short)(batch->used - 1));
    ArcBatchSprite *sprite = last;
    for (short left = (short)(batch->used - batch->first); left > 0; left--, sprite--) {
        if (sprite->x == x && sprite->y == y && sprite->attribute == attribute) {
            sprite->y = last->y;
            sprite->size = last->size;
            sprite->attribute = last->attribute;
            sprite->x = last->x;
            batch->used--;
            return;
        }
    }
}

/* ---- The rest is private. ---- */

/* Draws a ring's row, and reports the members that are near. Returns those that are outside. */
ARC_BATCH_INLINE ArcU32 arc_drawRing(ArcBatch *batch, ArcRing *ring)
{
    ArcRingList list;
    ARC_listRing(ring, &list);
    const ArcRingPlace *place = list.places;
    ArcU32 outside = 0;
    for (unsigned short member = 0; place != list.places + list.count; member++) {
        if (!(ring->members & ARC_RING_BIT(member)))
            continue;
        ArcEvent *event = batch->nextEvent;
        if (!arc_drawInWorld(batch, place->x, place->y, ring->attribute))
            outside |= ARC_RING_BIT(member);
        else if (arc_isWatched(batch, (unsigned short)((unsigned short)place->x - batch->left),
                               (unsigned short)((unsigned short)place->y - batch->top)) &&
                 !batch->isPaused && arc_addEvent(batch, ring, place->x, place->y, ARC_NEAR))
            event->index = member;
        place++;
    }
    return outside;
}

static inline void arc_stepRing(ArcBatch *batch, void *element)
{
    ArcRing *ring = (ArcRing *)element;
    if (ring->members && !batch->isPaused) {
        if (ring->framesLeft--)
            ring->row += ring->span + ARC_RING_BOUNDS_BYTES;
        else
            ring->members = 0;
    }
    if (!ring->members) {
        if (!batch->isPaused)
            arc_addEvent(batch, ring, ring->x, ring->y, ARC_AT_END);
        return;
    }
    ArcU32 outside = arc_drawRing(batch, ring);
    if (!batch->isPaused) {
        ring->members ^= outside & ~ring->unseen;
        ring->unseen &= outside;
    }
}

ARC_BATCH_INLINE short arc_stepRings(ArcBatch *batch, void *array, short count, short stride,
                                     ArcEvent *events, short room)
{
    if (count <= 0)
        return 0;
    arc_beginEvents(batch, events, room);
    ARC_BATCH_RUN(arc_stepRings, arc_stepRing);
    return arc_countEvents(batch, room);
}

#endif
