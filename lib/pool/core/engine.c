/* Making art from a sprite engine's animation. */
#include "engine.h"

#include "../../console/arithmetic.h"

#define TILE_INDEX 0x7FFU /* an attribute's bits for it */

/* Whether a frame is blank, or one hardware sprite that covers all of it. */
static ArcBool isWhole(const ArcEngineFrame *frame, ArcU16 size)
{
    return !frame->parts ||
           (frame->parts == 1 && !frame->offsetX && !frame->offsetY && frame->size == size);
}

ArcU16 arc_planArt(ArcArt *art, const ArcEngineAnimation *animation, ArcBool isTurning,
                   ArcU16 attribute, ArcU16 tileLimit)
{
    ArcU16 width = animation->width / 8;
    ArcU16 height = animation->height / 8;
    ArcU16 count = animation->frameCount;
    if (count > ARC_ART_PICTURES)
        return 0;
    ArcU16 each = (ArcU16)arc_mulu(width, height);
    ArcU16 tiles = 0;
    ArcFrame frames[ARC_ART_PICTURES];
    const ArcEngineFrame *frame = animation->frames;
    for (ArcU16 i = 0; i != count; i++, frame++, tiles = (ArcU16)(tiles + each)) {
        if (!isWhole(frame, ARC_SIZE(width, height)))
            return 0;
        frames[i].attribute = (ArcU16)(attribute + tiles);
        frames[i].time = frame->time;
    }
    ArcBool isMade =
        (attribute & TILE_INDEX) + tiles <= tileLimit &&
        (isTurning ? ARC_makeTurning(art, width, height, frames, count)
                   : ARC_makeAnimated(art, width, height, frames, count, animation->loop));
    return isMade ? each : 0;
}
