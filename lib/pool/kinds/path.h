/* The kind of bullet that replays a baked path. */
#ifndef ARC_KINDS_PATH_H
#define ARC_KINDS_PATH_H

#include "../../console/tables.h"
#include "../core/look.h"

extern const ArcKind arc_pathKind;
extern const void *const arc_pathRoutines[]; /* by a course's `reading` */

ARC_INLINE ArcBool arc_isPoolPath(const ArcPath *path)
{
    return path && (path->table.tag == ARC_TAG_PIXEL || path->table.tag == ARC_TAG_FIX16);
}

ARC_INLINE ArcAddress arc_pairAt(const ArcBullet *bullet, ArcU32 clock)
{
    return bullet->path.pairs + ((ArcAddress)clock << 2);
}

ARC_INLINE ArcBool arc_isNegated(ArcU16 reading, ArcU16 axis)
{
    return (reading & (axis ? ARC_FLIP_Y : ARC_FLIP_X)) != 0;
}

/* One axis of a pair, in pixels and mirrored. */
ARC_INLINE ArcU16 arc_readOffset(ArcU16 reading, ArcAddress pair, ArcU16 axis)
{
    ArcU16 tag = reading & ARC_READ_FIX16 ? ARC_TAG_FIX16 : ARC_TAG_PIXEL;
    ArcU16 offset = (ArcU16)arc_pixelOffset(tag, (const void *)pair, axis);
    return arc_isNegated(reading, axis) ? (ArcU16)-offset : offset;
}

/* As the table has it. The path must have headings. */
ARC_INLINE ArcU16 arc_storedHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    return *(const ArcU8 *)(bullet->course.headings + pool->clock);
}

/* The kind's `face`, for a bullet that has these pictures. */
ARC_INLINE void arc_facePath(const ArcPool *pool, ArcBullet *bullet, const ArcPictures *pictures,
                             ArcU16 flip, ArcU16 headingCount)
{
    const ArcU8 *facingMap = arc_findFacingMap(pictures, flip, headingCount);
    bullet->course.facingMap = facingMap;
    if (facingMap)
        bullet->facing = facingMap[arc_storedHeading(pool, bullet)];
}

/* `path` has passed arc_isPoolPath. */
ARC_INLINE void arc_launchPath(ArcPool *pool, ArcBullet *bullet, const ArcPath *path, ArcS16 x,
                               ArcS16 y, ArcU16 flip, const ArcLook *look, ArcU16 user)
{
    flip &= ARC_FLIP_X | ARC_FLIP_Y;
    ArcU16 reading = arc_readingOf(path, flip);
    path = (const ArcPath *)arc_forRegion(&path->table);
    arc_become(pool, bullet, ARC_KIND_PATH, &arc_pathKind, ARC_ROUTINE(arc_pathRoutines[reading]));
    arc_launch(pool, bullet, path->frames, x, y, look, user);
    ArcAddress pairs = (ArcAddress)arc_resolve(&path->table, path->table.values);
    bullet->path.pairs = pairs - ((ArcAddress)pool->clock << 2);
    bullet->path.originX = bullet->cornerX;
    bullet->path.originY = bullet->cornerY;
    if (ARC_RARELY(((const ArcS16 *)pairs)[0] | ((const ArcS16 *)pairs)[1])) { /* --absolute */
        bullet->cornerX = (ArcU16)(bullet->cornerX + arc_readOffset(reading, pairs, 0));
        bullet->cornerY = (ArcU16)(bullet->cornerY + arc_readOffset(reading, pairs, 1));
    }
    const void *headingBytes = path->turns;
    ArcU16 headingCount = headingBytes ? path->table.headings : 0;
    bullet->course.reading = reading;
    bullet->course.headingCount = headingCount;
    if (headingBytes) {
        bullet->course.flip = flip;
        bullet->course.headings = (ArcAddress)arc_resolve(&path->table, headingBytes) - pool->clock;
    }
    arc_facePath(pool, bullet, look->pictures, flip, headingCount);
    if (look->pictures)
        arc_show(bullet, look->pictures);
    if (ARC_RARELY(look->startMirroring))
        look->startMirroring(pool, bullet, flip & ARC_FLIP_X);
}

ARC_INLINE ArcHandle ARC_fire(ArcPool *pool, const ArcPath *path, ArcS16 x, ArcS16 y, ArcU16 flip,
                              const ArcLook *look, ArcU16 user)
{
    if (!pool->free || !arc_isPoolPath(path))
        return ARC_NO_BULLET;
    ArcBullet *bullet = arc_takeSlot(pool);
    arc_launchPath(pool, bullet, path, x, y, flip, look, user);
    return bullet->handle;
}

/* Its last step, in pixels. The bullet must have left frame 0. */
ARC_INLINE ArcPoint arc_getPathStep(const ArcPool *pool, const ArcBullet *bullet)
{
    ArcAddress before = arc_pairAt(bullet, pool->clock - 1);
    ArcU16 reading = bullet->course.reading;
    ArcPoint step = {
        (ArcS16)(bullet->cornerX - bullet->path.originX - arc_readOffset(reading, before, 0)),
        (ArcS16)(bullet->cornerY - bullet->path.originY - arc_readOffset(reading, before, 1))};
    return step;
}

#endif
