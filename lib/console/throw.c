/* Throws that a game keeps, to fire, plot or jump along. The sums are those of a live shot. */
#include "throw.h"
#include "arithmetic.h"
#include "tables.h"

ARC_INLINE ArcBool keep(const ArcShot *shot, ArcS16 dx, ArcS16 dy, ArcThrow *solved)
{
    solved->velocityX = shot->vx;
    solved->velocityY = shot->vy;
    solved->gravity = shot->gravity;
    solved->frames = shot->framesLeft;
    solved->dx = dx;
    solved->dy = dy;
    return shot->framesLeft != 0;
}

static ArcBool refuse(ArcThrow *solved)
{
    ArcShot still;
    arc_stopShot(&still);
    return keep(&still, 0, 0, solved);
}

static ArcBool throwUnder(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS32 gravity, ArcThrow *solved)
{
    ArcShot shot;
    shot.framesLeft = frames;
    shot.vx = arc_pace(dx, frames);
    shot.vy = arc_pace(dy, frames);
    arc_bendShot(&shot, gravity);
    return keep(&shot, dx, dy, solved);
}

void arc_stretchThrow(ArcThrow *solved, ArcU16 frames)
{
    throwUnder(solved->dx, solved->dy, frames, solved->gravity, solved);
}

ArcBool ARC_solveLob(const ArcLob *lob, ArcS16 dx, ArcS16 dy, ArcBeyond beyond, ArcThrow *solved)
{
    if (!lob || lob->table.tag != ARC_TAG_LOB)
        return refuse(solved);
    lob = (const ArcLob *)arc_forRegion(&lob->table);
    ArcU16 across = arc_abs(dx), down = arc_abs(dy);
    if (!arc_bringInReach(lob, &across, &down) && beyond == ARC_REFUSE)
        return refuse(solved);
    ArcShot shot;
    arc_lobBy(&shot, lob, across, down, dx, dy);
    return keep(&shot, (ArcS16)arc_withSign(across, dx), (ArcS16)arc_withSign(down, dy), solved);
}

ArcBool ARC_solveThrow(ArcS16 dx, ArcS16 dy, ArcU16 frames, ArcS16 height, ArcThrow *solved)
{
    if (!frames || frames > ARC_LONGEST_THROW || arc_abs(height) > ARC_LONGEST_THROW)
        return refuse(solved);
    /* One step shows no height, and its gravity might not fit. */
    ArcS32 gravity = frames > 1 ? arc_gravityFor((ArcS16)(height * 4), frames) : 0;
    return throwUnder(dx, dy, frames, gravity, solved);
}
