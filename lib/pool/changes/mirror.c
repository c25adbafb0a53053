/* Looks that are mirrored while their bullet faces left. The rest of the player reaches this code
 * through pointers, so only a game that calls ARC_mirrorLook links it. */
#include "../kinds/path.h"

#define MIRROR_LOOK_AHEAD 32 /* frames of a path that one waking reads */

/* Mirrors its picture, its anchor and its hitbox. Its position stays. */
static void turnRound(ArcPool *pool, ArcBullet *bullet)
{
    ArcShape *shape = &bullet->shapeX;
    ArcU16 width = (ArcU16)(((bullet->size >> 2) + 1) * 8);
    ArcS16 anchor = (ArcS16)((ArcS16)(width - 1) - shape->anchor);
    ArcU16 length = arc_hitLength(shape);
    arc_shift(pool, bullet, (ArcS16)(shape->anchor - anchor), 0);
    shape->anchor = anchor;
    shape->hit = (ArcU16)((ArcU16)(width - arc_hitStart(shape) - length) << 8 | length);
    bullet->flip ^= ARC_ATTRIBUTE_FLIP_H;
    bullet->attribute ^= ARC_ATTRIBUTE_FLIP_H;
    arc_admit(pool, bullet);
}

static void faceToward(ArcPool *pool, ArcBullet *bullet, ArcS32 side)
{
    if (side && (side < 0) != (bullet->flip != 0))
        turnRound(pool, bullet);
}

/* How far a path goes in x between two frames, which are counted from this one. */
static ArcS32 moveBetween(const ArcPool *pool, const ArcBullet *bullet, ArcU16 from, ArcU16 to)
{
    ArcS32 moved = (ArcS32) * (const ArcS16 *)arc_pairAt(bullet, pool->clock + to) -
                   *(const ArcS16 *)arc_pairAt(bullet, pool->clock + from);
    return arc_isNegated(bullet->course.reading, 0) ? -moved : moved;
}

/* Faces a bullet the way that it goes. Returns the frames for which that is sure to last. */
static ArcU16 followTravel(ArcPool *pool, ArcBullet *bullet)
{
    if (bullet->kind & ARC_BY_VELOCITY) {
        faceToward(pool, bullet, (ArcS32)bullet->velocity.x);
        return ARC_NEVER;
    }
    ArcU16 left = (ArcU16)(bullet->end - (ArcU16)pool->clock);
    if (left)
        faceToward(pool, bullet, moveBetween(pool, bullet, 0, 1));
    ArcU16 frames = 1;
    for (; frames < left && frames < MIRROR_LOOK_AHEAD; frames++) {
        ArcS32 step = moveBetween(pool, bullet, frames, (ArcU16)(frames + 1));
        if (bullet->flip ? step > 0 : step < 0)
            break;
    }
    return frames;
}

static void startMirroring(ArcPool *pool, ArcBullet *bullet, ArcBool facedLeft)
{
    if (!arc_isSingle(bullet))
        return;
    pool->followTravel = followTravel;
    bullet->mirrors = 1;
    bullet->flip = 0;
    turnRound(pool, bullet); /* so that the pool allows for both shapes */
    faceToward(pool, bullet, facedLeft ? -1 : 1);
    if (!(bullet->kind & ARC_BY_VELOCITY)) { /* until it moves in x, it faces its end */
        faceToward(pool, bullet,
                   moveBetween(pool, bullet, 0, (ArcU16)(bullet->end - (ArcU16)pool->clock)));
        bullet->course.facingMap = 0; /* an earlier look may have left one */
        arc_wakeSoon(pool, bullet);
    }
    followTravel(pool, bullet);
}

ArcBool ARC_mirrorLook(ArcLook *look)
{
    if (arc_facingsOf(look->pictures) > 1)
        return 0;
    look->startMirroring = startMirroring;
    return 1;
}
