/* The kind of bullet that falls along a solved throw. Its last step is snapped onto the target. */
#include "../../console/tables.h"
#include "../flight/moving.h"

extern const char arc_lobRoutine[];

typedef struct __attribute__((may_alias)) {
    ArcU16 lastCornerX, lastCornerY; /* where it lands */
    ArcU16 headingCount;
} ArcLanding;

/* A lob faces along its next step in y. If there is none, it faces along `stepY`, its last. */
ARC_INLINE ArcS32 headingStep(const ArcPool *pool, const ArcBullet *bullet, ArcU32 stepY)
{
    ArcU32 nextY = stepY + bullet->moving.gravity;
    ArcBool movesOn = bullet->end != (ArcU16)pool->clock && (bullet->velocity.x || nextY);
    return (ArcS32)(movesOn ? nextY : stepY);
}

ARC_INLINE ArcU16 headingNow(const ArcPool *pool, const ArcBullet *bullet, ArcU16 headingCount)
{
    return arc_headingOf((ArcS32)bullet->velocity.x, headingStep(pool, bullet, bullet->velocity.y),
                         headingCount);
}

static ArcU16 wakeLob(ArcPool *pool, ArcBullet *bullet)
{
    ArcMoving *moving = &bullet->moving;
    ArcU32 stepY = bullet->velocity.y + moving->gravity;
    if (bullet->end == (ArcU16)pool->clock) {
        arc_place(&bullet->cornerX, &moving->fractionX,
                  arc_pixelCenter(ARC_OWN(ArcLanding, bullet)->lastCornerX) - bullet->velocity.x);
        arc_place(&bullet->cornerY, &moving->fractionY,
                  arc_pixelCenter(ARC_OWN(ArcLanding, bullet)->lastCornerY) - stepY);
    }
    return arc_faceFalling(bullet, headingStep(pool, bullet, stepY),
                           (ArcS32)(stepY + moving->gravity));
}

static void flyLob(ArcPool *pool, ArcBullet *bullet)
{
    wakeLob(pool, bullet);
    bullet->velocity.y += bullet->moving.gravity;
    arc_moveByVelocity(bullet);
    arc_endIfDue(pool, bullet, ARC_LANDED);
}

static void faceLob(const ArcPool *pool, ArcBullet *bullet)
{
    bullet->facing = (ArcU8)headingNow(pool, bullet, arc_facingsOf(bullet->pictures));
}

static void shiftLob(ArcBullet *bullet, ArcS16 dx, ArcS16 dy)
{
    ARC_OWN(ArcLanding, bullet)->lastCornerX =
        (ArcU16)(ARC_OWN(ArcLanding, bullet)->lastCornerX + (ArcU16)dx);
    ARC_OWN(ArcLanding, bullet)->lastCornerY =
        (ArcU16)(ARC_OWN(ArcLanding, bullet)->lastCornerY + (ArcU16)dy);
}

static ArcU16 getLobHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    return headingNow(pool, bullet, ARC_OWN(ArcLanding, bullet)->headingCount);
}

static void getLobMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    arc_getSteadyMotion(pool, bullet, motion);
    motion->gravity = (ArcS32)bullet->moving.gravity;
}

static const ArcKind lobKind = {.wake = wakeLob,
                                .fly = ARC_SPECIFICATION(flyLob),
                                .face = faceLob,
                                .shift = shiftLob,
                                .getHeading = getLobHeading,
                                .getMotion = getLobMotion};

/* The pool must have a free slot. */
static ArcHandle launchLob(ArcPool *pool, const ArcThrow *solved, ArcU16 headingCount, ArcS16 x,
                           ArcS16 y, const ArcLook *look, ArcU16 user)
{
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_LOB, &lobKind, ARC_ROUTINE(arc_lobRoutine));
    arc_launch(pool, bullet, solved->frames, x, y, look, user);
    arc_setOff(bullet, solved->velocityX, solved->velocityY, solved->gravity);
    bullet->moving.gravity = (ArcU32)solved->gravity;
    ARC_OWN(ArcLanding, bullet)->lastCornerX = (ArcU16)(bullet->cornerX + (ArcU16)solved->dx);
    ARC_OWN(ArcLanding, bullet)->lastCornerY = (ArcU16)(bullet->cornerY + (ArcU16)solved->dy);
    ARC_OWN(ArcLanding, bullet)->headingCount = headingCount;
    return arc_finishLaunch(pool, bullet, &lobKind, look);
}

ArcHandle ARC_fireLob(ArcPool *pool, const ArcLob *lob, ArcS16 x, ArcS16 y, ArcS16 targetX,
                      ArcS16 targetY, ArcBeyond beyond, const ArcLook *look, ArcU16 user)
{
    ArcThrow solved;
    if (!pool->free || !ARC_solveLob(lob, (ArcS16)((ArcU16)targetX - (ArcU16)x),
                                     (ArcS16)((ArcU16)targetY - (ArcU16)y), beyond, &solved))
        return ARC_NO_BULLET;
    return launchLob(pool, &solved, lob->table.headings, x, y, look, user);
}

ArcHandle ARC_fireSolved(ArcPool *pool, const ArcThrow *solved, ArcS16 x, ArcS16 y,
                         const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !solved->frames)
        return ARC_NO_BULLET;
    return launchLob(pool, solved, 32, x, y, look, user);
}
