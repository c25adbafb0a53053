/* Where a bullet's last step met a wall. */
#include "../core/map.h"
#include "overlap.h"
#include "step.h"

/* A step along one axis, which is followed from cell to cell. */
typedef struct {
    ArcU16 start, length;
    ArcBool backward;
    ArcU16 entered; /* pixels into the step at which the present cell began, or 0 */
    ArcU16 border;  /* and at which the next does */
} ArcTrace;

ARC_INLINE ArcU16 pixelAt(const ArcTrace *trace, ArcU16 distance)
{
    return (ArcU16)(trace->backward ? trace->start - distance : trace->start + distance);
}

/* Finds the border after `entered`. Where 16 bits wrap there is one too. */
ARC_INLINE void findBorder(ArcTrace *trace, const ArcMap *map, ArcU16 cellSize)
{
    ArcU16 pixel = pixelAt(trace, trace->entered);
    ArcU16 before = arc_pixelsBefore(map, pixel, cellSize);
    ArcU16 ahead =
        trace->backward ? before : ARC_LESSER((ArcU16)(cellSize - 1 - before), (ArcU16)~pixel);
    trace->border =
        (ArcU16)(trace->entered + ARC_LESSER(ahead, (ArcU16)(trace->length - trace->entered)) + 1);
}

ARC_INLINE void startTrace(ArcTrace *trace, ArcS16 end, ArcS16 step, const ArcMap *map,
                           ArcU16 cellSize)
{
    trace->start = (ArcU16)((ArcU16)end - (ArcU16)step);
    trace->length = arc_magnitude(step);
    trace->backward = step < 0;
    trace->entered = 0;
    findBorder(trace, map, cellSize);
}

/* Whether `trace` crosses its border no later than `other` does. A border is half a pixel before
 * the middle of its cell's first pixel. */
ARC_INLINE ArcBool crossesFirst(const ArcTrace *trace, const ArcTrace *other)
{
    return trace->border <= trace->length &&
           (other->border > other->length ||
            arc_multiply((ArcU16)(2 * trace->border - 1), other->length) <=
                arc_multiply((ArcU16)(2 * other->border - 1), trace->length));
}

/* The pixel of `trace`, within its present cell, as `crossing` enters its own. */
ARC_INLINE ArcU16 pixelBeside(const ArcTrace *trace, const ArcTrace *crossing)
{
    ArcU32 halves = arc_multiply((ArcU16)(2 * crossing->entered - 1), trace->length);
    ArcU16 distance = arc_divide((halves + crossing->length) >> 1, crossing->length);
    return pixelAt(trace,
                   ARC_GREATER(trace->entered, ARC_LESSER(distance, (ArcU16)(trace->border - 1))));
}

ArcBool ARC_getContact(const ArcPool *pool, const ArcBullet *bullet, const ArcMap *map,
                       ArcContact *contact)
{
    if (!arc_canHit(pool, bullet))
        return 0;
    ArcPoint end = ARC_getPosition(pool, bullet);
    ArcPoint step = arc_getLastStep(pool, bullet);
    ArcTrace across;
    ArcTrace down;
    startTrace(&across, end.x, step.x, map, map->cellWidth);
    startTrace(&down, end.y, step.y, map, map->cellHeight);
    ArcSide side = ARC_INSIDE;
    ArcU16 x = across.start;
    ArcU16 y = down.start;
    while (!arc_stops(map, arc_cellAt(map, x, y), side == ARC_TOP)) {
        if (crossesFirst(&down, &across)) {
            side = down.backward ? ARC_BOTTOM : ARC_TOP;
            y = pixelAt(&down, down.entered = down.border);
            findBorder(&down, map, map->cellHeight);
        } else if (across.border <= across.length) {
            side = across.backward ? ARC_RIGHT : ARC_LEFT;
            x = pixelAt(&across, across.entered = across.border);
            findBorder(&across, map, map->cellWidth);
        } else {
            return 0;
        }
    }
    contact->side = side;
    contact->column = arc_cellOf(map, x, map->cellWidth);
    contact->row = arc_cellOf(map, y, map->cellHeight);
    if (side == ARC_TOP || side == ARC_BOTTOM) {
        x = pixelBeside(&across, &down);
        y = pixelAt(&down, (ArcU16)(down.entered - 1));
    } else if (side != ARC_INSIDE) {
        x = pixelAt(&across, (ArcU16)(across.entered - 1));
        y = pixelBeside(&down, &across);
    }
    contact->at.x = (ArcS16)x;
    contact->at.y = (ArcS16)y;
    return 1;
}
