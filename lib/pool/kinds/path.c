/* The kind of bullet that replays a baked path. */
#include "path.h"

#define MEAN_STEPS 4

static void facePath(const ArcPool *pool, ArcBullet *bullet)
{
    arc_facePath(pool, bullet, bullet->pictures, bullet->course.flip, bullet->course.headingCount);
}

static ArcU16 wakeMirroredPath(ArcPool *pool, ArcBullet *bullet)
{
    return pool->followTravel(pool, bullet);
}

static void flyPath(ArcPool *pool, ArcBullet *bullet)
{
    if (bullet->mirrors)
        wakeMirroredPath(pool, bullet);
    ArcAddress pair = arc_pairAt(bullet, pool->clock);
    bullet->cornerX =
        (ArcU16)(bullet->path.originX + arc_readOffset(bullet->course.reading, pair, 0));
    bullet->cornerY =
        (ArcU16)(bullet->path.originY + arc_readOffset(bullet->course.reading, pair, 1));
    facePath(pool, bullet);
    arc_endIfDue(pool, bullet, ARC_LANDED);
}

static void shiftPath(ArcBullet *bullet, ArcS16 dx, ArcS16 dy)
{
    bullet->path.originX = (ArcU16)(bullet->path.originX + (ArcU16)dx);
    bullet->path.originY = (ArcU16)(bullet->path.originY + (ArcU16)dy);
}

static ArcU16 getPathHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    const ArcCourse *course = &bullet->course;
    if (!course->headingCount)
        return 0;
    return arc_mirrorHeading(arc_storedHeading(pool, bullet), course->headingCount, course->flip);
}

static ArcS16 storedAt(ArcAddress pair, ArcU16 axis)
{
    return *(const ArcS16 *)(pair + ((ArcAddress)axis << 1));
}

/* One axis of the mean velocity over `steps`, from the pair `from` on. */
static __attribute__((noinline)) ArcS32 findVelocity(ArcU16 reading, ArcAddress from, ArcU16 steps,
                                                     ArcU16 axis)
{
    ArcS32 moved = (ArcS32)storedAt(from + ((ArcAddress)steps << 2), axis) - storedAt(from, axis);
    ArcU32 fine = arc_absLong(moved) << (reading & ARC_READ_FIX16 ? 10 : 16);
    fine = arc_divLong(fine, steps);
    return (ArcS32)((moved < 0) != arc_isNegated(reading, axis) ? -fine : fine);
}

static ArcU16 findFraction(ArcU16 reading, ArcAddress pair, ArcU16 axis)
{
    ArcU16 stored = (ArcU16)storedAt(pair, axis);
    ArcU16 fraction = (ArcU16)((reading & ARC_READ_FIX16 ? (ArcU16)(stored << 10) : 0) + 0x8000U);
    return arc_isNegated(reading, axis) ? (ArcU16)~fraction : fraction;
}

/* Whole pixels say little of a velocity in one step, so a pixel path's is taken over several. */
static void getPathMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    ArcU16 reading = bullet->course.reading;
    ArcU16 frame = ARC_getFrame(pool, bullet);
    ArcU16 frames = (ArcU16)(bullet->end - bullet->born);
    ArcU16 steps = reading & ARC_READ_FIX16 ? 1 : ARC_LESSER(frames, (ArcU16)MEAN_STEPS);
    ArcU16 back = ARC_LESSER(frame, (ArcU16)((steps + 1) >> 1));
    if ((ArcU16)(frame - back + steps) > frames)
        back = (ArcU16)(frame + steps - frames);
    ArcAddress from = arc_pairAt(bullet, pool->clock - back);
    motion->velocityX = findVelocity(reading, from, steps, 0);
    motion->velocityY = findVelocity(reading, from, steps, 1);
    motion->gravity = 0;
    motion->topSpeed = 0;
    motion->fractionX = findFraction(reading, arc_pairAt(bullet, pool->clock), 0);
    motion->fractionY = findFraction(reading, arc_pairAt(bullet, pool->clock), 1);
}

const ArcKind arc_pathKind = {.wake = wakeMirroredPath,
                              .fly = ARC_SPECIFICATION(flyPath),
                              .face = facePath,
                              .shift = shiftPath,
                              .getHeading = getPathHeading,
                              .getMotion = getPathMotion};

static const ArcPath *nextOfFan(const ArcPath *path)
{
    return path->next ? (const ArcPath *)arc_resolve(&path->table, path->next) : 0;
}

ArcU16 ARC_fireFan(ArcPool *pool, const ArcPath *first, ArcS16 x, ArcS16 y, ArcU16 flip,
                   const ArcLook *look, ArcU16 user, ArcHandle *handles)
{
    if (!arc_isPoolPath(first))
        return 0;
    ArcU16 room = arc_countFree(pool);
    ArcU16 count = 0;
    for (const ArcPath *path = first; path; path = nextOfFan(path))
        if (++count > room)
            return 0;
    for (const ArcPath *path = first; path; path = nextOfFan(path)) {
        ArcBullet *bullet = arc_takeSlot(pool);
        arc_launchPath(pool, bullet, path, x, y, flip, look, user);
        if (handles)
            *handles++ = bullet->handle;
    }
    return count;
}
