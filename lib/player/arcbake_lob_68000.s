/* arcbake player: solving and firing a lob on the 68000. arc_fireLobInC is its specification.
 *
 * arc_fireLob68000
 *   in    a0 the pool, a1 the record's `shift` field, a2 its nodes, a3 the look,
 *         a4 the record's headings << 16 | the game's word, d0.w dx, d1.w dy, d2 y << 16 | x
 *   out   d4 the handle. It is 0, with the pool and d0-d2 as they were, when the pool is full, the
 *         target is beyond the reach, or the flight is over ARC_LONGEST_QUICK_LOB.
 *   uses  d0-d7, a0-a3, a5
 */
#include "arcbake_layout.h"

/* Adds d7 to d5 as many times as `weight`, 0 to 8, says. Both weights come to 8 at most, so this
 * beats multiplying, and it does time and lift at once. */
    .macro WEIGH weight
    add.w   \weight,\weight
    neg.w   \weight
    jmp     1f(%pc,\weight\().w)
    .rept   8
    add.l   %d7,%d5
    .endr
1:
    .endm

    .section .text.arc_fireLob68000,"ax"
    .balign 2
firstCell:
    cmp.w   %d4,%d3
    bls.s   1f
    movea.l %a2,%a5             /* from the top right corner */
    addq.l  #4,%a2
    lea     0(%a2,%d6.w),%a1
    neg.w   %d3
    addq.w  #8,%d3
    bra     interpolate
1:  movea.l %a2,%a1             /* from the bottom left corner */
    adda.w  %d6,%a2
    lea     4(%a2),%a5
    neg.w   %d4
    addq.w  #8,%d4
    bra.s   interpolate
nearCorner:
    lea     4(%a2),%a5
    lea     0(%a2,%d6.w),%a1
    bra.s   interpolate
decline:
    moveq   #0,%d4
    rts

    .globl  arc_fireLob68000
arc_fireLob68000:
    move.w  %d0,%d3
    bpl.s   1f
    neg.w   %d3
1:  move.w  %d1,%d4
    bpl.s   2f
    neg.w   %d4
2:  moveq   #3,%d5
    sub.w   (%a1)+,%d5
    move.w  (%a1)+,%d6
    cmp.w   (%a1)+,%d3
    bhi.s   decline
    cmp.w   (%a1),%d4
    bhi.s   decline

    /* Find the cell, with distances scaled so that it is 8 wide. d6 is the bytes in a row. */
    lsl.w   %d5,%d3
    lsl.w   %d5,%d4
    add.w   %d6,%d6
    add.w   %d6,%d6
    move.w  %d4,%d7
    lsr.w   #3,%d7
    mulu.w  %d6,%d7
    moveq   #-8,%d5
    and.w   %d3,%d5
    lsr.w   #1,%d5
    ext.l   %d5
    add.l   %d5,%d7
    beq.s   firstCell
    adda.l  %d7,%a2
    moveq   #7,%d7
    and.w   %d7,%d3
    and.w   %d7,%d4
    moveq   #8,%d7
    sub.w   %d3,%d7
    cmp.w   %d7,%d4
    bls.s   nearCorner
    lea     4(%a2),%a1          /* from the bottom right corner */
    lea     0(%a2,%d6.w),%a5
    lea     4(%a5),%a2
    move.w  %d7,%d3
    neg.w   %d4
    addq.w  #8,%d4

    /* a2 is the corner; a5 its neighbour sideways, weighing d3; a1 up or down, weighing d4. */
interpolate:
    move.l  (%a2),%d6
    moveq   #0,%d5
    move.l  (%a5),%d7
    sub.l   %d6,%d7
    WEIGH   %d3
    move.l  (%a1),%d7
    sub.l   %d6,%d7
    WEIGH   %d4
    move.w  %d5,%d7
    asr.w   #3,%d7
    add.w   %d6,%d7             /* four times the lift */
    swap    %d5
    asr.w   #3,%d5
    add.w   (%a2),%d5
    addq.w  #3,%d5
    moveq   #0,%d6
    move.w  %d5,%d6
    and.w   #-4,%d6             /* four times the frames: as many ticks of the clock */
    bne.s   1f
    moveq   #4,%d6
1:  cmp.w   #ARC_LONGEST_QUICK_LOB*4,%d6
    bhi     decline

    /* Take a bullet and fill it front to back. */
    move.l  (%a0),%d4
    beq     decline
    movea.l %d4,%a5
    move.l  (%a5),(%a0)+
    move.l  (%a0),%d5
    add.l   %d6,%d5
    move.l  %d5,(%a5)+
    and.w   #ARC_WHEEL_MASK,%d5
    lea     ARC_AT_WHEEL-4(%a0,%d5.w),%a2
    move.l  (%a2),(%a5)+
    move.l  %d4,(%a2)
    lea     rates-6(%pc),%a1
    adda.w  %d6,%a1
    lsr.w   #1,%d6
    adda.w  %d6,%a1
    lsr.w   #1,%d6
    move.b  (%a3),%d4           /* the size */
    move.l  (%a3)+,%d3
    move.l  %d3,(%a5)+
    move.w  %d6,(%a5)+
    move.l  %a4,(%a5)+
    move.w  (%a3),%d6
    move.w  %d6,(%a5)+
    move.w  #ARC_LANE_LOBBED,(%a5)+

    /* Extend the lane. */
    lea     ARC_AT_LANES+ARC_LANE_LOBBED*ARC_LANE_BYTES-4(%a0),%a0
    move.l  %d3,%d5
    sub.l   (%a0),%d3
    add.l   #ARC_LINK_STEP,%d5
    move.l  %d5,(%a0)+
    movea.w (%a0)+,%a2
    adda.l  (%a0),%a2
    move.l  %a2,(%a0)+
    addq.b  #1,(%a0)+
    or.b    %d4,(%a0)
    move.l  %a2,(%a5)+
    move.l  (%a5)+,%d4

    /* Move the start to the sprite's corner, and note the target's. */
    move.b  (%a3),%d5
    ext.w   %d5
    sub.w   %d5,%d2
    move.w  %d2,%d5
    swap    %d2
    ext.w   %d6
    sub.w   %d6,%d2
    move.w  %d2,%d6
    add.w   %d1,%d6
    move.w  %d6,(%a5)+
    add.w   %d0,%d5
    move.w  %d5,(%a5)
    swap    %d2

    /* Fill the track. */
    move.w  (%a1)+,%d5
    sub.w   %d7,%d1
    move.w  (%a1)+,%d6
    muls.w  %d7,%d6
    move.w  %d5,%d7
    add.w   %d7,%d7
    asr.l   %d7,%d6
    moveq   #0,%d7
    addx.l  %d7,%d6
    move.l  %d6,-4(%a2)         /* gravity */
    asr.l   #1,%d6
    move.w  (%a1),%d7
    muls.w  %d1,%d7
    asr.l   %d5,%d7
    sub.l   %d6,%d7
    move.l  %d7,(%a2)+
    move.w  (%a1),%d7
    muls.w  %d0,%d7
    asr.l   %d5,%d7
    move.l  %d7,(%a2)+
    move.w  #0x8000,%d7
    move.w  %d7,(%a2)+
    move.l  %d2,(%a2)+
    move.w  %d7,(%a2)+
    move.l  %d3,(%a2)+
    move.b  %d4,%d7
    ext.w   %d7
    move.w  %d7,(%a2)
    rts

    .macro AT_MOST_LARGEST value
    .if (\value) > 0x7FFF
    .word   0x7FFF
    .else
    .word   \value
    .endif
    .endm

/* For 1 frame and on: a shift s, 2^(17 + 2s) / frames^2, and 2^(16 + s) / frames. */
rates:
    .set    .Lframes, 1
    .set    .Lshift, 0
    .rept   ARC_LONGEST_QUICK_LOB
    .if     .Lframes > (4 << .Lshift)
    .set    .Lshift, .Lshift + 1
    .endif
    .word   .Lshift
    AT_MOST_LARGEST (((0x10000<<(2*.Lshift))/.Lframes)*2/.Lframes)
    AT_MOST_LARGEST (((0x10000<<.Lshift)+.Lframes/2)/.Lframes)
    .set    .Lframes, .Lframes + 1
    .endr
