/* arcbake player: starting a chase. Whatever a step can do without is worked out here. */
#include "arcbake_chase.h"

static ArcU32 square(ArcU32 fine)
{
    ArcU16 coarse = (ArcU16)(fine >> ARC_RADIUS_SHIFT);
    return arc_multiply(coarse, coarse);
}

ArcBool ARC_startChase(ArcChaser *chaser, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcU16 radius)
{
    chaser->x = x;
    chaser->y = y;
    chaser->fineX = (ArcU32)(ArcU16)x << 16;
    chaser->fineY = (ArcU32)(ArcU16)y << 16;
    chaser->entries = 0;
    if (!aim || aim->table.tag != ARC_TAG_AIM)
        return 0;
    aim = (const ArcAim *)arc_forRegion(&aim->table);
    chaser->entries = arc_follow(&aim->table, aim->table.values);
    chaser->shift = aim->shift;
    ArcU32 speed = (ArcU32)((const ArcAimEntry *)chaser->entries)->major << aim->shift;
    ArcU32 fineRadius = (ArcU32)(radius < ARC_MAX_RADIUS ? radius : ARC_MAX_RADIUS) << 16;
    chaser->nearby = radius ? fineRadius + speed + 1 : 0;
    chaser->radiusSquared = square(fineRadius);
    chaser->nearbySquared = square(chaser->nearby);
    return 1;
}
