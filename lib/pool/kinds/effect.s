/* The routine of an effect, which flyEffect specifies. A drawn one takes 166 cycles. */
#include "../core/routine.inc"

    SECTION arc_effectRoutine
    ROUTINE arc_effectRoutine, .Leffect_wake
    addq.l  #BULLET_CORNER_X - a0_at, %a0
    move.w  (%a0)+, %d0                 /* its corner stays where it is */
    move.w  (%a0)+, %d1
    SHOW    effect
    SHOW_REST effect
    NEXT_BULLET

    WAKE    .Leffect_wake
    SLEEP_OR_END ARC_ENDING_EXPIRED
