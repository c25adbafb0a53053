/* The routine of a volley, which flyVolley and drawVolley specify. members.h explains its table.
 *
 * A volley takes about 400 cycles, and each drawn member 130 in a slice or 109 in a ring. A ring that
 * is wholly in view and clear of the window takes 81 a member. While the members are drawn:
 *   a2      the row's end                    d2.w    this member's entry, from there
 *   d5      the members left, from the top   d6.w    the stride
 *   d7, a3  the origin's corner in the view  d3.w    the size and the link
 *   d0      the attribute, above x           d1.w    y
 * A ring has its entry in a2, and that entry's x and y in d2 and d6. */
#include "../core/routine.inc"

    SECTION arc_volleyRoutine

/* Leaves in `place` the origin plus or minus an offset. */
    .macro  PLACE place, origin, offset, is_negated
    .if     \is_negated
    move.w  \origin, \place
    sub.w   \offset, \place
    .else
    move.w  \offset, \place
    add.w   \origin, \place
    .endif
    .endm

/* Each places a member along one axis, from an entry's `x` and `y` turned by `quarters`. */
    .macro  PLACE_X quarters, x, y
    .if     \quarters & 1
    PLACE   %d0, %d7, "\y", (\quarters+1)&2
    .else
    PLACE   %d0, %d7, "\x", \quarters&2
    .endif
    .endm

    .macro  PLACE_Y quarters, x, y
    .if     \quarters & 1
    PLACE   %d1, %a3, "\x", \quarters&2
    .else
    PLACE   %d1, %a3, "\y", \quarters&2
    .endif
    .endm

    .macro  WRITE_ENTRY
    move.w  %d1, (%a1)+                 /* y */
    addq.b  #1, %d3
    move.w  %d3, (%a1)+                 /* the size and the link */
    move.l  %d0, (%a1)+                 /* the attribute and x */
    .endm

/* Culls and watches a member, as SHOW does a bullet. It goes on to `seen` or to `unseen`. */
    .macro  CULL_MEMBER quarters, x, y, seen, unseen
    PLACE_Y \quarters, "\x", "\y"
    cmp.w   %a5, %d1
    bcc.s   .Lnot_above\@
.Lin_rows\@:
    PLACE_X \quarters, "\x", "\y"
    cmp.w   %a4, %d0
    dbcc    %d4, \seen                  /* if it is in view, and an entry is left */
    bcc.s   \unseen
    moveq   #0, %d4                     /* the table is full, and dbcc has counted past 0 */
    bra.s   \unseen
.Lnot_above\@:
    cmp.w   LOCAL(VIEW_HEIGHT), %d1
    bcc.s   \unseen
    cmp.w   LOCAL(WINDOW_END), %d1
    bcc.s   .Lin_rows\@
    PLACE_X \quarters, "\x", "\y"
    sub.w   LOCAL(WINDOW_LEFT), %d0
    cmp.w   LOCAL(WINDOW_WIDTH), %d0
    bcc.s   .Lin_rows\@
    bsr     .Lsuspect_volley
    bra.s   .Lin_rows\@
    .endm

/* Puts the attribute for a member's heading above d0.w. `flip` picks the facing map. */
    .macro  FACE_MEMBER flip
    movem.l %d1/%a2, -(%sp)
    move.w  4(%a2,%d2.w), %d1           /* the entry's heading */
    movea.l FIELD(MEMBER_MAP), %a2
    lea     \flip*ARC_FACING_MAP_BYTES(%a2), %a2
    move.b  0(%a2,%d1.w), %d1           /* its facing */
    add.b   FIELD(PICTURE), %d1         /* and on as arc_show */
    add.w   %d1, %d1
    movea.l FIELD(PICTURES), %a2
    movea.l PICTURES_ATTRIBUTES(%a2), %a2
    swap    %d0
    move.w  0(%a2,%d1.w), %d0
    swap    %d0
    movem.l (%sp)+, %d1/%a2
    .endm

/* The loop for the members of a slice that are turned by `quarters`. At the row's end it goes round
 * again, in the loop that is as much further on as the table is folded. */
    .macro  SLICE_LOOP loop, quarters, plus_quarter, plus_half
.L\loop\quarters\()_again:
    sub.w   FIELD(SPAN), %d2
    bmi.s   .L\loop\quarters
.Lpast_row\@:
    .ifnb   \plus_quarter
    btst    #0, FIELD(FOLD)
    bne     .L\loop\plus_quarter\()_again
    .endif
    btst    #1, FIELD(FOLD)
    bne     .L\loop\plus_half\()_again
    bra.s   .L\loop\quarters\()_again
.Lseen\@:
    add.w   %a6, %d1                    /* to the VDP's coordinates */
    add.w   %a6, %d0
    .ifc    \loop, turning
    FACE_MEMBER \quarters*3/2           /* a half turn is both flips */
    .endif
    WRITE_ENTRY
.Lnext\@:
    add.w   %d6, %d2
    bpl.s   .Lpast_row\@
.L\loop\quarters:
    add.l   %d5, %d5                    /* is this member left? */
    bcc.s   .Lgone\@
    CULL_MEMBER \quarters, "0(%a2,%d2.w)", "2(%a2,%d2.w)", .Lseen\@, .Lnext\@
.Lgone\@:
    bne.s   .Lnext\@                    /* are any left after it? */
    bra     .Lmembers_done
    .endm

    .macro  READ_RING_ENTRY
    move.w  (%a2), %d2
    move.w  2(%a2), %d6
    adda.w  FIELD(STRIDE), %a2
    .endm

/* Leaves in `distance` how far it is from `origin` to the middle of `distance` pixels after `from`. */
    .macro  TO_MIDDLE distance, from, origin
    lsr.w   #1, \distance
    add.w   \from, \distance
    sub.w   \origin, \distance
    bpl.s   .Lis_positive\@
    neg.w   \distance
.Lis_positive\@:
    .endm

    WAKE    .Lvolley_wake
    SLEEP_OR_END ARC_ENDING_LANDED

/* Moves on one row. It leaves the row's end in a2, and the members in d0. */
    .macro  NEXT_ROW
    movea.l FIELD(ROW_END), %a2
    adda.w  FIELD(SPAN), %a2
    addq.l  #ARC_ROW_BOUNDS_BYTES, %a2
    move.l  %a2, (%a0)+
    .set    a0_at, BULLET_MEMBERS
    move.l  FIELD(MEMBERS), %d0
    .endm

/* While the pool flickers, the last few members are drawn before the others, as in drawVolley. */
    ROUTINE arc_volleyFlickerRoutine, .Lvolley_wake
    NEXT_ROW
    tst.w   %d4
    beq.s   .Ldraw_last_part
    moveq   #0, %d1
    move.b  FIELD(MEMBER_COUNT), %d1
    cmpi.b  #ARC_LOOP_RING, FIELD(LOOP)
    bne.s   .Lsplit_members
    cmp.w   %d1, %d4
    bcc.s   .Ldraw_last_part            /* the whole ring fits */
.Lsplit_members:
    movea.l LOCAL(POOL), %a2
    mulu.w  POOL_FLICKER_PHASE(%a2), %d1
    swap    %d1                         /* how many go first */
    bra.s   .Lcount_leaders
.Ltake_leader:
    move.l  %d0, %d2
    subq.l  #1, %d2
    and.l   %d2, %d0                    /* clears the lowest bit that is set */
.Lcount_leaders:
    dbra    %d1, .Ltake_leader
    move.l  %d0, POOL_WAITING(%a2)      /* the others */
    not.l   %d0
    and.l   FIELD(MEMBERS), %d0
    movea.l FIELD(ROW_END), %a2
    bsr.s   .Ldraw_members
    movea.l LOCAL(POOL), %a2
    move.l  POOL_WAITING(%a2), %d0
    movea.l FIELD(ROW_END), %a2
    bra.s   .Ldraw_last_part

    ROUTINE arc_volleyRoutine, .Lvolley_wake
    NEXT_ROW
.Ldraw_last_part:
    bsr.s   .Ldraw_members
    NEXT_BULLET

/* Draws the members in d0. It returns to the ring's registers, and leaves a0 as it was. */
.Ldraw_members:
    movem.l %d5-%d7/%a3, -(%sp)
    .set    pushed, 4 + 16
    move.l  %d0, %d5
    neg.w   %d7
    add.w   FIELD(CORNER_X), %d7        /* the origin's corner, from the view's top left */
    move.w  FIELD(CORNER_Y), %d1
    sub.w   %a3, %d1
    movea.w %d1, %a3
    move.b  %d3, %d1
    move.w  FIELD(SIZE), %d3
    move.b  %d1, %d3                    /* the size above the link */
    move.l  FIELD(ATTRIBUTE), %d0       /* which lands in the high word */
    movem.w FIELD(FIRST_ENTRY), %d2/%d6 /* and the stride */
    tst.w   %d4
    beq.s   .Lno_entries_left
.Lchoose_loop:
    moveq   #0, %d1
    move.b  FIELD(LOOP), %d1
    jmp     .Lloops(%pc,%d1.w)
.Lloops:
    .irp    loop, slice0, slice1, slice2, slice3, may_turn0, slice1, may_turn2, slice3, ring
    bra.w   .L\loop
    .endr

/* With the table full, only a member that may hit needs finding. */
.Lno_entries_left:
    bsr     .Lmay_reach
    bne.s   .Lchoose_loop
    bra     .Lmembers_done

/* The pictures go when the game sets an attribute. */
    .irp    quarters, 0, 2
.Lmay_turn\quarters:
    tst.l   FIELD(PICTURES)
    bne     .Lturning\quarters
    bra     .Lslice\quarters
    .endr

/* The row's bounds may show that a ring needs no test for each member. */
.Lring:
    move.w  ARC_ROW_REACH(%a2), %d6
    cmp.w   %d6, %d7
    blt.s   .Lculled_ring               /* it passes the view's left, */
    move.w  %a3, %d1
    cmp.w   %d6, %d1
    blt.s   .Lculled_ring               /* its top */
    add.w   %d6, %d1
    add.w   %d7, %d6
    cmp.w   %a4, %d6
    bcc.s   .Lculled_ring               /* or its right */
    cmp.w   %a5, %d1
    bcs     .Lclear_ring                /* it is all above the window */
    cmp.w   LOCAL(VIEW_HEIGHT), %d1
    bcc.s   .Lculled_ring
    bsr     .Lmay_reach
    beq     .Lclear_ring
.Lculled_ring:
    adda.w  %d2, %a2
.Lculled_entry:
    READ_RING_ENTRY
    .irp    quarters, 0, 1, 2, 3
    add.l   %d5, %d5                    /* is this member left? */
    bcc.s   .Lculled_next\quarters
    CULL_MEMBER \quarters, %d2, %d6, .Lculled_seen\quarters, .Lculled_next\quarters
.Lculled_seen\quarters:
    add.w   %a6, %d1                    /* to the VDP's coordinates */
    add.w   %a6, %d0
    WRITE_ENTRY
.Lculled_next\quarters:
    .endr
    tst.l   %d5
    bne     .Lculled_entry
    bra     .Lmembers_done

.Lclear_ring:
    adda.w  %d2, %a2
    add.w   %a6, %d7                    /* to the VDP's coordinates, once for all */
    adda.w  %a6, %a3
.Lclear_entry:
    READ_RING_ENTRY
    .irp    quarters, 0, 1, 2, 3
    add.l   %d5, %d5
    dbcc    %d4, .Lclear_seen\quarters  /* if this member is left, and an entry too */
    bcc.s   .Lclear_next\quarters
    bra     .Ltable_full
.Lclear_seen\quarters:
    PLACE_Y \quarters, %d2, %d6
    PLACE_X \quarters, %d2, %d6
    WRITE_ENTRY
.Lclear_next\quarters:
    .endr
    tst.l   %d5
    bne     .Lclear_entry
.Lmembers_done:
    movem.l (%sp)+, %d5-%d7/%a3
    rts
.Ltable_full:
    moveq   #0, %d4
    bra.s   .Lmembers_done

    SLICE_LOOP slice, 0, 1, 2
    SLICE_LOOP slice, 1, 2, 3
    SLICE_LOOP slice, 2, 3, 0
    SLICE_LOOP slice, 3, 0, 1
    SLICE_LOOP turning, 0, , 2          /* a table with headings is never folded in four */
    SLICE_LOOP turning, 2, , 0

    .set    pushed, pushed + 4          /* for the two subroutines' return address */

/* As mayReach, for the window. It clears Z if a member may be in it, or if a sum does not fit a word.
 * It uses d0.w and d1, and d6 is the stride again if Z is clear. 240 cycles. */
.Lmay_reach:
    move.w  LOCAL(WINDOW_END), %d1
    beq.s   .Lout_of_reach
    sub.w   LOCAL(WINDOW_TOP), %d1
    move.w  LOCAL(WINDOW_WIDTH), %d0
    move.w  %d1, %d6
    add.w   %d0, %d6                    /* no part of the window is further than this from its middle */
    TO_MIDDLE %d1, LOCAL(WINDOW_TOP), %a3
    TO_MIDDLE %d0, LOCAL(WINDOW_LEFT), %d7
    cmp.w   %d1, %d0
    bcc.s   .Lx_is_longer
    add.w   %d1, %d1                    /* the longer axis counts twice */
    bra.s   .Ldoubled
.Lx_is_longer:
    add.w   %d0, %d0
.Ldoubled:
    bcs.s   .Lin_reach
    add.w   %d1, %d0                    /* the distance to the middle */
    bcs.s   .Lin_reach
    move.w  %d0, %d1
    sub.w   %d6, %d1                    /* to its near side */
    bcs.s   .Lnot_beyond
    cmp.w   ARC_ROW_FARTHEST(%a2), %d1
    bhi.s   .Lout_of_reach
.Lnot_beyond:
    add.w   %d6, %d0                    /* to its far side */
    bcs.s   .Lin_reach
    cmp.w   ARC_ROW_NEAREST(%a2), %d0
    bcs.s   .Lout_of_reach
.Lin_reach:
    move.w  FIELD(STRIDE), %d6
    moveq   #1, %d1
    rts
.Lout_of_reach:
    moveq   #0, %d1
    rts

/* Makes the volley a suspect, unless another of its members just has. 200 cycles. */
.Lsuspect_volley:
    movea.l LOCAL(POOL), %a5
    movea.l POOL_SUSPECTS(%a5), %a5
    lea     a0_at(%a5), %a5
    cmpa.l  %a0, %a5                    /* is it the newest on the chain? */
    beq.s   .Lis_suspect
    movea.l LOCAL(POOL), %a5
    clr.b   FIELD(IS_TESTED)
    ADD_SUSPECT %a5
.Lis_suspect:
    movea.w LOCAL(WINDOW_TOP), %a5
    rts

    .set    pushed, 0
