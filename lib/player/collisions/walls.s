/* Finds the bullets in the solid cells of a map whose cells are square, and 4 pixels or a higher
 * power of two. arc_findWallHitsInC specifies it. A bullet in a cell of 0 takes 130 cycles. It takes
 * 16 more if the pool's looks have different anchors, and 8 more if cells are words.
 *
 *   in    a0 a pool that is not empty, a1 the map, a2 where hits go, a5.w how many may (at least 1)
 *   out   a5.w how many more might have
 *   uses  d0-d7, a0-a5
 *
 * During the scan:
 *   a0      the record                       d2.w    the records to go
 *   a3      the map's rows                   d4.w    four times their number
 *   d5.w    the map's mask                   d3.w    -4, which rounds down to a row's pointer
 *   d6.w    the shift from x to a column     d7.w    from y to four times a row
 *   a5, a6  the anchor, if all looks have the same */
#include "../core/routine.inc"

    .equ    WALLS_CLOCK, 0              /* on the stack */
    .equ    WALLS_ROOM, 2

/* The scan, for cells of one `size`. A column is checked only once its cell seems solid, because
 * reading past a row does no harm in ROM or RAM. */
    .macro  SCAN_CELLS size, anchor_x, anchor_y
.Lnext_record\@:
    movea.l BULLET_NEXT(%a0), %a0
    move.w  BULLET_CORNER_Y(%a0), %d1
    add.w   \anchor_y, %d1
    lsr.w   %d7, %d1
    cmp.w   %d4, %d1
    bcc.s   .Lno_hit\@                  /* it is above or below the map */
    and.w   %d3, %d1
    movea.l 0(%a3,%d1.l), %a4           /* its row */
    move.w  BULLET_CORNER_X(%a0), %d0
    add.w   \anchor_x, %d0
    lsr.w   %d6, %d0                    /* its column */
    .ifc    \size, w
    adda.w  %d0, %a4
    .endif
    move.\size 0(%a4,%d0.w), %d1        /* its cell */
    dbne    %d2, .Lnext_record\@
    beq     .Lwalls_done
    .ifc    \size, b
    and.w   #0xFF, %d1
    .endif
    cmp.w   MAP_COLUMNS(%a1), %d0
    bcc.s   .Lno_hit\@                  /* it is beside the map */
    move.w  MAP_ONE_WAY(%a1), %d0
    and.w   %d1, %d0
    bne.s   .Lis_solid\@                /* arc_dropPassers decides about these */
    and.w   %d5, %d1
    beq.s   .Lno_hit\@
    move.l  MAP_SOLID(%a1), %d0
    beq.s   .Lis_solid\@                /* there is no table, so the mask decides */
    movea.l %d0, %a4
    tst.b   0(%a4,%d1.l)
    beq.s   .Lno_hit\@
.Lis_solid\@:
    tst.b   BULLET_KIND(%a0)
    ble.s   .Lno_hit\@                  /* it is no single bullet, */
    move.w  BULLET_BORN(%a0), %d0
    cmp.w   WALLS_CLOCK(%sp), %d0
    beq.s   .Lno_hit\@                  /* or it is on frame 0 */
    move.l  %a0, (%a2)+
    subq.w  #1, WALLS_ROOM(%sp)
    beq     .Lwalls_done
.Lno_hit\@:
    dbra    %d2, .Lnext_record\@
    bra     .Lwalls_done
    .endm

    .macro  SCAN_MAP anchor_x, anchor_y
    btst    #0, MAP_CELL_BYTES+1(%a1)
    beq.s   .Lcells_are_words\@
    SCAN_CELLS b, \anchor_x, \anchor_y
.Lcells_are_words\@:
    SCAN_CELLS w, \anchor_x, \anchor_y
    .endm

    SECTION arc_findWallHits68000
    .globl  arc_findWallHits68000
arc_findWallHits68000:
    move.l  %a6, -(%sp)
    move.w  %a5, -(%sp)                 /* the room, */
    move.w  POOL_CLOCK+2(%a0), -(%sp)   /* and the clock */
    move.w  POOL_LINKED(%a0), %d2
    subq.w  #1, %d2
    movea.l MAP_ROWS(%a1), %a3
    movem.w MAP_ROW_COUNT(%a1), %d4-%d6 /* with the mask and the shift */
    moveq   #-4, %d3
    lsl.w   #2, %d4
    move.w  %d6, %d7
    subq.w  #2, %d7
    moveq   #0, %d1                     /* its high word stays 0, so it can index as a long */
    movea.w POOL_ANCHOR_X(%a0), %a5
    movea.w POOL_ANCHOR_Y(%a0), %a6
    move.w  POOL_ANCHORS_DIFFER(%a0), %d0
    lea     POOL_HEAD(%a0), %a0
    bne     .Lanchors_differ
    SCAN_MAP %a5, %a6
.Lanchors_differ:
    SCAN_MAP BULLET_ANCHOR_X(%a0), BULLET_ANCHOR_Y(%a0)
.Lwalls_done:
    movea.l (%sp)+, %a5                 /* the room, in the low word */
    movea.l (%sp)+, %a6
    rts
