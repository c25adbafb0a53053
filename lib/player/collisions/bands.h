/* A quick way to find the few boxes that are near a bullet, which boxes.s also takes.
 *
 * The world is cut into bands of 16 columns and bands of 16 rows, which repeat after 16 bands. Each
 * box marks its bit in the bands that its window touches. A bullet can then hit only the boxes that
 * marked both bands of its corner. */
#ifndef ARC_COLLISIONS_BANDS_H
#define ARC_COLLISIONS_BANDS_H

#include "overlap.h"

#define ARC_BAND 16

typedef struct {
    ArcU16 columns[ARC_BAND], rows[ARC_BAND];
} ArcBands;

/* Marks up to ARC_BOXES_AT_ONCE boxes. The first has bit 0. */
void arc_markBands(ArcBands *bands, const ArcPool *pool, const ArcBox *boxes, ArcU16 count);

/* The offset in bytes of a pixel's band, which is quicker to find than its index. */
#define ARC_MARKS_AT(marks, pixel)                                                                 \
    (*(ArcU16 *)((ArcAddress)(marks) + (ArcU16)((ArcU16)(pixel) >> 3 & 2 * (ARC_BAND - 1))))

/* How many more bands a run of pixels reaches, from `first` to `distance` further on. */
ARC_INLINE ArcU16 arc_laterBands(ArcU16 first, ArcU16 distance)
{
    return distance >= ARC_BAND * ARC_BAND ? ARC_BAND - 1
                                           : (ArcU16)(first % ARC_BAND + distance) / ARC_BAND;
}

#endif
