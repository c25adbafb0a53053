/* Giving a bullet a look, and the first steps of firing, which every kind shares. */
#ifndef ARC_CORE_LOOK_H
#define ARC_CORE_LOOK_H

#include "in_step.h"

ARC_INLINE ArcU16 arc_hitStart(const ArcShape *shape)
{
    return (ArcU16)(ArcS8)(shape->hit >> 8);
}

ARC_INLINE ArcU16 arc_hitLength(const ArcShape *shape)
{
    return (ArcU8)shape->hit;
}

/* How many ways the pictures, which may be null, can face. */
ARC_INLINE ArcU16 arc_facingsOf(const ArcPictures *pictures)
{
    return pictures ? pictures->facings : 1;
}

/* A facing map gives the nearest facing to each heading. There is one for each flip, and for 8, 16
 * and 32 headings. This is null if the picture cannot turn, or if there are no headings. */
ARC_INLINE const ArcU8 *arc_findFacingMap(const ArcPictures *pictures, ArcU16 flip,
                                          ArcU16 headingCount)
{
    if (!pictures || !pictures->facingMaps || !headingCount)
        return 0;
    return pictures->facingMaps + (ArcU16)(flip * ARC_FACING_MAP_BYTES + headingCount - 8);
}

/* Makes the pool's tests for hits allow for a bullet's shape. */
__attribute__((noinline)) void arc_admit(ArcPool *pool, const ArcBullet *bullet);

/* Copies a look. If it has pictures, arc_show must follow. Returns the frames until the bullet must
 * wake for its picture's sake. */
ARC_INLINE ArcU16 arc_wear(ArcPool *pool, ArcBullet *bullet, const ArcLook *look)
{
    const ArcPictures *pictures = look->pictures;
    bullet->shapeX = look->shapeX;
    bullet->shapeY = look->shapeY;
    if (ARC_RARELY(look->shapeX.whole != pool->lastShapeX.whole ||
                   look->shapeY.whole != pool->lastShapeY.whole))
        arc_admit(pool, bullet);
    bullet->pictures = pictures;
    bullet->size = look->size;
    bullet->mirrors = 0;
    if (!pictures) {
        bullet->attribute = look->attribute;
        return ARC_NEVER;
    }
    bullet->facing = 0;
    bullet->flip = 0;
    if (pictures->lap)
        return arc_fallInStep(pool, bullet);
    bullet->picture = 0;
    if (!pictures->period)
        return 1;
    bullet->pictureDue = (ArcU8)(pool->clock + pictures->period + pictures->delay);
    return pictures->facings > 1 ? 1 : (ArcU16)(pictures->period + pictures->delay);
}

/* Sets the attribute for the bullet's picture and facing. */
ARC_INLINE void arc_show(ArcBullet *bullet, const ArcPictures *pictures)
{
    bullet->attribute =
        pictures->attributes[(ArcU16)(bullet->picture + bullet->facing)] ^ bullet->flip;
}

/* The same for pictures that may be null, once the bullet has been turned the way that it flies. */
ARC_INLINE void arc_faceAndShow(const ArcPool *pool, ArcBullet *bullet, const ArcKind *kind,
                                const ArcPictures *pictures)
{
    if (pictures && pictures->facings > 1)
        kind->face(pool, bullet);
    if (pictures)
        arc_show(bullet, pictures);
}

/* Ends the firing of a bullet, once its flight is filled in. */
ARC_INLINE ArcHandle arc_finishLaunch(ArcPool *pool, ArcBullet *bullet, const ArcKind *kind,
                                      const ArcLook *look)
{
    arc_faceAndShow(pool, bullet, kind, look->pictures);
    if (ARC_RARELY(look->startMirroring))
        look->startMirroring(pool, bullet, 0);
    return bullet->handle;
}

/* Puts a bullet on frame 0 of a flight of `frames`, at x, y. Its kind then fills in the flight, and
 * calls arc_finishLaunch. */
ARC_INLINE void arc_launch(ArcPool *pool, ArcBullet *bullet, ArcU16 frames, ArcS16 x, ArcS16 y,
                           const ArcLook *look, ArcU16 user)
{
    ArcU16 asleep = arc_wear(pool, bullet, look);
    bullet->user = user;
    bullet->born = (ArcU16)pool->clock;
    bullet->end = (ArcU16)(pool->clock + frames);
    bullet->due = (ArcU16)(pool->clock + ARC_LESSER(frames, asleep));
    bullet->cornerX = (ArcU16)((ArcU16)x - (ArcU16)look->shapeX.anchor);
    bullet->cornerY = (ArcU16)((ArcU16)y - (ArcU16)look->shapeY.anchor);
}

/* Moves a bullet's corner, and the rest of its flight. */
ARC_INLINE void arc_shift(const ArcPool *pool, ArcBullet *bullet, ArcS16 dx, ArcS16 dy)
{
    const ArcKind *kind = arc_kindOf(pool, bullet);
    bullet->cornerX = (ArcU16)(bullet->cornerX + (ArcU16)dx);
    bullet->cornerY = (ArcU16)(bullet->cornerY + (ArcU16)dy);
    if (kind->shift)
        kind->shift(bullet, dx, dy);
}

ARC_INLINE ArcU16 ARC_getAttribute(const ArcBullet *bullet)
{
    return bullet->attribute;
}

ARC_INLINE void ARC_setAttribute(ArcPool *pool, ArcBullet *bullet, ArcU16 attribute)
{
    (void)pool;
    if (!bullet)
        return;
    bullet->attribute = attribute;
    bullet->pictures = 0;
    bullet->mirrors = 0;
}

ARC_INLINE void ARC_moveBullet(ArcPool *pool, ArcBullet *bullet, ArcS16 dx, ArcS16 dy)
{
    if (bullet && bullet->kind != ARC_KIND_NONE)
        arc_shift(pool, bullet, dx, dy);
}

#endif
