/* The heading of a step. */
#include "heading.h"

#include "../../console/arithmetic.h"
#include "../../console/tables.h"

/* How many of an octant's steps a slope of minor / major makes. */
static ArcU16 stepsInOctant(ArcU32 major, ArcU32 minor, ArcU16 headings)
{
    /* The tangents of 1 to 7 times 5.625 degrees, in 0.16: the borders between headings. */
    static const ArcU16 tangents[] = {6455, 13036, 19880, 27146, 35030, 43790, 53784};
    for (; major > 0xFFFFFUL; major >>= 4)
        minor >>= 4;
    for (; major > 0xFFFFUL; major >>= 1)
        minor >>= 1;
    ArcU16 spacing = headings == 32 ? 2 : headings == 16 ? 4 : 8;
    ArcU16 steps = 0;
    for (ArcU16 border = spacing >> 1;
         border < 8 && minor << 16 > arc_mulu((ArcU16)major, tangents[border - 1]);
         border = (ArcU16)(border + spacing))
        steps++;
    return steps;
}

ArcU16 arc_headingOf(ArcS32 stepX, ArcS32 stepY, ArcU16 headings)
{
    if (headings == 1)
        return 0;
    ArcU32 acrossX = arc_absLong(stepX);
    ArcU32 acrossY = arc_absLong(stepY);
    ArcU16 heading = acrossY > acrossX
                         ? (ArcU16)((headings >> 2) - stepsInOctant(acrossY, acrossX, headings))
                         : stepsInOctant(acrossX, acrossY, headings);
    return arc_mirrorHeading(heading, headings, arc_flipOf(stepX, stepY));
}
