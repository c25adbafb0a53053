/* Tests a pool's single bullets against many boxes. arc_findBoxHitsInC specifies it.
 *
 * It finds the boxes that are near each bullet by their bands, which bands.h explains. That takes 400
 * cycles, 330 more for each box, and 90 for each bullet that is near none. With only a few bullets it
 * is quicker to try each against every box's columns, at 30 cycles a pair.
 *
 *   in    a0 a pool that is not empty, a1 the boxes, d0.w how many (1 to ARC_BOXES_AT_ONCE),
 *         a3.w the first one's index, a2 where hits go, d7.w how many may (at least 1)
 *   out   a2 and d7.w, moved on by the hits
 *   uses  d0-d7, a0, a2, a4, a5 */
#include "../core/routine.inc"

    .equ    FEW, 20                     /* records and boxes together */

/* The bands repeat after 256 pixels. On the stack they are as many bytes apart as they are pixels
 * wide, which spares a shift. Each has a mask of boxes for its columns, and one for its rows. */
    .equ    BAND, 16
    .equ    BANDS, 16
    .equ    COLUMN_BOXES, 0
    .equ    ROW_BOXES, 2

/* Sets bit d3 in the bands along one axis of a box, from the last band back to the first. a4
 * moves past the box's x or y. */
    .macro  SET_BANDS masks
    move.w  (%a4)+, %d1
    add.w   %d5, %d1                    /* the window's first pixel */
    move.w  BOX_WIDTH-2(%a4), %d2       /* its size along that axis */
    add.w   %d4, %d2                    /* and from there to its last */
.Lset_band\@:
    move.w  %d1, %d0
    add.w   %d2, %d0
    and.w   %d6, %d0
    or.w    %d3, \masks(%sp,%d0.w)
    sub.w   #BAND, %d2
    bls.s   .Lset_first\@
    cmp.w   %d6, %d2
    bls.s   .Lset_band\@
    move.w  %d6, %d2                    /* once round the bands is enough */
    bra.s   .Lset_band\@
.Lset_first\@:
    and.w   %d6, %d1
    or.w    %d3, \masks(%sp,%d1.w)
    .endm

/* Goes to `miss` unless the hitbox of record a0 meets box a4 along one axis. */
    .macro  TEST_AXIS corner, hit, start, size, miss
    move.b  \hit(%a0), %d1
    ext.w   %d1
    add.w   \corner(%a0), %d1
    sub.w   \start(%a4), %d1            /* where the hitbox starts, from the box */
    cmp.w   \size(%a4), %d1
    bcs.s   .Lmeets\@                   /* it starts in the box, */
    neg.w   %d1
    move.b  \hit+1(%a0), %d4
    cmp.w   %d4, %d1
    bcc.s   \miss                       /* or else it must reach the box from before */
.Lmeets\@:
    .endm

/* Tests record a0 against box d2.w, and reports a hit. It then goes on to `miss`, which must follow. */
    .macro  TEST_BOX miss
    move.w  %d2, %d1
    lsl.w   #3, %d1
    lea     0(%a1,%d1.w), %a4
    TEST_AXIS BULLET_CORNER_Y, BULLET_HIT_Y, BOX_Y, BOX_HEIGHT, \miss
    TEST_AXIS BULLET_CORNER_X, BULLET_HIT_X, BOX_X, BOX_WIDTH, \miss
    tst.b   BULLET_KIND(%a0)
    ble.s   \miss                       /* it is no single bullet, */
    cmp.w   BULLET_BORN(%a0), %d5
    beq.s   \miss                       /* it is on frame 0, */
    tst.b   BULLET_HIT_X+1(%a0)
    beq.s   \miss                       /* or its hitbox or the box has no size */
    tst.b   BULLET_HIT_Y+1(%a0)
    beq.s   \miss
    tst.w   BOX_WIDTH(%a4)
    beq.s   \miss
    tst.w   BOX_HEIGHT(%a4)
    beq.s   \miss
    move.l  %a0, (%a2)+                 /* the hit: the bullet, */
    move.w  %a3, %d1
    add.w   %d2, %d1
    move.w  %d1, (%a2)+                 /* the box, */
    move.l  #ARC_WHOLE_STEP<<16, (%a2)+ /* when, and member 0 */
    subq.w  #1, %d7
    beq     .Lboxes_done
    .endm

/* Readies the walk: d0.w is the records to go, less one, and d5.w the clock. */
    .macro  BEGIN_WALK
    move.w  POOL_CLOCK+2(%a0), %d5
    move.w  POOL_LINKED(%a0), %d0
    subq.w  #1, %d0
    moveq   #0, %d4
    lea     POOL_HEAD(%a0), %a0
    .endm

    SECTION arc_findBoxHits68000
    .globl  arc_findBoxHits68000
arc_findBoxHits68000:
    lea     -BAND*BANDS(%sp), %sp
    moveq   #1, %d5
    sub.w   POOL_HIT_TO(%a0), %d5       /* from a box's start to its window's, as in arc_findWindow */
    moveq   #-1, %d4
    sub.w   %d5, %d4
    sub.w   POOL_HIT_FROM(%a0), %d4     /* and how much the window grows, less one */
    movea.l %a1, %a4
    moveq   #FEW, %d1
    sub.w   %d0, %d1
    cmp.w   POOL_LINKED(%a0), %d1
    bcc     .Lfew_records

    moveq   #0, %d1
    .set    band_at, 0
    .rept   BANDS
    move.l  %d1, band_at(%sp)           /* no boxes yet */
    .set    band_at, band_at + BAND
    .endr
    move.w  #BAND*(BANDS-1), %d6        /* the mask from a pixel to its band */
    moveq   #1, %d3
    ror.w   %d0, %d3                    /* the first box's bit; the last box gets the top one */
    subq.w  #1, %d0
    movea.w %d0, %a5                    /* the last box's index */
.Lset_box:
    SET_BANDS COLUMN_BOXES
    SET_BANDS ROW_BOXES
    addq.l  #4, %a4
    add.w   %d3, %d3
    bcc.s   .Lset_box

    BEGIN_WALK
.Lnext_record:
    movea.l BULLET_NEXT(%a0), %a0
    move.w  BULLET_CORNER_X(%a0), %d1
    and.w   %d6, %d1
    move.w  COLUMN_BOXES(%sp,%d1.w), %d3
    move.w  BULLET_CORNER_Y(%a0), %d1
    and.w   %d6, %d1
    and.w   ROW_BOXES(%sp,%d1.w), %d3   /* the boxes that are in both */
    dbne    %d0, .Lnext_record
    bne.s   .Lis_near_box
.Lboxes_done:
    lea     BAND*BANDS(%sp), %sp
    rts
.Lis_near_box:
    move.w  %a5, %d2
.Lnext_bit:
    add.w   %d3, %d3
    dbcs    %d2, .Lnext_bit             /* count down to the next box whose bit is set */
    TEST_BOX .Lbit_tested
.Lbit_tested:
    tst.w   %d3
    dbeq    %d2, .Lnext_bit
    dbra    %d0, .Lnext_record
    bra     .Lboxes_done

/* In place of the bands, the stack holds the columns of each box's window, the last box's first. */
.Lfew_records:
    subq.w  #1, %d0
    move.w  %d0, %d6                    /* the last box's index */
    movea.l %sp, %a5
    lsl.w   #3, %d0
    adda.w  %d0, %a4
    move.w  %d6, %d0
.Llist_window:
    move.w  BOX_X(%a4), %d1
    add.w   %d5, %d1
    move.w  %d1, (%a5)+                 /* its first column */
    move.w  BOX_WIDTH(%a4), %d1
    add.w   %d4, %d1
    move.w  %d1, (%a5)+                 /* and from there to its last */
    subq.l  #8, %a4
    dbra    %d0, .Llist_window

    BEGIN_WALK
.Lnext_of_few:
    movea.l BULLET_NEXT(%a0), %a0
    tst.b   BULLET_KIND(%a0)
    dbgt    %d0, .Lnext_of_few          /* pass over all but single bullets */
    ble     .Lboxes_done
    move.w  BULLET_CORNER_X(%a0), %d3
    movea.l %sp, %a5
    move.w  %d6, %d2
.Lnext_window:
    move.w  %d3, %d1
    sub.w   (%a5)+, %d1
    cmp.w   (%a5)+, %d1
    dbls    %d2, .Lnext_window
    dbls    %d0, .Lnext_of_few
    bhi     .Lboxes_done
    TEST_BOX .Lwindow_tested
.Lwindow_tested:
    dbra    %d2, .Lnext_window
    dbra    %d0, .Lnext_of_few
    bra     .Lboxes_done
