/* arc_flyDarts of darts.h, which takes the swarm in a1, and d6 free events at a3. While it moves the
 * darts, it finds the band of columns that holds them all. Only a box that reaches into that band is
 * tested against each dart. */
#include "swarm_entries.inc"

/* A dart takes about 110 cycles.
 *   a0, a2  the next dart and its step       d3      the darts left, less one
 *   d0, d1  a dart's y and x                 d7, a4  the least and the greatest x so far
 *   d2, d4  the view's first row and height  a5, d5  its first column, and the one after its last */
    ROUTINE arc_flyDarts
    movem.l SWARM_END(%a1), %d0/%d3/%a2 /* and where the darts end, and their steps */
    movea.l %d0, %a0
    sub.w   %d0, %d3
    beq.s   .Ldarts_none
    lsr.w   #3, %d3
    subq.w  #1, %d3
    move.w  %d3, -(%sp)
    movem.w SWARM_FIRST_COLUMN(%a1), %d0-%d2/%d4
    movea.w %d0, %a5
    add.w   %d0, %d1
    move.w  %d1, %d5
    move.w  %d1, %d7
    movea.w %a5, %a4
.Ldarts_step:
    move.w  (%a2)+, %d0
    add.w   (%a0), %d0
    move.w  %d0, (%a0)
    addq.l  #SPRITE_X, %a0
    move.w  (%a2)+, %d1
    add.w   (%a0), %d1
    move.w  %d1, (%a0)+
    cmp.w   %a4, %d1
    ble.s   .Ldarts_not_greatest
    cmp.w   %d5, %d1
    bge.s   .Ldarts_outside
    movea.w %d1, %a4
.Ldarts_not_greatest:
    cmp.w   %d7, %d1
    bge.s   .Ldarts_not_least
    cmp.w   %a5, %d1
    blt.s   .Ldarts_outside
    move.w  %d1, %d7
.Ldarts_not_least:
    sub.w   %d2, %d0
    cmp.w   %d4, %d0
    dbcc    %d3, .Ldarts_step
    bcs.s   .Ldarts_stepped
.Ldarts_outside:                        /* the last dart takes its place, and is stepped next */
    subq.l  #STEP_BYTES, %a2
    subq.l  #SPRITE_BYTES, %a0
    move.w  %d3, %d0
    bsr     .Ldarts_remove
    subq.w  #1, (%sp)
    dbra    %d3, .Ldarts_step
    bpl.s   .Ldarts_stepped
    addq.l  #2, %sp
.Ldarts_none:
    rts

/* A box takes 50 cycles, and one in the band takes 34 more for each dart.
 *   a4      the next box                     d5      the boxes left, less one
 *   d7      the world's column after the band        a5      the band's width, less one
 *   d3      the darts, less one              a2      takes a dart's y to its last row in the world */
.Ldarts_stepped:
    move.w  (%sp)+, %d3
    move.w  SWARM_REACH(%a1), %d1
    movea.w SWARM_TO_WORLD_Y(%a1), %a2
    adda.w  %d1, %a2
    add.w   %a4, %d1                    /* the band's last column */
    move.w  %d1, %d0
    sub.w   %d7, %d0
    add.w   SWARM_TO_WORLD_X(%a1), %d1
    addq.w  #1, %d1
    move.w  %d1, %d7
    movea.w %d0, %a5
    movea.l SWARM_BOX_COUNT(%a1), %a4
    move.w  (%a4), %d5
    subq.w  #1, %d5
    blt.s   .Ldarts_none
    movea.l SWARM_BOXES(%a1), %a4
.Ldarts_box:
    movem.w (%a4)+, %d0-%d2/%d4         /* its x, y, width and height */
    sub.w   %d7, %d0
    add.w   %a5, %d2
    add.w   %d2, %d0                    /* carries if it begins that near before the band's end */
    dbcs    %d5, .Ldarts_box
    bcc.s   .Ldarts_none

/* Here a0 is a dart and d2 counts those before it. One hits if its y is from d1, for d4 rows. */
    movea.l SWARM_DARTS_END(%a1), %a0
    move.w  %d3, %d2
    sub.w   %a2, %d1
    add.w   SWARM_REACH(%a1), %d4
.Ldarts_test:
    subq.l  #SPRITE_BYTES, %a0
    move.w  (%a0), %d0
    sub.w   %d1, %d0
    cmp.w   %d4, %d0
    dbcs    %d2, .Ldarts_test
    bcs.s   .Ldarts_level
.Ldarts_next_box:
    dbra    %d5, .Ldarts_box
    rts

.Ldarts_missed:
    dbra    %d2, .Ldarts_test
    bra.s   .Ldarts_next_box
.Ldarts_level:
    move.w  SPRITE_X(%a0), %d0
    add.w   SWARM_TO_WORLD_X(%a1), %d0
    sub.w   -TARGET_BYTES(%a4), %d0
    cmp.w   TARGET_WIDTH-TARGET_BYTES(%a4), %d0
    bge.s   .Ldarts_missed
    add.w   SWARM_REACH(%a1), %d0
    bmi.s   .Ldarts_missed
    tst.w   TARGET_WIDTH-TARGET_BYTES(%a4)
    beq.s   .Ldarts_next_box
    tst.w   TARGET_HEIGHT-TARGET_BYTES(%a4)
    beq.s   .Ldarts_next_box
    tst.w   %d6
    beq.s   .Ldarts_next_box
    subq.w  #1, %d6
    LIST_ENTRY NEWS_HIT
    move.w  %a4, %d0
    sub.w   SWARM_BOXES+2(%a1), %d0
    lsr.w   #3, %d0
    subq.w  #1, %d0
    move.w  %d0, (%a3)+                 /* the box's index */
    move.w  %a2, -(%sp)
    movea.l SWARM_DART_STEPS(%a1), %a2
    move.w  %d2, %d0
    lsl.w   #2, %d0
    adda.w  %d0, %a2
    move.w  %d3, %d0
    sub.w   %d2, %d0
    bsr.s   .Ldarts_remove
    movea.w (%sp)+, %a2
    move.l  SWARM_DARTS_END(%a1), -EVENT_BYTES(%a3)
    dbra    %d3, .Ldarts_missed
    rts

/* A subroutine that moves the last dart over the one at a0, whose step is at a2. It takes in d0 how
 * many darts come after that one. */
.Ldarts_remove:
    subq.l  #SPRITE_BYTES, SWARM_DARTS_END(%a1)
    lsl.w   #2, %d0
    move.l  (%a2,%d0.w), (%a2)
    add.w   %d0, %d0
    move.w  SPRITE_ATTRIBUTE(%a0), -(%sp)
    move.w  (%a0,%d0.w), (%a0)
    move.b  SPRITE_SIZE_AT(%a0,%d0.w), SPRITE_SIZE_AT(%a0)
    move.l  SPRITE_ATTRIBUTE(%a0,%d0.w), SPRITE_ATTRIBUTE(%a0)
    move.w  (%sp)+, SPRITE_ATTRIBUTE(%a0,%d0.w)
    move.w  #SWARM_REMOVED, (%a0,%d0.w)
    rts
