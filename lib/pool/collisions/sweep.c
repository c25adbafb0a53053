/* Testing boxes against all that each hitbox passed over in its last step. */
#include "../flight/members.h"
#include "bands.h"
#include "step.h"

/* What a hitbox passed over along one axis: `size` pixels from `start`, moved by `step`. */
typedef struct {
    ArcU16 start, size;
    ArcS16 step;
} ArcSweep;

/* Along one axis, the part of a step in which a hitbox overlaps a box: after `enter` pixels and
 * before `leave`, out of `length`. */
typedef struct {
    ArcU16 enter, leave, length;
} ArcOverlap;

/* An axis with no step overlaps for all of it, or for none. */
ARC_INLINE ArcBool findOverlap(ArcOverlap *overlap, const ArcSweep *sweep, ArcS16 boxStart,
                               ArcU16 boxSize)
{
    /* The pixels between the hitbox and the box ahead of it, which wrap once it has reached it. */
    ArcU16 gap = (ArcU16)(sweep->step < 0 ? sweep->start - (ArcU16)boxStart - boxSize
                                          : (ArcU16)boxStart - sweep->start - sweep->size);
    ArcU16 depth = (ArcU16)(boxSize + sweep->size);
    ArcU16 length = arc_abs(sweep->step);
    ArcBool beginsInside = (ArcU16)~gap < (ArcU16)(depth - 1);
    if (!sweep->size || !boxSize || (!beginsInside && gap >= length))
        return 0;
    ArcU32 leave = beginsInside ? (ArcU16)(gap + depth) : (ArcU32)gap + depth;
    overlap->length = length ? length : 1;
    overlap->enter = beginsInside ? 0 : gap;
    overlap->leave = (ArcU16)ARC_LESSER(leave, overlap->length);
    return 1;
}

ARC_INLINE ArcBool entersBeforeLeaving(const ArcOverlap *entering, const ArcOverlap *leaving)
{
    return arc_mulu(entering->enter, leaving->length) < arc_mulu(leaving->leave, entering->length);
}

ARC_INLINE ArcU16 whenEntered(const ArcOverlap *overlap)
{
    return arc_divide((ArcU32)overlap->enter * ARC_WHOLE_STEP, overlap->length);
}

ARC_INLINE void describeSweep(ArcSweep *sweep, ArcU16 corner, const ArcShape *shape, ArcS16 step)
{
    sweep->start = (ArcU16)(corner + arc_hitStart(shape) - (ArcU16)step);
    sweep->size = arc_hitLength(shape);
    sweep->step = step;
}

/* When in its last step a bullet's hitbox first met the box, or -1 if it never did. */
static __attribute__((noinline)) ArcS16 findMeeting(const ArcBullet *bullet, ArcU16 cornerX,
                                                    ArcU16 cornerY, ArcS16 stepX, ArcS16 stepY,
                                                    const ArcBox *box)
{
    ArcSweep sweepX;
    ArcSweep sweepY;
    describeSweep(&sweepX, cornerX, &bullet->shapeX, stepX);
    describeSweep(&sweepY, cornerY, &bullet->shapeY, stepY);
    ArcOverlap across;
    ArcOverlap down;
    if (!findOverlap(&across, &sweepX, box->x, box->width) ||
        !findOverlap(&down, &sweepY, box->y, box->height) || !entersBeforeLeaving(&across, &down) ||
        !entersBeforeLeaving(&down, &across))
        return -1;
    ArcU16 whenAcross = whenEntered(&across);
    ArcU16 whenDown = whenEntered(&down);
    return (ArcS16)ARC_GREATER(whenAcross, whenDown);
}

/* The boxes in the bands that a corner passed through along one axis. */
ARC_INLINE ArcU16 findBoxesPassed(const ArcU16 *masks, ArcU16 corner, ArcS16 step)
{
    ArcU16 pixel = (ArcU16)(corner - (ArcU16)(step > 0 ? step : 0));
    ArcU16 boxes = ARC_BOXES_AT(masks, pixel);
    for (ArcU16 left = arc_laterBands(pixel, arc_abs(step)); left; left--)
        boxes |= ARC_BOXES_AT(masks, pixel += ARC_BAND);
    return boxes;
}

/* Tests one bullet, or one member of a volley, against the boxes near its last step. */
ARC_INLINE void sweepMember(ArcTally *tally, const ArcBands *bands, ArcBullet *bullet,
                            const ArcMember *member, ArcPoint step)
{
    ArcU16 near = findBoxesPassed(bands->rows, member->cornerY, step.y);
    if (near)
        near &= findBoxesPassed(bands->columns, member->cornerX, step.x);
    for (ArcU16 i = 0; near && tally->room; near >>= 1, i++) {
        if (!(near & 1))
            continue;
        ArcS16 when =
            findMeeting(bullet, member->cornerX, member->cornerY, step.x, step.y, tally->boxes + i);
        if (when >= 0)
            arc_tallyHit(tally, bullet, i, (ArcU16)when, member->number);
    }
}

static __attribute__((noinline)) void sweepVolley(const ArcPool *pool, ArcTally *tally,
                                                  const ArcBands *bands, ArcBullet *volley)
{
    ArcMembers members;
    arc_volleysOf(pool)->findMembers(volley, 0, &members);
    for (const ArcMember *member = members.list; member != members.end; member++)
        sweepMember(tally, bands, volley, member, arc_getMemberStep(volley, member->number));
}

ArcU16 ARC_findSweptHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 limit)
{
    ArcTally tally = {boxes, 0, hits, limit};
    for (ArcU16 taken; (taken = arc_countNextBoxes(&tally, count)); arc_passBoxes(&tally, taken)) {
        ArcBands bands;
        arc_fillBands(&bands, pool, tally.boxes, taken);
        for (ArcBullet *bullet = pool->head.next; bullet != &pool->head; bullet = bullet->next) {
            if (arc_canHit(pool, bullet)) {
                ArcMember only = {0, bullet->cornerX, bullet->cornerY};
                sweepMember(&tally, &bands, bullet, &only, arc_getLastStep(pool, bullet));
            } else if (arc_canMembersHit(pool, bullet)) {
                sweepVolley(pool, &tally, &bands, bullet);
            }
        }
    }
    return arc_claimHits(pool, hits, (ArcU16)(limit - tally.room));
}
