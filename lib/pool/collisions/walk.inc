/* The walk along a step, for a map whose cells are square, and 4 pixels or a higher power of two.
 * arc_walkInC specifies it.
 *
 * During a walk:
 *   d0, d1  the pixel that it has reached         d2, d3  the pixel where the step ends
 *   a3, a5  the pixel where the step began        a2      the side by which it entered this cell
 *   d6.w    the shift from a pixel to a cell      d7.w    a cell's size, less 1
 *   a1      the map                               d4, d5 and a4 are spare */
#ifndef ARC_COLLISIONS_WALK_INC
#define ARC_COLLISIONS_WALK_INC

#include "../core/routine.inc"

    .equ    SIDE_TOP, 1                 /* the values of ArcSide */
    .equ    SIDE_BOTTOM, 2
    .equ    SIDE_LEFT, 3
    .equ    SIDE_RIGHT, 4

    .macro  READ_CELL_SIZE
    move.w  MAP_SHIFT(%a1), %d6
    moveq   #-1, %d7
    lsl.w   %d6, %d7
    not.w   %d7
    .endm

/* Leaves in d4 when the step crosses its next border on one axis, as crossesFirst counts it: the
 * half pixels to that border, times the step's length on the other axis. */
    .macro  TIME_CROSSING pixel, from, to, other_from, other_to
    move.w  \pixel, %d4
    or.w    %d7, %d4
    sub.w   \from, %d4
    cmp.w   \from, \to
    bpl.s   .Lis_forward\@
    sub.w   %d7, %d4
    neg.w   %d4
.Lis_forward\@:
    add.w   %d4, %d4
    addq.w  #1, %d4
    move.w  \other_to, %d5
    sub.w   \other_from, %d5
    bpl.s   .Lhas_length\@
    neg.w   %d5
.Lhas_length\@:
    mulu.w  %d5, %d4
    .endm

/* Goes to the first pixel of the next cell on one axis. */
    .macro  CROSS_BORDER pixel, from, to, forward_side, backward_side, enter
    or.w    %d7, \pixel
    cmp.w   \from, \to
    bmi.s   .Lis_backward\@
    addq.w  #1, \pixel
    movea.w #\forward_side, %a2
    bra     \enter
.Lis_backward\@:
    sub.w   %d7, \pixel
    subq.w  #1, \pixel
    movea.w #\backward_side, %a2
    bra     \enter
    .endm

/* The walk. It goes to `wall` at a wall, and to `clear` if there is none. */
    .macro  WALK wall, clear
    movea.w %d0, %a3
    movea.w %d1, %a5
    suba.l  %a2, %a2                    /* ARC_INSIDE */
.Lenter_cell\@:
    moveq   #0, %d4
    move.w  %d1, %d4
    lsr.w   %d6, %d4
    cmp.w   MAP_ROW_COUNT(%a1), %d4
    bcc.s   .Lis_free\@                 /* it is above or below the map */
    add.w   %d4, %d4
    add.w   %d4, %d4
    movea.l MAP_ROWS(%a1), %a4
    movea.l 0(%a4,%d4.l), %a4           /* its row */
    move.w  %d0, %d4
    lsr.w   %d6, %d4                    /* its column */
    cmp.w   MAP_COLUMNS(%a1), %d4
    bcc.s   .Lis_free\@                 /* it is beside the map */
    moveq   #0, %d5
    btst    %d5, MAP_CELL_BYTES+1(%a1)
    beq.s   .Lcells_are_words\@
    move.b  0(%a4,%d4.w), %d5
    bne.s   .Lis_not_zero\@
.Lis_free\@:
    move.w  %d0, %d4
    eor.w   %d2, %d4                    /* above d7 while there are columns to cross, */
    move.w  %d1, %d5
    eor.w   %d3, %d5                    /* or rows */
    cmp.w   %d7, %d5
    bhi.s   .Lhas_rows_to_cross\@
    cmp.w   %d7, %d4
    bls     \clear
.Lcross_column\@:
    CROSS_BORDER %d0, %a3, %d2, SIDE_LEFT, SIDE_RIGHT, .Lenter_cell\@

.Lcells_are_words\@:
    add.w   %d4, %d4
    move.w  0(%a4,%d4.w), %d5
    beq.s   .Lis_free\@
.Lis_not_zero\@:
    move.w  MAP_ONE_WAY(%a1), %d4
    and.w   %d5, %d4
    beq.s   .Lis_two_way\@
    cmpa.w  #SIDE_TOP, %a2
    bne.s   .Lis_free\@
    bra     \wall
.Lis_two_way\@:
    and.w   MAP_MASK(%a1), %d5
    beq.s   .Lis_free\@
    move.l  MAP_SOLID(%a1), %d4
    beq     \wall                       /* there is no table, so the mask decides */
    movea.l %d4, %a4
    tst.b   0(%a4,%d5.l)
    beq.s   .Lis_free\@
    bra     \wall

.Lhas_rows_to_cross\@:
    cmp.w   %d7, %d4
    bls.s   .Lcross_row\@
    TIME_CROSSING %d0, %a3, %d2, %a5, %d3
    movea.l %d4, %a4
    TIME_CROSSING %d1, %a5, %d3, %a3, %d2
    cmp.l   %a4, %d4
    bhi     .Lcross_column\@
.Lcross_row\@:
    CROSS_BORDER %d1, %a5, %d3, SIDE_TOP, SIDE_BOTTOM, .Lenter_cell\@
    .endm

#endif
