/* A quick way to find the few boxes that are near a bullet, which boxes.s also takes.
 *
 * The world is cut into bands of 16 columns and bands of 16 rows, which repeat after 16 bands. Each
 * box sets its bit in the bands that its window touches. A bullet can then hit only the boxes whose
 * bits are set in both bands of its corner. */
#ifndef ARC_COLLISIONS_BANDS_H
#define ARC_COLLISIONS_BANDS_H

#include "overlap.h"

#define ARC_BAND 16

typedef struct {
    ArcU16 columns[ARC_BAND], rows[ARC_BAND];
} ArcBands;

/* Sets the bits of up to ARC_BOXES_AT_ONCE boxes. The first has bit 0. */
void arc_fillBands(ArcBands *bands, const ArcPool *pool, const ArcBox *boxes, ArcU16 count);

/* The offset in bytes of a pixel's band, which is quicker to find than its index. */
#define ARC_BOXES_AT(masks, pixel)                                                                 \
    (*(ArcU16 *)((ArcAddress)(masks) + (ArcU16)((ArcU16)(pixel) >> 3 & 2 * (ARC_BAND - 1))))

/* How many more bands a run of pixels reaches, from `first` to `distance` further on. */
ARC_INLINE ArcU16 arc_laterBands(ArcU16 first, ArcU16 distance)
{
    return distance >= ARC_BAND * ARC_BAND ? ARC_BAND - 1
                                           : (ArcU16)(first % ARC_BAND + distance) / ARC_BAND;
}

/* The boxes that are being tested, and the hits so far. */
typedef struct {
    const ArcBox *boxes;
    ArcU16 first; /* the index of the first of them */
    ArcHit *next;
    ArcU16 room;
} ArcTally;

/* How many of a search's `count` boxes to test next. */
ARC_INLINE ArcU16 arc_countNextBoxes(const ArcTally *tally, ArcU16 count)
{
    return ARC_LESSER((ArcU16)(count - tally->first), (ArcU16)ARC_BOXES_AT_ONCE);
}

ARC_INLINE void arc_passBoxes(ArcTally *tally, ArcU16 count)
{
    tally->first = (ArcU16)(tally->first + count);
    tally->boxes += count;
}

/* There must be room. `box` counts from the first that is being tested. */
ARC_INLINE void arc_tallyHit(ArcTally *tally, ArcBullet *bullet, ArcU16 box, ArcU16 when,
                             ArcU16 member)
{
    arc_reportHit(tally->next++, bullet, (ArcU16)(tally->first + box), when, member);
    tally->room--;
}

#endif
