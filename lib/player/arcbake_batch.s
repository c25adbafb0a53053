/* arcbake player: the batch loops, which the C in arcbake_batch.h specifies. MIT licence.
 *
 * Each is an ordinary C function, in a section of its own, so a game links only those that it calls.
 * A drawn bullet takes 192 cycles with a velocity, 188 on a pixel table and 246 on a fix16 one.
 *
 * Throughout a loop:
 *   a0      in the bullet                    a1      the next sprite entry
 *   d0, d1  the bullet's y and x             d2      the size, above the last link written
 *   d3      the bullets left, less one       d4      the entries left
 *   d5      the view's width                 d7      the inset
 *   a2, a3  the view's left and top          a4      the view's rows above the watched area
 *   d6      the picture                      a5      bytes from an attribute to the next bullet
 *   a6      scratch */

    .equ    BATCH_USED, 8               /* in an ArcBatch, which a loop reads from first to last */

/* An ArcNews. */
    .equ    NEAR, 0
    .equ    OUTSIDE, 1
    .equ    AT_END, 2

/* The stack: the end of the ArcBatch, a count of events, 11 registers, and the arguments. */
    .equ    VIEW_HEIGHT, 0
    .equ    WATCH_END, 2
    .equ    WATCH_LEFT, 4
    .equ    WATCH_WIDTH, 6
    .equ    REPORTED, 8
    .equ    SAVED, 10
    .equ    ARGUMENTS, SAVED + 48       /* the batch and the array, */
    .equ    NEXT_EVENT, ARGUMENTS + 8   /* the events, the count and the stride */

/* Moves a mover, and leaves its position in d0 and d1 and a0 on its attribute. */
    .macro  STEP_MOVER
    move.l  (%a0)+, %d0
    add.l   (%a0), %d0                  /* y += vy */
    move.l  %d0, (%a0)+
    swap    %d0                         /* its whole pixels */
    move.l  (%a0)+, %d1
    add.l   (%a0), %d1                  /* x += vx */
    move.l  %d1, (%a0)+
    swap    %d1
    .endm

    .macro  ROUND_FIX16 register
    asr.w   #6, \register
    bcc.s   .Lrounded\@                 /* the last bit that was shifted out is the half */
    addq.w  #1, \register
.Lrounded\@:
    .endm

/* Leaves in d1 and d0 the pair at a6 plus the rider's origin, and a0 on its attribute. */
    .macro  PLACE_RIDER is_fix16
    move.w  (%a6)+, %d1
    move.w  (%a6)+, %d0
    move.l  %a6, (%a0)+                 /* the pair for the next step */
    .if     \is_fix16
    ROUND_FIX16 %d1
    ROUND_FIX16 %d0
    .endif
    add.w   (%a0)+, %d1
    add.w   (%a0)+, %d0
    .endm

/* Does for a rider what STEP_MOVER does. */
    .macro  STEP_RIDER name, is_fix16
    subq.w  #1, (%a0)+                  /* use up a frame */
    bcs     .L\name\()_at_end
    movea.l (%a0), %a6
    PLACE_RIDER \is_fix16
    .endm

/* Writes an event for the bullet at a0, whose place in the view is d0 and d1. */
    .macro  REPORT what, attribute_at
    movea.l NEXT_EVENT(%sp), %a6
    pea     -\attribute_at(%a0)
    move.l  (%sp)+, (%a6)+              /* the bullet */
    move.w  %a2, (%a6)
    add.w   %d1, (%a6)+                 /* its x in the world */
    move.w  %a3, (%a6)
    add.w   %d0, (%a6)+                 /* its y */
    move.w  #\what, (%a6)+
    move.l  %a6, NEXT_EVENT(%sp)
    addq.w  #1, REPORTED(%sp)
    .endm

/* A whole function, for bullets whose attribute is that many bytes in. */
    .macro  LOOP name, attribute_at, step:vararg
    .section .text.\name, "ax"
    .balign 2
    .globl  \name
\name:
    movem.l %d2-%d7/%a2-%a6, -(%sp)
    movea.l ARGUMENTS-SAVED(%sp), %a6
    movea.l ARGUMENTS-SAVED+4(%sp), %a0
    move.w  ARGUMENTS-SAVED+14(%sp), %d3 /* the count */
    movea.w ARGUMENTS-SAVED+18(%sp), %a5 /* the stride */
    lea     -\attribute_at(%a5), %a5
    movem.w (%a6)+, %d2/%d6             /* the size and the picture */
    movea.l (%a6)+, %a1                 /* the table */
    movem.w (%a6)+, %d0/%d4/%d5/%d7/%a2-%a4 /* from `used` to `watchTop` */
    clr.w   -(%sp)                      /* no events yet */
    move.l  4(%a6), -(%sp)              /* copy the rest of the batch */
    move.l  (%a6), -(%sp)
    lsl.w   #8, %d2
    move.b  %d0, %d2                    /* the entries used so far are the last link */
    sub.w   %d0, %d4
    bcc.s   .L\name\()_has_room
    moveq   #0, %d4                     /* the game has used more than the screen shows */
.L\name\()_has_room:
    lsl.w   #3, %d0
    adda.w  %d0, %a1
    dbra    %d3, .L\name\()_step
    bra.s   .L\name\()_done

.L\name\()_step:
    \step
    sub.w   %a2, %d1                    /* count from the view's top left */
    sub.w   %a3, %d0
    cmp.w   %d5, %d1
    bcc.s   .L\name\()_outside
    cmp.w   %a4, %d0                    /* most are above the watched area, and need no more tests */
    dbcc    %d4, .L\name\()_draw        /* if so, and an entry is left */
    bcs.s   .L\name\()_full
    cmp.w   VIEW_HEIGHT(%sp), %d0
    bcc.s   .L\name\()_outside
    cmp.w   WATCH_END(%sp), %d0
    bcs.s   .L\name\()_level
.L\name\()_watched:
    dbra    %d4, .L\name\()_draw
.L\name\()_full:
    moveq   #0, %d4                     /* it has been counted past 0 */
    bra.s   .L\name\()_next
.L\name\()_draw:
    add.w   %d7, %d0
    move.w  %d0, (%a1)+                 /* y */
    addq.b  #1, %d2
    move.w  %d2, (%a1)+                 /* the size and the link */
    move.w  (%a0), %d0
    add.w   %d6, %d0
    move.w  %d0, (%a1)+                 /* the attribute */
    add.w   %d7, %d1
    move.w  %d1, (%a1)+                 /* x */
.L\name\()_next:
    adda.l  %a5, %a0
    dbra    %d3, .L\name\()_step

.L\name\()_done:
    movea.l ARGUMENTS(%sp), %a6
    move.b  %d2, BATCH_USED+1(%a6)
    lea     REPORTED(%sp), %sp
    moveq   #0, %d0
    move.w  (%sp)+, %d0
    movem.l (%sp)+, %d2-%d7/%a2-%a6
    rts

.L\name\()_outside:
    REPORT  OUTSIDE, \attribute_at
    bra.s   .L\name\()_next

.L\name\()_level:                       /* it is in the watched area's rows */
    movea.w %d1, %a6
    suba.w  WATCH_LEFT(%sp), %a6
    cmpa.w  WATCH_WIDTH(%sp), %a6
    bcc.s   .L\name\()_watched
    REPORT  NEAR, \attribute_at
    bra     .L\name\()_watched
    .endm

    .macro  RIDER_LOOP name, is_fix16
    LOOP    \name, 10, STEP_RIDER \name, \is_fix16
.L\name\()_at_end:
    clr.w   -2(%a0)                     /* it stays at its end, */
    movea.l (%a0), %a6
    subq.l  #4, %a6                     /* on the pair that it showed last */
    PLACE_RIDER \is_fix16
    sub.w   %a2, %d1
    sub.w   %a3, %d0
    REPORT  AT_END, 10
    bra     .L\name\()_next
    .endm

    LOOP    arc_stepMovers, 16, STEP_MOVER
    RIDER_LOOP arc_stepPixelRiders, 0
    RIDER_LOOP arc_stepFix16Riders, 1
