/* arc_stepRings of rings.h, which takes the rings in a0, their count in d3 and their stride in a5.
 * A member takes about 55 cycles in a fourfold ring that needs no tests, 110 in any other fourfold
 * ring, and 300 otherwise. The loop keeps a1, a4, d2 and d4 as BEGIN_DRAWING loads them, and has:
 *   d0      a member's y in the view         d6      the attribute, above a member's x in the view
 *   d5, d7  an entry's x and y               d3      a bit for each member to come, at the top
 *   a2, a3  the ring's x and y in the view   d1      the view's width
 *   a0      the next entry                   a5, a6  the inset and the batch */
#include "loop.inc"
#include "rings_layout.h"

    ARC_RINGS_LAYOUT(ARC_BATCH_SHARE)

/* On the stack. A member's number is the sum of the first two. */
    .equ    RING_SP_TURN, 0             /* quarter turns from its entry */
    .equ    RING_SP_MEMBER, 2           /* the entry's first member */
    .equ    RING_SP_GAP, 4              /* from the end of an entry's y to the next entry */
    .equ    RING_SP_RING, 6
    .equ    RING_SP_STILL_UNSEEN, 10    /* a bit for each member of this ring */
    .equ    RING_SP_COUNT, 14
    .equ    RING_SP_STRIDE, 16
    .equ    RING_SP_USED, 18            /* 0, until sprites go to the bin */
    .equ    RING_SP_BIN, 20             /* takes the sprites that a full table cannot */
    .equ    RING_BIN_ENTRIES, 16
    .equ    RING_SP_BATCH, RING_SP_BIN + 8 * RING_BIN_ENTRIES
    .equ    RING_CALLED, 4              /* a subroutine finds them all this much deeper */

/* Each of these takes the ways to turn an entry into a member. */
    .macro  PLACE_MEMBER x_sign, x_from, y_sign, y_from
    move.w  %a2, %d6
    \x_sign\().w \x_from, %d6
    move.w  %a3, %d0
    \y_sign\().w \y_from, %d0
    .endm

    .macro  WRITE_SPRITE
    move.w  %d0, (%a1)+                 /* y */
    addq.b  #1, %d2
    move.w  %d2, (%a1)+                 /* the size and the link */
    move.l  %d6, (%a1)+                 /* the attribute and x */
    .endm

    .macro  WRITE_MEMBER
    add.w   %a5, %d0
    add.w   %a5, %d6
    WRITE_SPRITE
    .endm

/* For a ring whose place already has the inset. */
    .macro  DRAW_UNTESTED turn, ways:vararg
    PLACE_MEMBER \ways
    WRITE_SPRITE
    .endm

/* Draws the next member, if it is left. */
    .macro  DRAW_MEMBER turn, ways:vararg
    add.l   %d3, %d3
    bcc.s   .Lnext\@
    PLACE_MEMBER \ways
    cmp.w   %d1, %d6
    bcc.s   .Lrare\@
    cmp.w   %a4, %d0
    dbcc    %d4, .Lwrite\@              /* if it is above the watched area, and an entry is left */
    bcs.s   .Lrare\@
    cmp.w   BATCH_HEIGHT(%a6), %d0
    bcc.s   .Lrare\@
    sub.w   BATCH_WATCH_LEFT(%a6), %d6
    cmp.w   BATCH_WATCH_WIDTH(%a6), %d6
    dbcs    %d4, .Lbeside\@             /* or to one side of it */
    add.w   BATCH_WATCH_LEFT(%a6), %d6
.Lrare\@:
    move.w  #\turn, RING_SP_TURN(%sp)
    bsr     .Lring_rare_member
    bra.s   .Lnext\@
.Lbeside\@:
    add.w   BATCH_WATCH_LEFT(%a6), %d6
.Lwrite\@:
    WRITE_MEMBER
.Lnext\@:
    .endm

    .macro  DRAW_FOUR draw
    move.w  (%a0)+, %d5
    move.w  (%a0)+, %d7
    \draw   0, add, %d5, add, %d7
    \draw   1, sub, %d7, add, %d5
    \draw   2, sub, %d5, sub, %d7
    \draw   3, add, %d7, sub, %d5
    adda.w  RING_SP_GAP(%sp), %a0
    .endm

/* Goes to `tested` unless all that is within d5 of `middle` is from 0 up to `end`. */
    .macro  REQUIRE_WITHIN middle, end, tested
    move.w  \middle, %d0
    sub.w   %d5, %d0
    cmp.w   \end, %d0
    bcc     \tested
    add.w   %d5, %d0
    add.w   %d5, %d0
    cmp.w   \end, %d0
    bcc     \tested
    .endm

    LOOP    arc_stepRings
    BEGIN_DRAWING
    lea     -RING_SP_BATCH(%sp), %sp
    moveq   #0, %d0
    movem.w %d3/%a5, RING_SP_COUNT(%sp)
    move.l  %d0, RING_SP_STILL_UNSEEN(%sp)
    move.w  %d0, RING_SP_USED(%sp)
    move.w  %d5, %d1
    movea.w %d7, %a5

.Lring_begin:
    move.l  %a0, RING_SP_RING(%sp)
    move.l  RING_MEMBERS(%a0), %d3
    beq     .Lring_at_end
    movem.w RING_FIRST(%a0), %d0/%d5-%d7/%a2-%a3
    addq.w  #RING_BOUNDS_BYTES, %d5     /* a row's length */
    tst.w   BATCH_IS_PAUSED(%a6)
    bne.s   .Lring_stepped
    subq.w  #1, RING_FRAMES_LEFT(%a0)
    bcs     .Lring_at_end
    add.l   %d5, RING_ROW(%a0)
.Lring_stepped:
    suba.w  BATCH_LEFT(%a6), %a2
    suba.w  BATCH_TOP(%a6), %a3
    add.w   BATCH_PICTURE(%a6), %d6
    swap    %d6
    subq.w  #4, %d7
    move.w  %d7, RING_SP_GAP(%sp)
    move.w  RING_FOURFOLD(%a0), %d7
    beq     .Lring_singly
    cmp.l   RING_FIRED(%a0), %d3
    movea.l RING_ROW(%a0), %a0
    beq     .Lring_whole
    adda.w  %d0, %a0
.Lring_tested:
    clr.w   RING_SP_MEMBER(%sp)
.Lring_four:
    DRAW_FOUR DRAW_MEMBER
    addq.w  #4, RING_SP_MEMBER(%sp)
    tst.l   %d3
    bne     .Lring_four

.Lring_drawn:
    movea.l RING_SP_RING(%sp), %a0
    tst.l   RING_UNSEEN(%a0)
    bne.s   .Lring_had_unseen
.Lring_next:
    adda.w  RING_SP_STRIDE(%sp), %a0
    subq.w  #1, RING_SP_COUNT(%sp)
    bne     .Lring_begin
    move.w  RING_SP_USED(%sp), %d0
    beq.s   .Lring_return
    move.w  %d0, %d2
.Lring_return:
    lea     RING_SP_BATCH(%sp), %sp
    END_DRAWING
    RETURN

.Lring_had_unseen:
    tst.w   BATCH_IS_PAUSED(%a6)
    bne.s   .Lring_next
    move.l  RING_SP_STILL_UNSEEN(%sp), RING_UNSEEN(%a0)
    clr.l   RING_SP_STILL_UNSEEN(%sp)
    bra.s   .Lring_next

.Lring_at_end:
    clr.l   RING_MEMBERS(%a0)
    tst.w   BATCH_IS_PAUSED(%a6)
    bne.s   .Lring_next
    TAKE_EVENT .Lring_next
    move.l  %a0, (%a6)+
    move.l  RING_X(%a0), (%a6)+         /* and y */
    move.w  #NEWS_AT_END, (%a6)
    movea.l RING_SP_BATCH(%sp), %a6
    bra.s   .Lring_next

/* No member needs a test if all are left, all have room, and the square that bounds them is in the
 * view and above the watched area. */
.Lring_whole:
    move.w  -2(%a0,%d5.w), %d5          /* the row's greatest x or y */
    adda.w  %d0, %a0
    REQUIRE_WITHIN %a3, %a4, .Lring_tested
    REQUIRE_WITHIN %a2, %d1, .Lring_tested
    cmp.w   %d7, %d4
    bcs     .Lring_tested
    sub.w   %d7, %d4
    move.w  %d7, %d3
    adda.w  %a5, %a2
    adda.w  %a5, %a3
.Lring_untested:
    DRAW_FOUR DRAW_UNTESTED
    subq.w  #4, %d3
    bne.s   .Lring_untested
    bra     .Lring_drawn

/* Here a0 counts bytes along the unfolded row, and each member's entry is turned as it is read. */
.Lring_singly:
    movea.w %d0, %a0
    clr.w   RING_SP_MEMBER(%sp)
.Lring_one:
    movea.l RING_SP_RING(%sp), %a5
    move.w  %a0, %d0
    adda.w  RING_STEP(%a5), %a0
    cmpa.w  RING_CIRCLE(%a5), %a0
    bcs.s   .Lring_wrapped
    suba.w  RING_CIRCLE(%a5), %a0
.Lring_wrapped:
    cmp.w   RING_HALF(%a5), %d0
    scc     %d6                         /* whether it is opposite its entry */
    bcs.s   .Lring_in_half
    sub.w   RING_HALF(%a5), %d0
.Lring_in_half:
    cmp.w   RING_SPAN(%a5), %d0
    bcc.s   .Lring_turned
    movea.l RING_ROW(%a5), %a5
    movem.w (%a5,%d0.w), %d5/%d7
    bra.s   .Lring_read
.Lring_turned:
    sub.w   RING_SPAN(%a5), %d0
    movea.l RING_ROW(%a5), %a5
    move.w  (%a5,%d0.w), %d7
    move.w  2(%a5,%d0.w), %d5
    neg.w   %d5
.Lring_read:
    movea.w BATCH_INSET(%a6), %a5
    tst.b   %d6
    beq.s   .Lring_unfolded
    neg.w   %d5
    neg.w   %d7
.Lring_unfolded:
    DRAW_MEMBER 0, add, %d5, add, %d7
    addq.w  #1, RING_SP_MEMBER(%sp)
    tst.l   %d3
    bne     .Lring_one
    bra     .Lring_drawn

/* A subroutine for a member that is outside, is in or under the watched area, or found no entry. */
.Lring_rare_member:
    cmp.w   %d1, %d6
    bcc.s   .Lring_outside
    cmp.w   BATCH_HEIGHT(%a6), %d0
    bcc.s   .Lring_outside
    tst.w   %d4
    bmi     .Lring_full                 /* it was counted past 0, so it is not near */
    cmp.w   BATCH_WATCH_END(%a6), %d0
    bcs.s   .Lring_near
.Lring_in_view:
    dbra    %d4, .Lring_write
    bra     .Lring_full
.Lring_write:
    WRITE_MEMBER
    rts

.Lring_outside:
    tst.w   BATCH_IS_PAUSED(%a6)
    bne.s   .Lring_noted
    move.w  RING_CALLED+RING_SP_TURN(%sp), %d6
    add.w   RING_CALLED+RING_SP_MEMBER(%sp), %d6
    not.w   %d6                         /* bits count from the top */
    movea.l RING_CALLED+RING_SP_RING(%sp), %a5
    moveq   #0, %d0
    bset    %d6, %d0
    and.l   RING_UNSEEN(%a5), %d0
    beq.s   .Lring_has_left
    or.l    %d0, RING_CALLED+RING_SP_STILL_UNSEEN(%sp)
    bra.s   .Lring_noted
.Lring_has_left:
    bset    %d6, %d0
    eor.l   %d0, RING_MEMBERS(%a5)
.Lring_noted:
    movea.w BATCH_INSET(%a6), %a5
    rts

.Lring_near:
    tst.w   BATCH_IS_PAUSED(%a6)
    bne.s   .Lring_in_view
    movea.l %a6, %a5
    TAKE_EVENT .Lring_reported
    move.l  RING_CALLED+RING_SP_RING(%sp), (%a6)+
    move.w  BATCH_LEFT(%a5), %d1
    add.w   %d6, %d1
    move.w  %d1, (%a6)+
    move.w  BATCH_TOP(%a5), %d1
    add.w   %d0, %d1
    move.w  %d1, (%a6)+
    move.w  #NEWS_NEAR, (%a6)+
    move.w  RING_CALLED+RING_SP_TURN(%sp), %d1
    add.w   RING_CALLED+RING_SP_MEMBER(%sp), %d1
    move.w  %d1, (%a6)
.Lring_reported:
    movea.l %a5, %a6
    move.w  BATCH_WIDTH(%a6), %d1
    movea.w BATCH_INSET(%a6), %a5
    bra     .Lring_in_view

/* Once a frame has no laps left, the members that follow are drawn into the bin. That tests them at
 * the usual speed. */
.Lring_full:
    move.l  %a6, -(%sp)
    TAKE_TURN .Lring_new_lap, .Lring_undrawn
.Lring_new_lap:
    addq.l  #4, %sp
    bra     .Lring_write
.Lring_undrawn:
    addq.l  #4, %sp
    move.w  BATCH_LAPS(%a6), %d0
    cmp.w   BATCH_OVERFLOWS(%a6), %d0
    bcc.s   .Lring_skipped
    lea     RING_CALLED+RING_SP_BIN(%sp), %a1
    moveq   #RING_BIN_ENTRIES, %d4
    tst.w   RING_CALLED+RING_SP_USED(%sp)
    bne.s   .Lring_skipped
    move.w  %d2, RING_CALLED+RING_SP_USED(%sp)
.Lring_skipped:
    rts
