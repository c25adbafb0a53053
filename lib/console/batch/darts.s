/* arc_flyDarts of darts.h. One pass over the boxes finds the floor, which is the row of the view
 * below them all, and the spread, which no box's width plus the reach exceeds. Only a dart above the
 * floor is tested against the boxes. The loop keeps a1, a2, d2, d4, d5 and d7 as BEGIN_DRAWING loads
 * them, and has:
 *   a0      in the dart                      d3      the darts left, less one
 *   d0      its y from the floor             d1      its x in the view
 *   a3      the floor in the world           a4      the view's rows from the floor down
 *   a6      the floor as the VDP counts      d6      the spread */
#include "darts_layout.h"
#include "loop.inc"

    ARC_DARTS_LAYOUT(ARC_BATCH_SHARE)

/* On the stack, above a second copy of the batch. */
    .equ    DARTS_SP_ABOVE, 4           /* the row above the view, from the floor */
    .equ    DARTS_SP_LAST_COLUMN, 6     /* takes a dart's x in the view to its last in the world */
    .equ    DARTS_SP_LAST_BOX, 8
    .equ    DARTS_SP_BOXES, 10
    .equ    DARTS_SP_REACH, 14
    .equ    DARTS_SP_COUNT, 16

/* Takes in d0 how far the dart's last pixel is past the box's first, on one axis. */
    .macro  UNLESS_OVERLAPPING length, miss
    sub.w   DARTS_SP_REACH(%sp), %d0
    bcs.s   .Lstraddles\@
    cmp.w   \length-TARGET_BYTES(%a5), %d0
    bcc.s   \miss
.Lstraddles\@:
    .endm

    LOOP    arc_flyDarts
    move.w  %d3, -(%sp)
    move.w  %d0, -(%sp)
    move.l  %a5, -(%sp)
    subq.w  #1, %d1
    move.w  %d1, -(%sp)
    add.w   BATCH_LEFT(%a6), %d0
    move.w  %d0, -(%sp)
    BEGIN_DRAWING
    move.w  DARTS_SP_LAST_BOX-DARTS_SP_LAST_COLUMN(%sp), %d1
    moveq   #0, %d6                     /* all the widths' bits */
    movea.w %d5, %a4
    moveq   #0, %d5                     /* for now, the floor */
.Ldarts_survey:
    move.l  (%a5)+, %d0                 /* y is the low word */
    or.w    (%a5)+, %d6
    add.w   (%a5)+, %d0
    sub.w   %a3, %d0
    cmp.w   %d0, %d5
    dblt    %d1, .Ldarts_survey
    bge.s   .Ldarts_surveyed
    move.w  %d0, %d5
    dbra    %d1, .Ldarts_survey
.Ldarts_surveyed:
    add.w   DARTS_SP_REACH-DARTS_SP_LAST_COLUMN(%sp), %d6
    bcs     .Ldarts_widest
.Ldarts_spread:
    move.w  BATCH_HEIGHT(%a6), %d1
    sub.w   %d5, %d1
    bcs     .Ldarts_floor_below_view
.Ldarts_floor:
    adda.w  %d5, %a3
    move.w  %d5, %d0
    not.w   %d0
    move.w  %d0, -(%sp)
    move.l  %a6, -(%sp)
    add.w   %d7, %d5
    movea.w %d5, %a6
    move.w  %a4, %d5
    movea.w %d1, %a4
    subq.w  #1, %d3

.Ldarts_step:
    move.w  (%a0)+, %d0
    add.w   (%a0), %d0                  /* y += vy */
    move.w  %d0, (%a0)+
    move.w  (%a0)+, %d1
    add.w   (%a0), %d1                  /* x += vx */
    move.w  %d1, (%a0)+
    sub.w   %a2, %d1
    cmp.w   %d5, %d1
    bcc.s   .Ldarts_outside
    sub.w   %a3, %d0
    cmp.w   %a4, %d0
    dbcc    %d4, .Ldarts_draw           /* if it is below every box, and an entry is left */
    bcs.s   .Ldarts_full
    cmp.w   DARTS_SP_ABOVE(%sp), %d0
    bls.s   .Ldarts_outside

/* The search borrows d0 and d3, whose values wait in their upper halves. */
    swap    %d0
    swap    %d3
    move.w  DARTS_SP_LAST_BOX(%sp), %d3
    movea.l DARTS_SP_BOXES(%sp), %a5
    add.w   DARTS_SP_LAST_COLUMN(%sp), %d1
.Ldarts_search:
    move.w  %d1, %d0
    sub.w   (%a5), %d0
    addq.l  #TARGET_BYTES, %a5
    cmp.w   %d6, %d0
    dbcs    %d3, .Ldarts_search
    bcs.s   .Ldarts_close
.Ldarts_missed_all:
    sub.w   DARTS_SP_LAST_COLUMN(%sp), %d1
    swap    %d3
    swap    %d0
    dbra    %d4, .Ldarts_draw
.Ldarts_full:
    bra     .Ldarts_take_turn

/* The last dart takes its place, and is stepped next. */
.Ldarts_outside:
    subq.w  #1, DARTS_SP_COUNT(%sp)
    subq.l  #DART_ATTRIBUTE, %a0
    moveq   #DART_BYTES, %d0
    mulu.w  %d3, %d0
    lea     (%a0,%d0.l), %a5
    move.l  (%a5)+, (%a0)
    move.l  (%a5)+, DART_VX(%a0)
    move.w  (%a5), DART_ATTRIBUTE(%a0)
    bra.s   .Ldarts_next

.Ldarts_close:
    UNLESS_OVERLAPPING TARGET_WIDTH, .Ldarts_missed
    move.w  DART_Y-DART_ATTRIBUTE(%a0), %d0
    add.w   DARTS_SP_REACH(%sp), %d0
    sub.w   TARGET_Y-TARGET_BYTES(%a5), %d0
    UNLESS_OVERLAPPING TARGET_HEIGHT, .Ldarts_missed
    tst.w   TARGET_WIDTH-TARGET_BYTES(%a5)
    beq.s   .Ldarts_missed
    tst.w   TARGET_HEIGHT-TARGET_BYTES(%a5)
    bne.s   .Ldarts_hit
.Ldarts_missed:
    dbra    %d3, .Ldarts_search
    bra.s   .Ldarts_missed_all

.Ldarts_draw:
    add.w   %a6, %d0
    move.w  %d0, (%a1)+                 /* y */
    addq.b  #1, %d2
    move.w  %d2, (%a1)+                 /* the size and the link */
    move.w  (%a0)+, (%a1)+              /* the attribute */
    add.w   %d7, %d1
    move.w  %d1, (%a1)+                 /* x */
.Ldarts_next:
    dbra    %d3, .Ldarts_step
    lea     DARTS_SP_COUNT(%sp), %sp
    move.w  (%sp)+, %d3
    END_DRAWING
    RETURN

/* While a6 is put to other uses, a5 keeps its value. */
.Ldarts_hit:
    move.w  DARTS_SP_LAST_BOX(%sp), %d0
    sub.w   %d3, %d0                    /* the box's index */
    swap    %d3
    movea.l %a6, %a5
    movea.l (%sp), %a6
    TAKE_EVENT .Ldarts_undrawn
    pea     -DART_ATTRIBUTE(%a0)
    move.l  (%sp)+, (%a6)+
    move.w  DART_X-DART_ATTRIBUTE(%a0), (%a6)+
    move.w  DART_Y-DART_ATTRIBUTE(%a0), (%a6)+
    move.w  #NEWS_HIT, (%a6)+
    move.w  %d0, (%a6)
.Ldarts_undrawn:
    movea.l %a5, %a6
    addq.l  #DART_BYTES-DART_ATTRIBUTE, %a0
    bra     .Ldarts_next
.Ldarts_take_turn:
    movea.l %a6, %a5
    TAKE_TURN .Ldarts_new_lap, .Ldarts_undrawn
.Ldarts_new_lap:
    movea.l %a5, %a6
    bra     .Ldarts_draw

.Ldarts_widest:
    moveq   #-1, %d6
    bra     .Ldarts_spread
.Ldarts_floor_below_view:
    add.w   %d1, %d5
    moveq   #0, %d1
    bra     .Ldarts_floor
