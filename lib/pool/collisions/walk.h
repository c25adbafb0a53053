/* The walk along a step, from cell to cell, that every test for walls shares. It goes through the
 * sides of cells and never their corners, so a diagonal line of cells has no gaps. */
#ifndef ARC_COLLISIONS_WALK_H
#define ARC_COLLISIONS_WALK_H

#include "../core/map.h"
#include "step.h"

/* A walk from the middle of pixel x, y to the middle of another. walk.s reads it in this order. */
typedef struct {
    ArcU16 x, y, toX, toY;
} ArcWalk;

/* What a walk returns in place of an ArcSide. */
#define ARC_NO_WALL (-1)

/* Walks as far as the first wall, and returns the side by which it entered. Then x and y are the
 * first column and row of pixels that it reached in that cell. With `mayLeave`, the walls in which
 * it begins do not count. This specifies walk.inc, and also runs for maps whose cells need a
 * division. */
ArcS16 arc_walkInC(const ArcMap *map, ArcWalk *walk, ArcBool mayLeave);

ARC_INLINE ArcS16 arc_walkToWall(const ArcMap *map, ArcWalk *walk)
{
#if ARC_ASSEMBLY
    if (!ARC_RARELY(!map->shift)) {
        register ArcWalk *walkIn __asm__("a0") = walk;
        register const ArcMap *mapIn __asm__("a1") = map;
        register ArcS16 side __asm__("d4");
        __asm__ volatile("jsr arc_walkToWall68000"
                         : "=d"(side)
                         : "a"(walkIn), "a"(mapIn)
                         : "d0", "d1", "d2", "d3", "d5", "d6", "d7", "a2", "a3", "a4", "a5", "cc",
                           "memory");
        return side;
    }
#endif
    return arc_walkInC(map, walk, 0);
}

ARC_INLINE ArcBool arc_isLevel(ArcS16 side)
{
    return side == ARC_TOP || side == ARC_BOTTOM;
}

/* Takes a walk that has entered a wall by `side` back to the pixel before it. */
ARC_INLINE void arc_backOut(ArcWalk *walk, ArcS16 side)
{
    if (arc_isLevel(side))
        walk->y = (ArcU16)(side == ARC_TOP ? walk->y - 1U : walk->y + 1U);
    else
        walk->x = (ArcU16)(side == ARC_LEFT ? walk->x - 1U : walk->x + 1U);
}

/* Readies the walk along a single bullet's step of `length`. */
ARC_INLINE void arc_startWalk(ArcWalk *walk, ArcPoint end, ArcPoint length)
{
    walk->x = (ArcU16)((ArcU16)end.x - (ArcU16)length.x);
    walk->y = (ArcU16)((ArcU16)end.y - (ArcU16)length.y);
    walk->toX = (ArcU16)end.x;
    walk->toY = (ArcU16)end.y;
}

#endif
