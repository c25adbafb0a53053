/* The loop of table_riders.h. */
#include "arrays.inc"
#include "pairs.inc"

    ARC_TABLE_RIDERS_LAYOUT(ARC_BATCH_SHARE)

/* The code for one manner. Takes a0 on `next`, and leaves the position in d1 and d0 and a0 on `x`. */
    .macro  RIDE number, mirrors
    .org    .Lmanners + \number + \mirrors /* this fails if the one before is too long */
    .if     \number == RIDE_BYTE_STEPS
    move.b  (%a6)+, %d1
    move.b  (%a6)+, %d0
    move.l  %a6, (%a0)+
    ext.w   %d1
    ext.w   %d0
    .else
    READ_PAIR (\number==RIDE_FIX16)
    .endif
    .if     (\mirrors) & RIDE_MIRROR_X
    neg.w   %d1
    .endif
    .if     (\mirrors) & RIDE_MIRROR_Y
    neg.w   %d0
    .endif
    .if     \number == RIDE_BYTE_STEPS
    add.w   (%a0), %d1                  /* steps move the origin itself */
    move.w  %d1, (%a0)+
    add.w   (%a0), %d0
    move.w  %d0, (%a0)+
    .else
    ADD_ORIGIN
    .endif
    bra.w   .Lrider_placed
    .endm

    .macro  STEP_TABLE_RIDER
    subq.w  #1, (%a0)+                  /* use up a frame */
    bcs     .Lrider_at_end
    move.w  (%a0)+, %d0
    movea.l (%a0), %a6
    jmp     .Lmanners(%pc, %d0.w)
.Lmanners:
    .irp    number, RIDE_PIXELS, RIDE_FIX16, RIDE_BYTE_STEPS
    RIDE    \number, 0
    RIDE    \number, RIDE_MIRROR_X
    RIDE    \number, RIDE_MIRROR_Y
    RIDE    \number, RIDE_MIRROR_X+RIDE_MIRROR_Y
    .endr
.Lrider_placed:
    move.w  %d1, (%a0)+
    move.w  %d0, (%a0)+
    .endm

    ARRAY_LOOP arc_stepTableRiders, TABLE_RIDER_ATTRIBUTE, STEP_TABLE_RIDER
    bra     .Larc_stepTableRiders_next  /* it may leave the screen */

.Lrider_at_end:
    clr.w   -TABLE_RIDER_MANNER(%a0)    /* it stays at its end */
    ori.w   #RIDE_OVER, (%a0)
    lea     TABLE_RIDER_X-TABLE_RIDER_MANNER(%a0), %a0
    move.w  (%a0)+, %d1
    move.w  (%a0)+, %d0
    ENTER_VIEW
    REPORT_UNDRAWN arc_stepTableRiders, NEWS_AT_END, TABLE_RIDER_ATTRIBUTE
