/* Making looks while the game runs. */
#include "../../console/arithmetic.h"
#include "../arcbake_looks.h"

#define MOST_TILES 4
#define LONGEST_TIME 255

void ARC_reshapeLook(ArcLook *look, ArcS16 anchorX, ArcS16 anchorY, ArcS16 hitX, ArcS16 hitY,
                     ArcU16 hitWidth, ArcU16 hitHeight)
{
    ArcLook shaped = ARC_BOXED_LOOK(1, 1, 0, anchorX, anchorY, hitX, hitY, hitWidth, hitHeight);
    look->shapeX = shaped.shapeX;
    look->shapeY = shaped.shapeY;
}

static ArcBool isSize(ArcU16 width, ArcU16 height)
{
    return (ArcU16)(width - 1) < MOST_TILES && (ArcU16)(height - 1) < MOST_TILES;
}

/* Completes art whose attributes are in place. */
static void finish(ArcArt *art, ArcU16 width, ArcU16 height, ArcU16 period, ArcU16 facings,
                   ArcU16 last, ArcU16 afterLast)
{
    ArcPictures *pictures = &art->pictures;
    pictures->period = period;
    pictures->facings = facings;
    pictures->facingMaps = 0;
    pictures->attributes = art->attributes;
    pictures->last = last;
    pictures->afterLast = afterLast;
    pictures->lap = pictures->isShared = 0;
    pictures->delay =
        1; /* as in a sprite engine, the first update counts toward the first picture */
    art->look.startMirroring = 0;
    art->look.pictures = facings > 1 || last ? pictures : 0;
    art->look.attribute = art->attributes[0];
    art->look.size = ARC_SIZE(width, height);
    ARC_reshapeLook(&art->look, (ArcS16)(width * 4), (ArcS16)(height * 4), 0, 0,
                    (ArcU16)(width * 8), (ArcU16)(height * 8));
}

static ArcU16 commonDivisor(ArcU16 one, ArcU16 other)
{
    while (other) {
        ArcU16 rest = arc_remainder(one, other);
        one = other;
        other = rest;
    }
    return one;
}

static ArcU16 stepsOf(const ArcFrame *frame, ArcU16 period)
{
    return frame->time ? arc_divide(frame->time, period) : 1;
}

/* Pictures have one period, so a frame that lasts longer than that is repeated. */
ArcBool ARC_makeAnimated(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                         ArcU16 count, ArcU16 loop)
{
    ArcU16 period = 0;
    for (ArcU16 i = 0; i < count; i++) {
        if (frames[i].time > LONGEST_TIME)
            return 0;
        period = commonDivisor(period, frames[i].time);
        if (!frames[i].time) {
            loop = i;
            count = (ArcU16)(i + 1);
        }
    }
    ArcU16 total = 0;
    for (ArcU16 i = 0; i < count && total <= ARC_ART_PICTURES; i++)
        total = (ArcU16)(total + stepsOf(&frames[i], period));
    if (!isSize(width, height) || loop >= count || total > ARC_ART_PICTURES)
        return 0;
    ArcU16 used = 0;
    ArcU16 afterLast = 0;
    for (ArcU16 i = 0; i < count; i++) {
        if (i == loop)
            afterLast = used;
        for (ArcU16 left = stepsOf(&frames[i], period); left; left--)
            art->attributes[used++] = frames[i].attribute;
    }
    finish(art, width, height, period, 1, (ArcU16)(used - 1), afterLast);
    return 1;
}

ArcBool ARC_makeTurning(ArcArt *art, ArcU16 width, ArcU16 height, const ArcFrame *frames,
                        ArcU16 count)
{
    ArcBool flips = count == 3 || count == 5 || count == 9;
    ArcU16 facings = flips ? (ArcU16)((count - 1) * 4) : count;
    if (!isSize(width, height) || (facings != 8 && facings != 16 && facings != 32))
        return 0;
    for (ArcU16 facing = 0; facing < facings; facing++) {
        ArcBool isUp = flips && facing > facings >> 1;
        ArcU16 down = isUp ? (ArcU16)(facings - facing) : facing;
        ArcBool isLeft = flips && down > facings >> 2;
        ArcU16 frame = isLeft ? (ArcU16)((facings >> 1) - down) : down;
        art->attributes[facing] =
            (ArcU16)(frames[frame].attribute ^ (isUp ? ARC_ATTRIBUTE_FLIP_V : 0) ^
                     (isLeft ? ARC_ATTRIBUTE_FLIP_H : 0));
    }
    finish(art, width, height, 0, facings, 0, 0);
    art->pictures.facingMaps = arc_facingMaps[facings / 16];
    return 1;
}
