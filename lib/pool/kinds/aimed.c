/* The kind of bullet that keeps a velocity, and ends when it leaves the screen. */
#include "aimed.h"

/* Whether a corner is outside the view along one axis, and the velocity does not lead back in. */
static ArcBool isLeaving(const ArcView *view, ArcU16 corner, ArcU16 camera, ArcU16 extent,
                         ArcU32 velocity)
{
    ArcS16 inView = (ArcS16)(corner - camera + view->margin);
    return inView < 0 ? (ArcS32)velocity <= 0 : (ArcU16)inView >= extent && (ArcS32)velocity >= 0;
}

static ArcBool hasEscaped(const ArcView *view, const ArcBullet *bullet)
{
    return isLeaving(view, bullet->cornerX, view->cameraX, view->width, bullet->velocity.x) ||
           isLeaving(view, bullet->cornerY, view->cameraY, view->height, bullet->velocity.y);
}

static void flyAimed(ArcPool *pool, ArcBullet *bullet)
{
    arc_moveByVelocity(bullet);
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
    if (bullet->ending == ARC_FLYING && !pool->keepInBounds && hasEscaped(&pool->view, bullet))
        arc_endFlight(pool, bullet, ARC_ESCAPED);
}

static ArcU16 getAimedHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcU16 given = bullet->moving.givenHeading;
    return given == ARC_CHANGED_HEADING ? arc_getVelocityHeading(pool, bullet) : given;
}

const ArcKind arc_aimedKind = {.wake = 0,
                               .fly = ARC_SPECIFICATION(flyAimed),
                               .face = arc_faceVelocity,
                               .shift = 0,
                               .getHeading = getAimedHeading,
                               .getMotion = arc_getSteadyMotion};

ArcU16 ARC_fireSpread(ArcPool *pool, ArcAngle angle, ArcAngle step, ArcU16 count, ArcS32 speed,
                      ArcS16 x, ArcS16 y, ArcU16 lifetime, const ArcLook *look, ArcU16 user,
                      ArcHandle *handles)
{
    if (!lifetime || !arc_isSpeed(speed) || count > arc_countFree(pool))
        return 0;
    /* In half steps from the middle, and rounded toward it, so that both sides are alike. */
    ArcS32 halves = -arc_muls((ArcS16)(count - 1), step);
    for (ArcU16 left = count; left; left--, halves += (ArcS32)step * 2) {
        ArcAngle own = (ArcAngle)((ArcU16)angle + (ArcU16)((halves + (halves < 0)) >> 1));
        ArcHandle handle = ARC_fireAlong(pool, own, speed, x, y, lifetime, look, user);
        if (handles)
            *handles++ = handle;
    }
    return count;
}
