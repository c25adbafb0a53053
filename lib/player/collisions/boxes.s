/* Tests a pool's single bullets against many boxes. arc_findBoxHitsInC specifies it.
 *
 * It finds the boxes that are near each bullet by their bands, which bands.h explains.
 * That takes 400 cycles, 330 more for each box, and 90 for each bullet that is near none.
 *
 *   in    a0 a pool that is not empty, a1 the boxes, d0.w how many (1 to ARC_BOXES_AT_ONCE),
 *         a3.w the first one's index, a2 where hits go, d7.w how many may (at least 1)
 *   out   a2 and d7.w, moved on by the hits
 *   uses  d0-d7, a0, a2, a4, a5 */
#include "../core/routine.inc"

/* The bands repeat after 256 pixels. On the stack they are as many bytes apart as they are pixels
 * wide, which spares a shift. Each has a word of marks for its columns, and one for its rows. */
    .equ    BAND, 16
    .equ    BANDS, 16
    .equ    COLUMN_MARKS, 0
    .equ    ROW_MARKS, 2

/* Marks bit d3 in the bands along one axis of the box at a4, from the last band back to the first. */
    .macro  MARK_BANDS marks, start, size
    move.w  \start(%a4), %d1
    add.w   %d5, %d1                    /* the window's first pixel */
    move.w  \size(%a4), %d2
    add.w   %d4, %d2                    /* and from there to its last */
.Lmark_band\@:
    move.w  %d1, %d0
    add.w   %d2, %d0
    and.w   %d6, %d0
    or.w    %d3, \marks(%sp,%d0.w)
    sub.w   #BAND, %d2
    bls.s   .Lmark_first\@
    cmp.w   %d6, %d2
    bls.s   .Lmark_band\@
    move.w  %d6, %d2                    /* once round the bands is enough */
    bra.s   .Lmark_band\@
.Lmark_first\@:
    and.w   %d6, %d1
    or.w    %d3, \marks(%sp,%d1.w)
    .endm

/* Goes to .Lbox_missed unless the hitbox of record a0 meets box a4 along one axis. */
    .macro  TEST_AXIS corner, hit, start, size
    move.b  \hit(%a0), %d1
    ext.w   %d1
    add.w   \corner(%a0), %d1
    sub.w   \start(%a4), %d1            /* where the hitbox starts, from the box */
    cmp.w   \size(%a4), %d1
    bcs.s   .Lmeets\@                   /* it starts in the box, */
    neg.w   %d1
    move.b  \hit+1(%a0), %d4
    cmp.w   %d4, %d1
    bcc.s   .Lbox_missed                /* or else it must reach the box from before */
.Lmeets\@:
    .endm

    SECTION arc_findBoxHits68000
    .globl  arc_findBoxHits68000
arc_findBoxHits68000:
    lea     -BAND*BANDS(%sp), %sp
    moveq   #0, %d1
    .set    band_at, 0
    .rept   BANDS
    move.l  %d1, band_at(%sp)           /* no marks yet */
    .set    band_at, band_at + BAND
    .endr
    move.w  #BAND*(BANDS-1), %d6        /* the mask from a pixel to its band */
    moveq   #1, %d5
    sub.w   POOL_HIT_TO(%a0), %d5       /* from a box's start to its window's, as in arc_findWindow */
    moveq   #-1, %d4
    sub.w   %d5, %d4
    sub.w   POOL_HIT_FROM(%a0), %d4     /* and how much the window grows, less one */

    moveq   #1, %d3
    ror.w   %d0, %d3                    /* the first box's bit; the last box gets the top one */
    subq.w  #1, %d0
    movea.w %d0, %a5                    /* the last box's index */
    movea.l %a1, %a4
.Lmark_box:
    MARK_BANDS COLUMN_MARKS, BOX_X, BOX_WIDTH
    MARK_BANDS ROW_MARKS, BOX_Y, BOX_HEIGHT
    addq.l  #8, %a4
    add.w   %d3, %d3
    bcc.s   .Lmark_box

    move.w  POOL_CLOCK+2(%a0), %d5
    move.w  POOL_LINKED(%a0), %d0
    subq.w  #1, %d0                     /* the records to go */
    moveq   #0, %d4
    lea     POOL_HEAD(%a0), %a0
.Lnext_record:
    movea.l BULLET_NEXT(%a0), %a0
    move.w  BULLET_CORNER_X(%a0), %d1
    and.w   %d6, %d1
    move.w  COLUMN_MARKS(%sp,%d1.w), %d3
    move.w  BULLET_CORNER_Y(%a0), %d1
    and.w   %d6, %d1
    and.w   ROW_MARKS(%sp,%d1.w), %d3   /* the boxes that marked both */
    dbne    %d0, .Lnext_record
    beq.s   .Lboxes_done
    move.w  %a5, %d2
.Lnext_mark:
    add.w   %d3, %d3
    dbcs    %d2, .Lnext_mark            /* count down to the next box that marked */
    move.w  %d2, %d1
    lsl.w   #3, %d1
    lea     0(%a1,%d1.w), %a4
    TEST_AXIS BULLET_CORNER_X, BULLET_HIT_X, BOX_X, BOX_WIDTH
    TEST_AXIS BULLET_CORNER_Y, BULLET_HIT_Y, BOX_Y, BOX_HEIGHT
    bra.s   .Lbox_met
.Lbox_missed:
    tst.w   %d3
    dbeq    %d2, .Lnext_mark
    dbra    %d0, .Lnext_record
.Lboxes_done:
    lea     BAND*BANDS(%sp), %sp
    rts

.Lbox_met:
    tst.b   BULLET_KIND(%a0)
    ble.s   .Lbox_missed                /* it is no single bullet, */
    cmp.w   BULLET_BORN(%a0), %d5
    beq.s   .Lbox_missed                /* it is on frame 0, */
    tst.b   BULLET_HIT_X+1(%a0)
    beq.s   .Lbox_missed                /* or its hitbox or the box has no size */
    tst.b   BULLET_HIT_Y+1(%a0)
    beq.s   .Lbox_missed
    tst.w   BOX_WIDTH(%a4)
    beq.s   .Lbox_missed
    tst.w   BOX_HEIGHT(%a4)
    beq.s   .Lbox_missed
    move.l  %a0, (%a2)+                 /* the hit: the bullet, */
    move.w  %a3, %d1
    add.w   %d2, %d1
    move.w  %d1, (%a2)+                 /* the box, */
    move.l  #ARC_WHOLE_STEP<<16, (%a2)+ /* when, and member 0 */
    subq.w  #1, %d7
    bne.s   .Lbox_missed
    bra.s   .Lboxes_done
