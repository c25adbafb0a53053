/* arcbake player: firing a path that is not known at compile time, on the 68000. arc_fireInline in
 * arcbake_fire.h is its specification.
 *
 * arc_fire68000
 *   in    a0 the pool, a1 the path, a2 the look, d0.w x, d1.w y, d2.w the flips,
 *         d3.w the game's word, d4.w true on a PAL console
 *   out   d4 the handle, or 0
 *   uses  d0-d7, a0-a3
 */
#include "arcbake_layout.h"

#define AT_FLAGS 2
#define AT_VALUES 4
#define AT_TWIN 8
#define AT_FRAMES 12

    .section .text.arc_fire68000,"ax"
    .balign 2
twin:
    move.l  AT_TWIN(%a1),%d4
    beq.s   chosen
    tst.b   %d6
    bpl.s   1f
    add.l   %a1,%d4
1:  movea.l %d4,%a1
    bra.s   chosen
refuse:
    moveq   #0,%d4
    rts

    .globl  arc_fire68000
arc_fire68000:
    move.l  %a1,%d5
    beq.s   refuse
    move.w  (%a1),%d5
    sub.w   #ARC_TAG_PIXEL,%d5  /* the lane, so far */
    cmp.w   #ARC_LANE_FIX16,%d5
    bhi.s   refuse
    move.b  AT_FLAGS(%a1),%d6
    tst.w   %d4
    bne.s   twin
chosen:
    move.l  (%a0),%d4
    beq.s   refuse
    move.l  AT_VALUES(%a1),%d7
    tst.b   %d6
    bpl.s   1f
    add.l   %a1,%d7             /* in a bank it is an offset */
1:  and.w   #ARC_FLIP_Y,%d6     /* a y-up table's flag */
    eor.w   %d6,%d2

    /* Take a bullet and fill it front to back. */
    movea.l %d4,%a3
    move.l  (%a3),(%a0)+
    moveq   #0,%d6
    move.w  AT_FRAMES(%a1),%d6
    lsl.l   #2,%d6
    add.l   (%a0),%d6
    sub.l   (%a0),%d7
    move.l  %d6,(%a3)+
    and.w   #ARC_WHEEL_MASK,%d6
    move.l  ARC_AT_WHEEL-4(%a0,%d6.w),(%a3)+
    move.l  %d4,ARC_AT_WHEEL-4(%a0,%d6.w)
    move.l  (%a2),%d6
    move.l  %d6,(%a3)+
    move.l  %a1,(%a3)+
    move.w  %d3,(%a3)+
    move.w  4(%a2),%d3
    move.w  %d3,(%a3)+
    ext.w   %d3
    sub.w   %d3,%d1
    move.b  4(%a2),%d3
    ext.w   %d3
    sub.w   %d3,%d0
    and.w   #ARC_FLIP_X+ARC_FLIP_Y,%d2
    bne.s   mirrored
    move.w  %d5,(%a3)+

    /* Extend lane d5. */
    .macro EXTEND
    move.l  #ARC_LINK_STEP,%d3
    lsl.w   #4,%d5
    btst    #4,%d5
    bne.s   1f
    neg.l   %d3
1:  add.l   %d6,%d3
    add.w   #ARC_AT_LANES-4,%d5
    adda.w  %d5,%a0
    sub.l   (%a0),%d6
    move.l  %d3,(%a0)+
    movea.w (%a0)+,%a1
    adda.l  (%a0),%a1
    move.l  %a1,(%a0)+
    addq.b  #1,(%a0)+
    move.b  (%a2),%d3
    or.b    %d3,(%a0)
    move.l  %a1,(%a3)+
    move.l  (%a3),%d4
    move.l  %d7,(%a1)+
    move.w  %d1,(%a1)+
    move.l  %d6,(%a1)+
    move.w  %d0,(%a1)
    move.b  %d4,-10(%a1)
    .endm
    EXTEND
    rts

masks:
    .long   0xFFFF0000, 0x0000FFFF, 0xFFFFFFFF
mirrored:
    lsl.w   #2,%d2
    move.w  %d2,%d3
    move.l  masks-4(%pc,%d2.w),%d2
    tst.w   %d5
    bne.s   1f
    sub.w   %d2,%d1             /* the loop inverts, which is negating less one */
    tst.l   %d2
    bpl.s   1f
    addq.w  #1,%d0
1:  addq.w  #ARC_LANE_MIRRORED_PIXEL,%d5
    add.w   %d3,%d3
    add.w   %d5,%d3
    move.w  %d3,(%a3)+
    EXTEND
    move.l  %d2,-14(%a1)
    rts
