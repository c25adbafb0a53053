/* A jump's step. */
#ifndef ARC_CONSOLE_JUMP_H
#define ARC_CONSOLE_JUMP_H

#include "arcbake_motion.h"

ARC_INLINE ArcBool arc_landJump(ArcJump *jump)
{
    jump->frame = jump->frames;
    jump->x = jump->targetX;
    jump->y = jump->groundY = jump->targetY;
    jump->lift = 0;
    return 1;
}

ARC_INLINE void arc_findLift(ArcJump *jump)
{
    jump->lift = (ArcS16)((ArcU16)jump->groundY - (ArcU16)jump->y);
}

ARC_INLINE ArcBool ARC_stepJump(ArcJump *jump)
{
    if (ARC_RARELY(++jump->frame >= jump->frames))
        return arc_landJump(jump);
    jump->fineX += jump->velocityX;
    jump->fineY += jump->velocityY += jump->gravity;
    jump->fineGroundY += jump->groundVelocity;
    arc_findLift(jump);
    return 0;
}

#endif
