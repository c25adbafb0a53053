/* A chaser. ARC_startChase works out all that it can, so that each step is quick. */
#include "aim.h"

#define RADIUS_SHIFT 10 /* from 16.16 to 1/64 pixel */

static ArcU32 square(ArcU32 fine)
{
    ArcU16 coarse = (ArcU16)(fine >> RADIUS_SHIFT);
    return arc_mulu(coarse, coarse);
}

ArcBool ARC_startChase(ArcChaser *chaser, const ArcAim *aim, ArcS16 x, ArcS16 y, ArcU16 radius)
{
    chaser->x = x;
    chaser->y = y;
    chaser->fractionX = chaser->fractionY = 0x8000U;
    chaser->entries = 0;
    chaser->nearby = chaser->radiusSquared = chaser->nearbySquared = chaser->shift = 0;
    if (!aim || aim->table.tag != ARC_TAG_AIM)
        return 0;
    aim = (const ArcAim *)arc_forRegion(&aim->table);
    chaser->entries = arc_resolve(&aim->table, aim->table.values);
    chaser->shift = aim->shift;
    ArcU32 speed = (ArcU32)((const ArcAimRow *)chaser->entries)->major << aim->shift;
    ArcU32 fineRadius = (ArcU32)(radius < ARC_MAX_RADIUS ? radius : ARC_MAX_RADIUS) << 16;
    chaser->nearby = radius ? fineRadius + speed + 1 : 0;
    chaser->radiusSquared = square(fineRadius);
    chaser->nearbySquared = square(chaser->nearby);
    return 1;
}

/* Turns the distances left along the longer and the shorter axis into this frame's step. */
static ArcBool findStep(const ArcChaser *chaser, ArcU32 *major, ArcU32 *minor)
{
    ArcBool arrives = 0;
    if (*major < chaser->nearby) {
        ArcU32 squared = square(*major) + square(*minor);
        if (squared <= chaser->radiusSquared) {
            *major = *minor = 0;
            return 1;
        }
        arrives = squared <= chaser->nearbySquared;
    }
    if (!*major)
        return 1;
    ArcU16 scale = *major >> 24 ? 16 : *major >> 16 ? 8 : 0;
    const ArcAimRow *row =
        arc_findAimRow(chaser->entries, (ArcU16)(*major >> scale), (ArcU16)(*minor >> scale));
    ArcU32 along = (ArcU32)row->major << chaser->shift;
    if (along >= *major)
        return 1;
    ArcU32 across = (ArcU32)row->minor << chaser->shift;
    *major = along;
    if (across < *minor)
        *minor = across;
    return arrives;
}

/* A step that would end exactly between two pixels goes 1/65536 further, so that the chaser shows
 * the same pixel as its mirror image. */
ARC_INLINE ArcU32 stepToward(ArcU32 place, ArcU32 step, ArcS32 side)
{
    place += (ArcU32)arc_withSign(step, side);
    return ARC_RARELY(!(ArcU16)place) ? place + (ArcU32)arc_withSign(1, side) : place;
}

ArcBool ARC_stepChase(ArcChaser *chaser, ArcS16 targetX, ArcS16 targetY)
{
    if (!chaser->entries)
        return 0;
    ArcU32 x = (ArcU32)(ArcU16)chaser->x << 16 | chaser->fractionX;
    ArcU32 y = (ArcU32)(ArcU16)chaser->y << 16 | chaser->fractionY;
    ArcS32 dx = (ArcS32)(arc_pixelCenter((ArcU16)targetX) - x);
    ArcS32 dy = (ArcS32)(arc_pixelCenter((ArcU16)targetY) - y);
    ArcU32 stepX = arc_absLong(dx);
    ArcU32 stepY = arc_absLong(dy);
    ArcBool arrived =
        stepY > stepX ? findStep(chaser, &stepY, &stepX) : findStep(chaser, &stepX, &stepY);
    x = stepToward(x, stepX, dx);
    y = stepToward(y, stepY, dy);
    chaser->x = (ArcS16)(x >> 16);
    chaser->fractionX = (ArcU16)x;
    chaser->y = (ArcS16)(y >> 16);
    chaser->fractionY = (ArcU16)y;
    return arrived;
}
