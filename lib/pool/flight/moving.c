/* What the kinds that move by a velocity share. */
#include "moving.h"
#include "../../console/tables.h"

/* For how many frames a falling bullet that steps `stepY` keeps `facing`. It may guess too few. */
static ArcU16 framesOfFacing(const ArcBullet *bullet, ArcS32 stepY, ArcU16 facing, ArcU16 facings)
{
    /* The tangents of 1 to 15 times 5.625 degrees, in 4.12. */
    static const ArcU16 tangents[] = {403,  815,  1243, 1697, 2189,  2737,  3362, 4096,
                                      4991, 6130, 7663, 9889, 13503, 20592, 41587};
    ArcS32 gravity = (ArcS32)bullet->moving.gravity;
    /* Mirror it so that it flies right and falls down. It then always rotates clockwise. */
    facing = arc_mirrorHeading(facing, facings, arc_flipOf((ArcS32)bullet->velocity.x, gravity));
    ArcU16 halfFacing = facings == 32 ? 1 : facings == 16 ? 2 : 4;
    ArcU16 border = (ArcU16)arc_mulu((ArcU16)(2 * facing + 1), halfFacing);
    ArcBool rises = border > 32;
    if (!gravity || (!rises && border > 16))
        return ARC_NEVER;
    ArcU32 across = (arc_absLong((ArcS32)bullet->velocity.x) >> 8) + rises;
    if (across > 0xFFFF)
        return 1;
    ArcU32 edge = arc_mulu((ArcU16)across, tangents[(rises ? 64 - border : border) - 1]) >> 4;
    ArcU32 roundings = (edge >> 10) + (across >> 3) + 2;
    ArcS32 lastSafe = (ArcS32)((rises ? -edge : edge) - roundings);
    ArcS32 falling = (ArcS32)(gravity < 0 ? -(ArcU32)stepY : (ArcU32)stepY);
    if (falling >= lastSafe)
        return 1;
    ArcU32 gap = (ArcU32)lastSafe - (ArcU32)falling;
    ArcU32 gain = arc_absLong(gravity);
    for (; gain > 0xFFFF; gain = (gain >> 1) + 1)
        gap >>= 1;
    return gap >> 15 >= gain ? 0x8000U : (ArcU16)(arc_divide(gap, (ArcU16)gain) + 1);
}

ArcU16 arc_faceFalling(ArcBullet *bullet, ArcS32 facingY, ArcS32 countingY)
{
    ArcU16 facings = arc_facingsOf(bullet->pictures);
    if (facings == 1)
        return ARC_NEVER;
    if (!bullet->velocity.x && !facingY)
        return bullet->moving.gravity ? 1 : ARC_NEVER;
    ArcU16 facing = arc_headingOf((ArcS32)bullet->velocity.x, facingY, facings);
    bullet->facing = (ArcU8)facing;
    return framesOfFacing(bullet, countingY, facing, facings);
}

void arc_faceVelocity(const ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    if (bullet->velocity.x || bullet->velocity.y)
        bullet->facing =
            (ArcU8)arc_headingOf((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y,
                                 arc_facingsOf(bullet->pictures));
}

ArcU16 arc_getVelocityHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool;
    return arc_headingOf((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y, 32);
}

void arc_moveByVelocity(ArcBullet *bullet)
{
    ArcMoving *moving = &bullet->moving;
    arc_place(&bullet->cornerX, &moving->fractionX,
              arc_joinWords(bullet->cornerX, moving->fractionX) + bullet->velocity.x);
    arc_place(&bullet->cornerY, &moving->fractionY,
              arc_joinWords(bullet->cornerY, moving->fractionY) + bullet->velocity.y);
}

void arc_getSteadyMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    (void)pool;
    motion->velocityX = (ArcS32)bullet->velocity.x;
    motion->velocityY = (ArcS32)bullet->velocity.y;
    motion->gravity = 0;
    motion->topSpeed = 0;
    motion->fractionX = bullet->moving.fractionX;
    motion->fractionY = bullet->moving.fractionY;
}

void arc_takeMotion(ArcBullet *bullet, const ArcMotion *motion)
{
    bullet->velocity.x = (ArcU32)motion->velocityX;
    bullet->velocity.y = (ArcU32)motion->velocityY;
    bullet->moving.fractionX = motion->fractionX;
    bullet->moving.fractionY = motion->fractionY;
    arc_recenter(&bullet->moving.fractionX, motion->velocityX);
    arc_recenter(&bullet->moving.fractionY, arc_sideOf(motion->velocityY, motion->gravity));
}
