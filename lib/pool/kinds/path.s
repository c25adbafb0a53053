/* The routines of a bullet on a path, one for each way to read its pairs. flyPath specifies them.
 * A drawn bullet takes 208 cycles, or 252 in fix16. */
#include "../core/routine.inc"

    SECTION arc_pathRoutines

/* Leaves in `corner` one axis of the origin plus the pair at a2, and moves on past both. */
    .macro  ADD_OFFSET corner, is_fix16, is_negated
    move.w  (%a0)+, \corner
    .if     \is_fix16
    move.w  (%a2)+, %d2
    asr.w   #6, %d2                     /* the last bit that is shifted out rounds */
    .if     \is_negated
    subx.w  %d2, \corner
    .else
    addx.w  %d2, \corner
    .endif
    .elseif \is_negated
    sub.w   (%a2)+, \corner
    .else
    add.w   (%a2)+, \corner
    .endif
    .endm

/* A reading has a bit each for: negate x, negate y, and fix16. */
    .irp    reading, 0, 1, 2, 3, 4, 5, 6, 7
    ROUTINE arc_pathRoutine\reading, .Lpath_wake
    movea.l %d5, %a2
    adda.l  (%a0)+, %a2                 /* this frame's pair */
    ADD_OFFSET %d0, \reading&4, \reading&1
    ADD_OFFSET %d1, \reading&4, \reading&2
    move.w  %d0, (%a0)+                 /* its new corner */
    move.w  %d1, (%a0)+
    SHOW    path
    .endr

    SHOW_REST path
    NEXT_BULLET

    .set    a0_at, BULLET_DUE + 2
.Lpath_does_not_turn:
    tst.b   FIELD(MIRRORS)
    beq.s   .Lpath_sleep
    WAKE_IN_C
    bra.s   .Lpath_sleep

/* A picture that turns takes this frame's heading, and sleeps until the table has another. */
    .equ    LONGEST_LOOK_AHEAD, 64      /* frames that one waking reads; a power of two */
    WAKE    .Lpath_wake
    move.l  FIELD(FACING_MAP), %d2
    beq.s   .Lpath_does_not_turn
    movea.l FIELD(HEADINGS), %a2
    adda.l  %d6, %a2
    moveq   #0, %d1
    move.b  (%a2)+, %d1                 /* this frame's heading */
    exg     %d2, %a2
    move.b  0(%a2,%d1.w), FIELD(FACING) /* and its facing, from the map */
    movea.l %d2, %a2
    subq.w  #1, %d0
    bcs.s   .Lpath_looked               /* no frame is left to look at */
    and.w   #LONGEST_LOOK_AHEAD - 1, %d0 /* waking too soon does no harm */
.Lpath_look_ahead:
    cmp.b   (%a2)+, %d1
    dbne    %d0, .Lpath_look_ahead
.Lpath_looked:
    move.w  %a2, %d0
    sub.w   %d2, %d0                    /* the frames from this one to the last that was read */
.Lpath_sleep:
    SLEEP_OR_END ARC_ENDING_LANDED

    .globl  arc_pathRoutines
arc_pathRoutines:
    .irp    reading, 0, 1, 2, 3, 4, 5, 6, 7
    .long   arc_pathRoutine\reading
    .endr
