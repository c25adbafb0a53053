/* The walk along a step, for cells of any size. */
#include "walk.h"

#include "trace.h"

/* Whether `trace` crosses its border no later than `other` does. A border is half a pixel before
 * the middle of its cell's first pixel. */
ARC_INLINE ArcBool crossesFirst(const ArcTrace *trace, const ArcTrace *other)
{
    return trace->border <= trace->length &&
           (other->border > other->length ||
            arc_mulu((ArcU16)(2 * trace->border - 1), other->length) <=
                arc_mulu((ArcU16)(2 * other->border - 1), trace->length));
}

__attribute__((noinline)) ArcS16 arc_walkInC(const ArcMap *map, ArcWalk *walk, ArcBool mayLeave)
{
    ArcTrace across;
    ArcTrace down;
    arc_startTrace(&across, walk->x, walk->x, walk->toX, map->cellWidth);
    arc_startTrace(&down, walk->y, walk->y, walk->toY, map->cellHeight);
    for (ArcS16 side = ARC_INSIDE;;) {
        if (!arc_stops(map, arc_readCell(map, across.cell, down.cell), side == ARC_TOP)) {
            mayLeave = 0;
        } else if (!mayLeave) {
            walk->x = across.pixel;
            walk->y = down.pixel;
            return side;
        }
        if (crossesFirst(&down, &across)) {
            side = down.backward ? ARC_BOTTOM : ARC_TOP;
            arc_enterCell(&down, down.border, map->cellHeight);
        } else if (across.border <= across.length) {
            side = across.backward ? ARC_RIGHT : ARC_LEFT;
            arc_enterCell(&across, across.border, map->cellWidth);
        } else {
            return ARC_NO_WALL;
        }
    }
}
