/* The kind that stands still and plays its animation once. It never hits anything. */
#include "../core/look.h"

extern const char arc_effectRoutine[];

static void flyEffect(ArcPool *pool, ArcBullet *bullet)
{
    arc_endIfDue(pool, bullet, ARC_EXPIRED);
}

static void faceEffect(const ArcPool *pool, ArcBullet *bullet)
{
    (void)pool, (void)bullet;
}

static ArcU16 getEffectHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool, (void)bullet;
    return 0;
}

static const ArcKind effectKind = {.wake = 0,
                                   .fly = ARC_SPECIFICATION(flyEffect),
                                   .face = faceEffect,
                                   .shift = 0,
                                   .getHeading = getEffectHeading,
                                   .getMotion = 0};

ArcHandle ARC_fireEffect(ArcPool *pool, ArcS16 x, ArcS16 y, const ArcLook *look, ArcU16 user)
{
    const ArcPictures *pictures = look->pictures;
    if (!pool->free || !pictures || !pictures->period)
        return ARC_NO_BULLET;
    ArcU16 count = (ArcU16)(arc_divide(pictures->last, pictures->facings) + 1);
    ArcU16 lastFrame = (ArcU16)(arc_mulu(count, pictures->period) + pictures->delay - 1);
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_become(pool, bullet, ARC_KIND_EFFECT, &effectKind, ARC_ROUTINE(arc_effectRoutine));
    arc_launch(pool, bullet, lastFrame ? lastFrame : 1, x, y, look, user);
    arc_show(bullet, pictures);
    return bullet->handle;
}
