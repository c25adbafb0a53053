/* The loops of riders.h. */
#include "arrays.inc"
#include "pairs.inc"

    ARC_RIDERS_LAYOUT(ARC_BATCH_SHARE)

    .macro  STEP_RIDER name, is_fix16
    subq.w  #1, (%a0)+                  /* use up a frame */
    bcs     .L\name\()_at_end
    movea.l (%a0), %a6
    READ_PAIR \is_fix16
    ADD_ORIGIN
    .endm

    .macro  RIDER_LOOP name, is_fix16
    ARRAY_LOOP \name, RIDER_ATTRIBUTE, STEP_RIDER \name, \is_fix16
    REPORT_UNDRAWN \name, NEWS_OUTSIDE, RIDER_ATTRIBUTE
.L\name\()_at_end:
    clr.w   -RIDER_NEXT(%a0)            /* it stays at its end, */
    movea.l (%a0), %a6
    subq.l  #4, %a6                     /* on the pair that it showed last */
    READ_PAIR \is_fix16
    ADD_ORIGIN
    ENTER_VIEW
    REPORT_UNDRAWN \name, NEWS_AT_END, RIDER_ATTRIBUTE
    .endm

    RIDER_LOOP arc_stepPixelRiders, 0
    RIDER_LOOP arc_stepFix16Riders, 1
