/* The start and the end of an update, and its holes. arc_flyRingInC specifies them,
 * and routine.inc gives the registers. */
#include "routine.inc"

    SECTION arc_flyRing68000
    .globl  arc_flyRing68000, arc_headRoutine, arc_holeRoutine, arc_endedRoutine

/* Moves the clock on, and starts the chain of routines. With the head's, it takes 420 cycles.
 *   in    a0 the pool, a1 its first sprite entry, d3.w that entry's number, d4.w how many it may write
 *   out   d3.w how many it wrote
 *   uses  d0-d7, a0-a5 */
arc_flyRing68000:
    move.l  %a6, -(%sp)
    movem.w POOL_MARGIN(%a0), %d2/%d7/%a3-%a6   /* the whole ArcView */
    sub.w   %d2, %d7                    /* the view begins a margin before the camera */
    suba.w  %d2, %a3
    moveq   #0, %d0
    move.l  %d0, POOL_SUSPECTS(%a0)
    move.w  %d0, POOL_UNREPORTED(%a0)
    move.w  %d3, POOL_FIRST_ENTRY(%a0)
    movem.w POOL_WATCHED(%a0), %d0-%d2/%d5-%d6/%a2  /* the box, and then hitFrom and hitTo */
    tst.w   %d5
    beq.s   .Lnothing_watched
    subq.w  #1, %a2                     /* grow the box into the window, as arc_findWindow does */
    sub.w   %a2, %d0
    sub.w   %a2, %d1
    sub.w   %a2, %d6
    sub.w   %d6, %d2
    sub.w   %d6, %d5
    sub.w   %d7, %d0                    /* count from the view's top left */
    sub.w   %a3, %d1
    add.w   %d1, %d5                    /* the row after the window's last */
    bcs.s   .Lwindow_sticks_out
    cmp.w   %a5, %d5
    bhi.s   .Lwindow_sticks_out
    movem.w %d0-%d2/%d5/%a5, -(%sp)     /* the locals, but for the pool */
    movea.w %d1, %a5
.Lbegin_chain:
    move.l  %a0, -(%sp)
    moveq   #1, %d6
    add.l   POOL_CLOCK(%a0), %d6
    move.l  %d6, POOL_CLOCK(%a0)
    move.l  %d6, %d5
    lsl.l   #2, %d5                     /* a path's pair has four bytes */
    .set    a0_at, -POOL_HEAD
    NEXT_BULLET

/* Routines watch only rows that are in view. So put the head on the chain of suspects, which tells
 * ARC_nextHit to search the whole pool. */
.Lwindow_sticks_out:
    lea     POOL_HEAD(%a0), %a2
    move.l  %a2, POOL_SUSPECTS(%a0)
.Lnothing_watched:
    move.w  %a5, -(%sp)                 /* the view's height */
    clr.w   -(%sp)                      /* the window's end */
    subq.l  #LOCAL_WINDOW_END - LOCAL_WINDOW_LEFT, %sp
    bra.s   .Lbegin_chain

/* The head's routine ends the update. */
arc_headRoutine:
    lea     LOCAL_BYTES(%sp), %sp
    movea.l (%sp)+, %a6
    sub.b   POOL_FIRST_ENTRY + 1 - POOL_HEAD - BULLET_DUE(%a0), %d3
    ext.w   %d3                         /* how many were written */
    beq.s   .Lnone_written
    clr.b   -5(%a1)                     /* the last entry's link ends the list */
.Lnone_written:
    rts

/* Removes a bullet that ended in the last update, and frees its slot. 220 cycles. */
arc_endedRoutine:
    subq.l  #BULLET_DUE, %a0
    .set    a0_at, 0
    movea.l LOCAL(POOL), %a2
    move.l  #arc_holeRoutine, FIELD(ROUTINE)
    clr.l   FIELD(KIND)                 /* and its picture, its ending and `unreported` */
    move.w  #0x8000, FIELD(CORNER_Y)    /* far below any map, where tests pass over it soonest */
    addi.l  #ARC_GENERATION, FIELD(HANDLE)
    move.l  POOL_FREE(%a2), FIELD(NEXT_FREE)
    move.l  %a0, POOL_FREE(%a2)
    addq.w  #1, POOL_HOLES(%a2)
    NEXT_BULLET

/* Passes over a hole. 36 cycles. */
arc_holeRoutine:
    .set    a0_at, BULLET_DUE
    NEXT_BULLET
