/* What every loop does: it takes entries of the sprite table, and lists events. loop.h specifies
 * it. A loop may change every register, and finds the batch at (%sp) whenever it needs it. */
#ifndef ARCBAKE_BATCH_LOOP_INC
#define ARCBAKE_BATCH_LOOP_INC

#include "layout.h"

    ARC_BATCH_LAYOUT(ARC_BATCH_SHARE)

/* A routine has a section of its own, so a game links only those that it uses. */
    .macro  ROUTINE name
    .section .text.\name, "ax"
    .balign 2
    .globl  \name
\name:
    .endm

/* Begins what ARC_BATCH_CALL calls. The batch is then in a1 and a6. */
    .macro  LOOP name
    ROUTINE \name
    move.l  %a6, -(%sp)
    move.l  %a1, -(%sp)
    movea.l %a1, %a6
    .endm

    .macro  RETURN
    addq.l  #4, %sp
    movea.l (%sp)+, %a6
    rts
    .endm

/* Takes the batch in a1, changes d0 and d1, and loads these:
 *   a1  the next sprite entry                d2      the size, above the last link written
 *   d4  the entries left                     d5      the view's width
 *   d6  the picture                          d7      the inset
 *   a4  the rows above the watched area      a2, a3  the view's left and top
 * To draw, a loop does `dbra %d4` to code that adds 1 to d2's low byte and writes four words at
 * (%a1)+. Where the dbra falls through, it does TAKE_TURN. */
    .macro  BEGIN_DRAWING
    movem.w (%a1), %d0/%d1/%d4-%d7/%a2-%a4
    movep.w BATCH_SIZE+1(%a1), %d2      /* the entries used so far are the last link */
    movea.l BATCH_TABLE(%a1), %a1
    sub.w   %d1, %d4
    bcc.s   .Lhas_room\@
    moveq   #0, %d4                     /* the game has used more than there is room for */
.Lhas_room\@:
    lsl.w   #3, %d1
    adda.w  %d1, %a1
    .endm

/* The table is full. Goes to `draw` with an entry taken from a new lap, or else to `skip`. It
 * leaves the batch in a6. */
    .macro  TAKE_TURN draw, skip
    movea.l (%sp), %a6
    move.w  BATCH_OVERFLOWS(%a6), %d4
    addq.w  #1, BATCH_OVERFLOWS(%a6)
    cmp.w   BATCH_LAPS(%a6), %d4
    bcc.s   .Lno_lap\@
    move.w  BATCH_FIRST(%a6), %d4
    cmp.w   BATCH_ROOM(%a6), %d4
    bcs.s   .Lnew_lap\@
.Lno_lap\@:
    moveq   #0, %d4
    bra     \skip
.Lnew_lap\@:
    move.b  %d4, %d2
    lsl.w   #3, %d4
    movea.l BATCH_TABLE(%a6), %a1
    adda.w  %d4, %a1
    move.w  BATCH_ROOM(%a6), %d4
    sub.b   %d2, %d4
    subq.w  #1, %d4
    bra     \draw
    .endm

/* Leaves the batch in a6. */
    .macro  END_DRAWING
    movea.l (%sp), %a6
    move.b  %d2, BATCH_USED+1(%a6)
    .endm

/* Takes the batch in a6, and leaves there the next event to fill in. Goes to `full` if the list has
 * no room. */
    .macro  TAKE_EVENT full
    tst.w   BATCH_EVENTS_LEFT(%a6)
    beq     \full
    subq.w  #1, BATCH_EVENTS_LEFT(%a6)
    addi.l  #EVENT_BYTES, BATCH_NEXT_EVENT(%a6)
    movea.l BATCH_NEXT_EVENT(%a6), %a6
    lea     -EVENT_BYTES(%a6), %a6
    .endm

#endif
