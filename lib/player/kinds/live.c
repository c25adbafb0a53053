/* What live bullets share. */
#include "live.h"
#include "../core/tables.h"

/* No more than the frames for which a falling bullet that steps `stepY` goes on showing `turn`. */
static ArcU16 framesOfTurn(const ArcBullet *bullet, ArcS32 stepY, ArcU16 turn, ArcU16 turns)
{
    /* The tangents of 1 to 15 times 5.625 degrees, in 4.12. */
    static const ArcU16 tangents[] = {403,  815,  1243, 1697, 2189,  2737,  3362, 4096,
                                      4991, 6130, 7663, 9889, 13503, 20592, 41587};
    ArcS32 gravity = (ArcS32)bullet->live.gravity;
    /* Seen in the mirrors in which it flies right and falls, it turns clockwise. */
    turn = arc_mirrorHeading(turn, turns, arc_flipOf((ArcS32)bullet->velocity.x, gravity));
    ArcU16 halfTurn = turns == 32 ? 1 : turns == 16 ? 2 : 4;
    ArcU16 border = (ArcU16)arc_multiply((ArcU16)(2 * turn + 1), halfTurn);
    ArcBool rises = border > 32;
    if (!gravity || (!rises && border > 16))
        return ARC_NEVER;
    ArcU32 across = (arc_magnitudeLong((ArcS32)bullet->velocity.x) >> 8) + rises;
    if (across > 0xFFFF)
        return 1;
    ArcU32 edge = arc_multiply((ArcU16)across, tangents[(rises ? 64 - border : border) - 1]) >> 4;
    ArcU32 roundings = (edge >> 10) + (across >> 3) + 2;
    ArcS32 lastSafe = (ArcS32)((rises ? -edge : edge) - roundings);
    ArcS32 falling = (ArcS32)(gravity < 0 ? -(ArcU32)stepY : (ArcU32)stepY);
    if (falling >= lastSafe)
        return 1;
    ArcU32 gap = (ArcU32)lastSafe - (ArcU32)falling;
    ArcU32 gain = arc_magnitudeLong(gravity);
    for (; gain > 0xFFFF; gain = (gain >> 1) + 1)
        gap >>= 1;
    return gap >> 15 >= gain ? 0x8000U : (ArcU16)(arc_divide(gap, (ArcU16)gain) + 1);
}

ArcU16 arc_faceFalling(ArcBullet *bullet, ArcS32 facingY, ArcS32 countingY)
{
    ArcU16 turns = arc_turnsOf(bullet->pictures);
    if (turns == 1)
        return ARC_NEVER;
    if (!bullet->velocity.x && !facingY)
        return bullet->live.gravity ? 1 : ARC_NEVER;
    ArcU16 turn = arc_headingOf((ArcS32)bullet->velocity.x, facingY, turns);
    bullet->turn = (ArcU8)turn;
    return framesOfTurn(bullet, countingY, turn, turns);
}

void arc_faceVelocity(const ArcPool *pool, ArcBullet *bullet)
{
    (void)pool;
    if (bullet->velocity.x || bullet->velocity.y)
        bullet->turn = (ArcU8)arc_headingOf((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y,
                                            arc_turnsOf(bullet->pictures));
}

ArcU16 arc_getLiveHeading(const ArcPool *pool, const ArcBullet *bullet)
{
    (void)pool;
    return arc_headingOf((ArcS32)bullet->velocity.x, (ArcS32)bullet->velocity.y, 32);
}

void arc_moveLive(ArcBullet *bullet)
{
    ArcLive *live = &bullet->live;
    arc_place(&bullet->cornerX, &live->fractionX,
              arc_joinWords(bullet->cornerX, live->fractionX) + bullet->velocity.x);
    arc_place(&bullet->cornerY, &live->fractionY,
              arc_joinWords(bullet->cornerY, live->fractionY) + bullet->velocity.y);
}

void arc_getLiveMotion(const ArcPool *pool, const ArcBullet *bullet, ArcMotion *motion)
{
    (void)pool;
    motion->velocityX = (ArcS32)bullet->velocity.x;
    motion->velocityY = (ArcS32)bullet->velocity.y;
    motion->gravity = 0;
    motion->topSpeed = 0;
    motion->fractionX = bullet->live.fractionX;
    motion->fractionY = bullet->live.fractionY;
}

void arc_takeMotion(ArcBullet *bullet, const ArcMotion *motion)
{
    bullet->velocity.x = (ArcU32)motion->velocityX;
    bullet->velocity.y = (ArcU32)motion->velocityY;
    bullet->live.fractionX = motion->fractionX;
    bullet->live.fractionY = motion->fractionY;
    arc_recenter(&bullet->live.fractionX, motion->velocityX);
    arc_recenter(&bullet->live.fractionY, arc_sideOf(motion->velocityY, motion->gravity));
}

ArcBool ARC_getVelocity(const ArcPool *pool, const ArcBullet *bullet, ArcVelocity *velocity)
{
    if (!bullet || !arc_isSingle(bullet)) {
        arc_standStill(velocity);
        return 0;
    }
    ArcMotion motion;
    arc_kindOf(pool, bullet)->getMotion(pool, bullet, &motion);
    velocity->x = motion.velocityX;
    velocity->y = motion.velocityY;
    velocity->heading = ARC_getHeading(pool, bullet);
    return 1;
}
