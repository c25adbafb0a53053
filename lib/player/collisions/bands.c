/* Marking boxes in their bands. */
#include "bands.h"

ARC_INLINE void markRun(ArcU16 *marks, ArcU16 first, ArcU16 length, ArcU16 bit)
{
    for (ArcU16 left = arc_laterBands(first, (ArcU16)(length - 1));; first += ARC_BAND) {
        ARC_MARKS_AT(marks, first) |= bit;
        if (!left--)
            return;
    }
}

void arc_markBands(ArcBands *bands, const ArcPool *pool, const ArcBox *boxes, ArcU16 count)
{
    arc_clearBytes(bands, sizeof *bands);
    for (ArcU16 bit = 1; count; count--, boxes++, bit = (ArcU16)(bit << 1)) {
        ArcWindow window;
        arc_findWindow(pool, boxes, &window);
        markRun(bands->columns, window.left, window.width, bit);
        markRun(bands->rows, window.top, window.height, bit);
    }
}
