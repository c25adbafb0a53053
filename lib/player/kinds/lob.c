/* The kind of bullet that falls along a solved throw. Its last step is snapped onto the target. */
#include "../core/tables.h"
#include "../solvers/throw.h"
#include "live.h"

extern const char arc_lobRoutine[];

/* The step in y that gives its heading on a frame that `stepY` has reached: the next, if any. */
ARC_INLINE ArcS32 headingStep(const ArcPool *pool, const ArcBullet *bullet, ArcU32 stepY)
{
    ArcU32 nextY = stepY + bullet->live.gravity;
    ArcBool movesOn = bullet->end != (ArcU16)pool->clock && (bullet->velocity.x || nextY);
    return (ArcS32)(movesOn ? nextY : stepY);
}

ARC_INLINE ArcU16 headingNow(const ArcPool *pool, const ArcBullet *bullet, ArcU16 headingCount)
{
    return arc_headingOf((ArcS32)bullet->velocity.x, headingStep(pool, bullet, bullet->velocity.y),
                         headingCount);
}

ARC_FOR_ASSEMBLY ArcU16 arc_wakeLob(ArcPool *pool, ArcBullet *bullet)
{
    ArcLive *live = &bullet->live;
    ArcU32 stepY = bullet->velocity.y + live->gravity;
    if (bullet->end == (ArcU16)pool->clock) {
        arc_place(&bullet->cornerX, &live->fractionX,
                  arc_pixelCenter(live->lob.lastCornerX) - bullet->velocity.x);
        arc_place(&bullet->cornerY, &live->fractionY,
                  arc_pixelCenter(live->lob.lastCornerY) - stepY);
    }
    return arc_faceFalling(bullet, headingStep(pool, bullet, stepY),
                           (ArcS32)(stepY + live->gravity));
}

static void flyLob(ArcPool *pool, ArcBullet *bullet)
{
    arc_wakeLob(pool, bullet);
    bullet->velocity.y += bullet->live.gravity;
    arc_moveLive(bullet);
    arc_endIfDue(pool, bullet, ARC_LANDED);
}

static void faceLob(const ArcPool *pool, ArcBullet *bullet)
{
    bullet->turn = (ArcU8)headingNow(pool, bullet, arc_turnsOf(bullet->pictures));
}

static void shiftLob(ArcBullet *bullet, ArcS16 dx, ArcS16 dy)
{
    bullet->live.lob.lastCornerX = (ArcU16)(bullet->live.lob.lastCornerX + (ArcU16)dx);
    bullet->live.lob.lastCornerY = (ArcU16)(bullet->live.lob.lastCornerY + (ArcU16)dy);
}

static ArcU16 getLobHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    return headingNow(pool, bullet, bullet->live.lob.headingCount);
}

static void getLobMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getLiveMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->live.gravity;
}

static const ArcKind lobKind = {.fly = ARC_SPECIFICATION(flyLob),
                                .face = faceLob,
                                .shift = shiftLob,
                                .getHeading = getLobHeading,
                                .getMotion = getLobMotion};

/* The pool must have a free slot. Without `mirrorsExactly`, a position's halves round up. */
static ArcHandle launchLob(ArcPool *pool, const ArcThrow *solved, ArcU16 headingCount,
                           ArcBool mirrorsExactly, ArcS16 x, ArcS16 y, const ArcLook *look,
                           ArcU16 user)
{
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_LOB, &lobKind, ARC_ROUTINE(arc_lobRoutine));
    arc_launch(pool, bullet, solved->frames, x, y, look, user);
    arc_setOff(bullet, solved->velocityX, solved->velocityY, mirrorsExactly ? solved->velocityX : 0,
               mirrorsExactly ? arc_sideOf(solved->velocityY, solved->gravity) : 0);
    bullet->live.gravity = (ArcU32)solved->gravity;
    bullet->live.lob.lastCornerX = (ArcU16)(bullet->cornerX + (ArcU16)solved->dx);
    bullet->live.lob.lastCornerY = (ArcU16)(bullet->cornerY + (ArcU16)solved->dy);
    bullet->live.lob.headingCount = headingCount;
    return arc_finishLaunch(pool, bullet, &lobKind, look);
}

ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                      ArcS16 targetY, ArcBeyond beyond, const ArcLook *look, ArcU16 user)
{
    ArcThrow solved;
    if (!pool->free || !arc_solveLob(lob, (ArcS16)((ArcU16)targetX - (ArcU16)x),
                                     (ArcS16)((ArcU16)targetY - (ArcU16)y), beyond, &solved))
        return ARC_NO_BULLET;
    return launchLob(pool, &solved, lob->table.headings, 0, x, y, look, user);
}

ArcHandle ARC_fireSolved(ArcPool *pool, const ArcThrow *solved, ArcS16 x, ArcS16 y,
                         const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !solved->frames)
        return ARC_NO_BULLET;
    return launchLob(pool, solved, 32, 1, x, y, look, user);
}
