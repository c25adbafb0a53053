/* Walks the last step of each bullet in a pool. nextToTest specifies it, and the benchmark's `wall`
 * cases have its cycles. */
#include "walk.inc"

/* Finds both ends of a velocity's step along one axis, as arc_pixelsMoved does. */
    .macro  VELOCITY_ENDS axis, from, to
    move.w  BULLET_CORNER_\axis(%a0), \to
    add.w   BULLET_ANCHOR_\axis(%a0), \to
    move.w  \to, \from
    move.l  BULLET_VELOCITY_\axis(%a0), %d4
    move.w  BULLET_FRACTION_\axis(%a0), %d5
    sub.w   %d4, %d5                    /* only the borrow is wanted */
    swap    %d4
    subx.w  %d4, \from
    .endm

/* The same on a path. `from` holds the offset of the frame before, and d5 the reading. */
    .macro  PATH_ENDS axis, from, to, negating_bit
    btst    #\negating_bit, %d5
    beq.s   .Lis_plain\@
    neg.w   \from
.Lis_plain\@:
    move.w  BULLET_ANCHOR_\axis(%a0), \to
    add.w   \to, \from
    add.w   BULLET_ORIGIN_\axis(%a0), \from
    add.w   BULLET_CORNER_\axis(%a0), \to
    .endm

    .equ    SCAN_PAIR, 0                /* on the stack: four times the clock of the frame before, */
    .equ    SCAN_CLOCK, 4               /* the clock, */
    .equ    SCAN_HEAD, 8                /* and the ring's head */
    .equ    SCAN_BYTES, 12

/*   in    a0 the record before the first to test, a1 the map, a2 the pool
 *   out   a0 the next volley, changed bullet or bullet whose step met a wall; or the ring's head
 *   uses  d0-d7, a2-a5 */
    SECTION arc_nextAtWall68000
    .globl  arc_nextAtWall68000
arc_nextAtWall68000:
    READ_CELL_SIZE
    pea     POOL_HEAD(%a2)
    move.l  POOL_CLOCK(%a2), %d4
    move.l  %d4, -(%sp)
    subq.l  #1, %d4
    lsl.l   #2, %d4
    move.l  %d4, -(%sp)
.Lscan_next:
    movea.l BULLET_NEXT(%a0), %a0
    move.b  BULLET_KIND(%a0), %d4
    add.b   %d4, %d4                    /* ARC_BY_VELOCITY becomes the sign, ARC_NOT_SINGLE the carry */
    bmi.s   .Lscan_velocity
    bhi.s   .Lscan_path
    cmpa.l  SCAN_HEAD(%sp), %a0
    beq.s   .Lscan_done
    cmp.b   #(ARC_KIND_VOLLEY * 2) & 0xFF, %d4
    bne.s   .Lscan_next
.Lscan_done:
    lea     SCAN_BYTES(%sp), %sp
    rts

.Lscan_path:
    move.w  BULLET_BORN(%a0), %d4
    cmp.w   SCAN_CLOCK+2(%sp), %d4
    beq.s   .Lscan_next                 /* frame 0 has no pair before it */
    movea.l BULLET_PAIRS(%a0), %a4
    adda.l  SCAN_PAIR(%sp), %a4
    move.w  (%a4)+, %d0
    move.w  (%a4), %d1
    move.w  BULLET_READING(%a0), %d5    /* a bit each for: negate x, negate y, and fix16 */
    btst    #2, %d5
    beq.s   .Lscan_is_in_pixels
    moveq   #0, %d4
    asr.w   #6, %d0                     /* the last bit that is shifted out rounds */
    addx.w  %d4, %d0
    asr.w   #6, %d1
    addx.w  %d4, %d1
.Lscan_is_in_pixels:
    PATH_ENDS X, %d0, %d2, 0
    PATH_ENDS Y, %d1, %d3, 1
    bra.s   .Lscan_walk

.Lscan_velocity:
    move.l  BULLET_CHANGED_AT(%a0), %d4
    cmp.l   SCAN_CLOCK(%sp), %d4
    beq     .Lscan_done                 /* its velocity no longer gives its step */
    VELOCITY_ENDS X, %d0, %d2
    VELOCITY_ENDS Y, %d1, %d3
.Lscan_walk:
    WALK    .Lscan_done, .Lscan_next
