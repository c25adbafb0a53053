/* The loops of movers.h. */
#include "arrays.inc"

    ARC_MOVERS_LAYOUT(ARC_BATCH_SHARE)

/* Moves the bullet whose vy is in d0, with a0 on its y. */
    .macro  MOVE_BY_VELOCITY
    add.l   (%a0), %d0                  /* y += vy */
    move.l  %d0, (%a0)+
    swap    %d0                         /* its whole pixels */
    move.l  (%a0)+, %d1
    add.l   (%a0), %d1                  /* x += vx */
    move.l  %d1, (%a0)+
    swap    %d1
    .endm

    .macro  STEP_MOVER
    move.l  (%a0)+, %d0
    MOVE_BY_VELOCITY
    .endm

    ARRAY_LOOP arc_stepMovers, MOVER_ATTRIBUTE, STEP_MOVER
    REPORT_UNDRAWN arc_stepMovers, NEWS_OUTSIDE, MOVER_ATTRIBUTE

    .equ    TO_LANDING, SHOT_FRAMES_LEFT - MOVER_ATTRIBUTE

    .macro  STEP_SHOT
    move.l  SHOT_GRAVITY(%a0), %d0
    add.l   (%a0), %d0                  /* vy += gravity */
    move.l  %d0, (%a0)+
    MOVE_BY_VELOCITY
    tst.w   TO_LANDING(%a0)
    beq.s   .Lshot_flies
    subq.w  #1, TO_LANDING(%a0)
    beq     .Lshot_lands
.Lshot_flies:
    .endm

    ARRAY_LOOP arc_stepShots, MOVER_ATTRIBUTE, STEP_SHOT
    tst.w   TO_LANDING(%a0)
    bne     .Larc_stepShots_next        /* a lob may leave the screen on its way */
    REPORT_UNDRAWN arc_stepShots, NEWS_OUTSIDE, MOVER_ATTRIBUTE

.Lshot_lands:
    ENTER_VIEW
    movea.l (%sp), %a6
    addq.w  #1, TO_LANDING(%a0)         /* if the list is full, it lands a frame late */
    REPORT  NEWS_ON_TARGET, MOVER_ATTRIBUTE, .Lshot_reported
    clr.w   TO_LANDING(%a0)
    movea.l (%sp), %a6
.Lshot_reported:
    cmp.w   %d5, %d1
    bcc     .Larc_stepShots_next
    cmp.w   BATCH_HEIGHT(%a6), %d0
    bcc     .Larc_stepShots_next
    bra     .Larc_stepShots_in_view
