/* What the routines of the kinds with ARC_BY_VELOCITY share. */
#ifndef ARC_FLIGHT_MOVING_INC
#define ARC_FLIGHT_MOVING_INC

#include "../core/routine.inc"

/* Moves along one axis by the 16.16 velocity in `register`, and leaves the new corner there. */
    .macro  MOVE_AXIS register, fraction
    add.w   \register, (\fraction - a0_at)(%a0)
    swap    \register                   /* the whole pixels; the fraction's carry is kept */
    move.w  (%a0), %d2
    addx.w  %d2, \register
    move.w  \register, (%a0)+
    .set    a0_at, a0_at + 2
    .endm

/* Moves by the velocity in d0 and d1, which a0 has just passed, and ends the routine. */
    .macro  MOVE_AND_SHOW kind
    .set    a0_at, BULLET_CORNER_X
    MOVE_AXIS %d0, BULLET_FRACTION_X
    MOVE_AXIS %d1, BULLET_FRACTION_Y
    SHOW    \kind
    .endm

/* The whole routine of a bullet that keeps its velocity. A drawn one takes 246 cycles. */
    .macro  DRIFTING name, kind
    ROUTINE \name, .L\kind\()_wake
    move.l  (%a0)+, %d0
    move.l  (%a0)+, %d1
    MOVE_AND_SHOW \kind
    .endm

/* The same for one that falls: 276 cycles. With `within`, the condition under which it has not
 * passed its top velocity, it takes 28 more. */
    .macro  FALLING name, kind, within
    ROUTINE \name, .L\kind\()_wake
    move.l  (%a0)+, %d0
    .set    a0_at, BULLET_VELOCITY_Y
    move.l  FIELD(GRAVITY), %d1
    add.l   (%a0), %d1
    .ifnb   \within
    cmp.l   FIELD(TOP_VELOCITY), %d1
    b\within\().s .Lwithin\@
    move.l  FIELD(TOP_VELOCITY), %d1
.Lwithin\@:
    .endif
    move.l  %d1, (%a0)+
    MOVE_AND_SHOW \kind
    .endm

/* Goes to `label` unless the bullet's picture turns. */
    .macro  UNLESS_TURNING label
    move.l  FIELD(PICTURES), %d2
    beq.s   \label
    movea.l %d2, %a2
    tst.l   PICTURES_FACING_MAPS(%a2)
    beq.s   \label
    .endm

#endif
