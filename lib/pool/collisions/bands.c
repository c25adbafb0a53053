/* Setting each box's bit in its bands. */
#include "bands.h"

ARC_INLINE void setRun(ArcU16 *masks, ArcU16 first, ArcU16 length, ArcU16 bit)
{
    for (ArcU16 left = arc_laterBands(first, (ArcU16)(length - 1));; first += ARC_BAND) {
        ARC_BOXES_AT(masks, first) |= bit;
        if (!left--)
            return;
    }
}

void arc_fillBands(ArcBands *bands, const ArcPool *pool, const ArcBox *boxes, ArcU16 count)
{
    arc_clearBytes(bands, sizeof *bands);
    for (ArcU16 bit = 1; count; count--, boxes++, bit = (ArcU16)(bit << 1)) {
        ArcWindow window;
        arc_findWindow(pool, boxes, &window);
        setRun(bands->columns, window.left, window.width, bit);
        setRun(bands->rows, window.top, window.height, bit);
    }
}
