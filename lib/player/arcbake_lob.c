/* arcbake player: lobs at targets beyond the reach. */
#include "arcbake_lob.h"

/* value * numerator / denominator, to nearest, where the result is no larger than the value. */
static ArcU16 scale(ArcU16 value, ArcU16 numerator, ArcU16 denominator)
{
    return arc_divide(arc_multiply(value, numerator) + (denominator >> 1), denominator);
}

ArcPoint arc_shortenLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy)
{
    ArcU16 acrossX = arc_magnitude(dx);
    ArcU16 acrossY = arc_magnitude(dy);
    if (arc_multiply(acrossX, lob->reachY) > arc_multiply(acrossY, lob->reachX)) {
        acrossY = scale(acrossY, lob->reachX, acrossX);
        acrossX = lob->reachX;
    } else {
        acrossX = scale(acrossX, lob->reachY, acrossY);
        acrossY = lob->reachY;
    }
    ArcPoint shortened;
    shortened.x = (ArcS16)(dx < 0 ? -acrossX : acrossX);
    shortened.y = (ArcS16)(dy < 0 ? -acrossY : acrossY);
    return shortened;
}
