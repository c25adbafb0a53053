/* Testing boxes against all that each hitbox passed over in its last step. */
#include "../kinds/live.h"
#include "overlap.h"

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
    ArcU16 length = arc_magnitude(sweep->step);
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
    return arc_multiply(entering->enter, leaving->length) <
           arc_multiply(leaving->leave, entering->length);
}

ARC_INLINE ArcU16 whenEntered(const ArcOverlap *overlap)
{
    return arc_divide((ArcU32)overlap->enter * ARC_WHOLE_STEP, overlap->length);
}

/* When the sweeps in x and y first met the box together, or -1 if they never did. */
static __attribute__((noinline)) ArcS16 findMeeting(const ArcSweep *sweeps, const ArcBox *box)
{
    ArcOverlap across;
    ArcOverlap down;
    if (!findOverlap(&across, &sweeps[0], box->x, box->width) ||
        !findOverlap(&down, &sweeps[1], box->y, box->height) ||
        !entersBeforeLeaving(&across, &down) || !entersBeforeLeaving(&down, &across))
        return -1;
    ArcU16 whenAcross = whenEntered(&across);
    ArcU16 whenDown = whenEntered(&down);
    return (ArcS16)ARC_GREATER(whenAcross, whenDown);
}

/* Describes one axis of a step to `corner`. Gives the last pixel passed, and how many came before.
 */
ARC_INLINE void startSweep(ArcSweep *sweep, ArcU16 corner, const ArcShape *shape, ArcS16 step,
                           ArcU16 *last, ArcU16 *before)
{
    ArcU16 size = arc_hitLength(shape);
    ArcU16 end = (ArcU16)(corner + arc_hitStart(shape));
    sweep->start = (ArcU16)(end - (ArcU16)step);
    sweep->size = size;
    sweep->step = step;
    *last = (ArcU16)((step < 0 ? sweep->start : end) + size - 1);
    *before = (ArcU16)(arc_magnitude(step) + size - 1);
}

ArcU16 ARC_findSweptHits(const ArcPool *pool, const ArcBox *boxes, ArcU16 count, ArcHit *hits,
                         ArcU16 limit)
{
    ArcU16 found = 0;
    for (ArcBullet *bullet = 0; (bullet = ARC_nextBullet(pool, bullet));) {
        if (!arc_canHit(pool, bullet))
            continue;
        ArcPoint step = arc_getLastStep(pool, bullet);
        ArcSweep sweeps[2];
        ArcU16 right;
        ArcU16 across;
        ArcU16 bottom;
        ArcU16 down;
        startSweep(&sweeps[0], bullet->cornerX, &bullet->shapeX, step.x, &right, &across);
        startSweep(&sweeps[1], bullet->cornerY, &bullet->shapeY, step.y, &bottom, &down);
        const ArcBox *box = boxes;
        for (ArcU16 left = count; left; left--, box++) {
            if (!ARC_RARELY((ArcU16)(bottom - (ArcU16)box->y) < (ArcU16)(box->height + down) &&
                            (ArcU16)(right - (ArcU16)box->x) < (ArcU16)(box->width + across)))
                continue;
            ArcS16 when = findMeeting(sweeps, box);
            if (when >= 0 && found != limit)
                arc_reportHit(hits + found++, bullet, (ArcU16)(count - left), (ArcU16)when, 0);
        }
    }
    return found;
}
