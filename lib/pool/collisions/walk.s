/* One walk, for arc_walkToWall. */
#include "walk.inc"

/*   in    a0 an ArcWalk, a1 the map
 *   out   d4.w the side, or ARC_NO_WALL
 *   uses  d0-d7, a2-a5 */
    SECTION arc_walkToWall68000
    .globl  arc_walkToWall68000
arc_walkToWall68000:
    READ_CELL_SIZE
    movem.w (%a0), %d0-%d3
    WALK    .Lwalk_met_wall, .Lwalk_is_clear
.Lwalk_met_wall:
    movem.w %d0-%d1, (%a0)
    move.w  %a2, %d4
    rts
.Lwalk_is_clear:
    moveq   #-1, %d4
    rts
