/* What the routines of all kinds of bullet share.
 *
 * Each record points to its routine. That moves the bullet, draws it and jumps to the next record's
 * routine, so an update is one chain of jumps that ends at the ring's head.
 *
 * On most frames a bullet only moves. For anything else, such as a new picture or its last frame,
 * it first wakes. It does so when the clock reaches its `due`, and waking sets the next `due`.
 *
 * Throughout an update:
 *   a0      in the record                    a1      the next sprite entry
 *   d3.b    the last link written            d4.w    how many entries are left
 *   d6      the clock                        d5      four times the clock
 *   d7, a3  the view's left and top          a4, a6  the view's width and its inset
 *   a5      the rows of the view that are above the window; all of them if nothing is watched
 * A routine may use d0 to d2 and a2. The window is the area from which a sprite's corner might reach
 * the watched box. Cycle counts leave out the 1.6% that memory refresh takes. */
#ifndef ARC_CORE_ROUTINE_INC
#define ARC_CORE_ROUTINE_INC

#include "../arcbake_layout.h"

/* A routine reads its record in order, so a0 moves through it. `a0_at` says where it has got to, and
 * FIELD(END) is then the bullet's `end`. */
#define FIELD(name) (BULLET_##name - a0_at)(%a0)

/* An update's own variables, under the `pushed` bytes that a routine has put on the stack. The
 * window is counted from the view's top left. */
#define LOCAL(name) (pushed + LOCAL_##name)(%sp)
    .equ    LOCAL_POOL, 0
    .equ    LOCAL_WINDOW_LEFT, 4
    .equ    LOCAL_WINDOW_TOP, 6
    .equ    LOCAL_WINDOW_WIDTH, 8
    .equ    LOCAL_WINDOW_END, 10        /* the row after its last; 0 if nothing is watched */
    .equ    LOCAL_VIEW_HEIGHT, 12
    .equ    LOCAL_BYTES, 14
    .set    pushed, 0

/* Begins a section, which the linker drops unless the game uses something in it. */
    .macro  SECTION name
    .section .text.\name, "ax"
    .balign 2
    .endm

/* Goes on to the next record's routine. */
    .macro  NEXT_BULLET
    movea.l FIELD(NEXT), %a0
    movea.l (%a0)+, %a2
    jmp     (%a2)
    .endm

/* Begins a routine, which goes to `wake` first if the bullet is due. Waking ends with
 * SLEEP_OR_END, which comes back AWAKE bytes into the routine. */
    .equ    AWAKE, 4
    .macro  ROUTINE name, wake
.Lwake\@:
    bra.w   \wake
    .globl  \name
\name:
    cmp.w   (%a0)+, %d6                 /* is it due? */
    beq.s   .Lwake\@
    .set    a0_at, BULLET_DUE + 2
    .endm

/* Begins the code at which a routine wakes. It leaves in d0.w the frames until the last. */
    .macro  WAKE name
\name:
    .set    a0_at, BULLET_DUE + 2
    move.w  FIELD(END), %d0
    sub.w   %d6, %d0
    .endm

/* Calls the `wake` of the bullet's ArcKind. That returns the frames for which it need not be called
 * again, and d0.w is cut to those. The call goes through the pool because -flto keeps every function
 * that the assembly names, even in a game that never reaches it. */
    .macro  WAKE_IN_C
    movea.l LOCAL(POOL), %a2
    movem.l %a0-%a1, -(%sp)             /* C may change these */
    pea     FIELD(ROUTINE)
    pea     (%a2)                       /* pointers are passed alike whatever the size of an int */
    moveq   #ARC_ROW_BITS, %d0
    and.b   FIELD(KIND), %d0
    add.w   %d0, %d0
    add.w   %d0, %d0
    movea.l POOL_KINDS(%a2,%d0.w), %a2
    movea.l KIND_WAKE(%a2), %a2
    jsr     (%a2)
    addq.l  #8, %sp
    movem.l (%sp)+, %a0-%a1
    move.w  FIELD(END), %d1
    sub.w   %d6, %d1                    /* the frames until the last */
    cmp.w   %d1, %d0
    bls.s   .Lis_sooner\@
    move.w  %d1, %d0
.Lis_sooner\@:
    .endm

/* Makes this frame the bullet's last, as arc_endFlight does. It uses a2. */
    .macro  END_FLIGHT ending
    move.w  #\ending * 256 + 1, FIELD(ENDING)    /* and `unreported`, which follows */
    move.l  #arc_endedRoutine, FIELD(ROUTINE)
    movea.l LOCAL(POOL), %a2
    tst.w   POOL_UNREPORTED(%a2)
    bne.s   .Lnot_first\@
    pea     FIELD(ROUTINE)              /* reports begin with the first to end */
    move.l  (%sp)+, POOL_TO_REPORT(%a2)
.Lnot_first\@:
    addq.w  #1, POOL_UNREPORTED(%a2)
    .endm

/* Sets the attribute for picture d1.w of the pictures at a2, as arc_show does. */
    .macro  SHOW_PICTURE
    add.b   FIELD(FACING), %d1
    add.w   %d1, %d1
    movea.l PICTURES_ATTRIBUTES(%a2), %a2
    move.w  0(%a2,%d1.w), FIELD(ATTRIBUTE)
    .endm

/* Ends a bullet's waking. It shows the right picture, sets when the bullet is next due, and goes back
 * to its routine. 80 cycles, or 260 with a new picture.
 *   in    d0.w the frames for which its kind need not wake it; 0 on its last frame, which ends it */
    .macro  SLEEP_OR_END ending
    move.l  FIELD(PICTURES), %d2
    beq.s   .Lsleep\@
    movea.l %d2, %a2
    move.w  PICTURES_PERIOD(%a2), %d1   /* with no animation, this 0 is also the picture */
    bne.s   .Lanimate\@
    SHOW_PICTURE
.Lsleep\@:
    movea.l FIELD(ROUTINE), %a2
    tst.w   %d0
    beq.s   .Llast_frame\@
    add.w   %d6, %d0
    move.w  %d0, FIELD(DUE)
    jmp     AWAKE(%a2)
.Llast_frame\@:
    move.l  %a2, %d2                    /* it still takes this last step */
    END_FLIGHT \ending
    movea.l %d2, %a2
    jmp     AWAKE(%a2)

.Lanimate\@:
    tst.w   PICTURES_IS_SHARED(%a2)
    bne.s   .Lsleep\@                   /* a chore changes these */
    move.w  %d1, %d2                    /* the period, which fits a byte */
    move.b  FIELD(PICTURE), %d1
    cmp.b   FIELD(PICTURE_DUE), %d6
    bne.s   .Lsame_picture\@
    cmp.w   PICTURES_LAST(%a2), %d1
    beq.s   .Lafter_last\@
    add.w   PICTURES_FACINGS(%a2), %d1
.Lnew_picture\@:
    move.b  %d1, FIELD(PICTURE)
    add.b   %d2, FIELD(PICTURE_DUE)
.Lwake_for_picture\@:
    cmp.w   %d2, %d0                    /* wake for the next picture, if that is sooner */
    bls.s   .Lshow\@
    move.w  %d2, %d0
.Lshow\@:
    SHOW_PICTURE
    move.w  FIELD(FLIP), %d1
    eor.w   %d1, FIELD(ATTRIBUTE)       /* if it is mirrored */
    bra     .Lsleep\@
.Lafter_last\@:
    move.w  PICTURES_AFTER_LAST(%a2), %d1
    bra.s   .Lnew_picture\@
.Lsame_picture\@:
    move.b  FIELD(PICTURE_DUE), %d2
    sub.b   %d6, %d2                    /* the frames until the next picture */
    bra.s   .Lwake_for_picture\@
    .endm

/* Puts the record on the chain of the pool in `pool`, for ARC_nextHit to test. */
    .macro  ADD_SUSPECT pool
    move.l  POOL_SUSPECTS(\pool), FIELD(NEXT_SUSPECT)
    pea     FIELD(ROUTINE)
    move.l  (%sp)+, POOL_SUSPECTS(\pool)
    .endm

/* Ends a routine, whose bullet's corner is in d0.w and d1.w: culls it, watches it and draws it. Most
 * bullets are above the hero, so the test that culls in y also shows that they cannot hit him. The
 * kind's SHOW_REST has the parts that are not repeated for each routine. */
    .macro  SHOW kind
    .set    a0_at, BULLET_SIZE
    sub.w   %d7, %d0                    /* count from the view's top left */
    sub.w   %a3, %d1
    cmp.w   %a5, %d1
    bcc.s   .Lnot_above\@
.Lin_rows\@:
    cmp.w   %a4, %d0
    dbcc    %d4, .L\kind\()_draw        /* if it is in view, and an entry is left */
    bra     .L\kind\()_refused
.Lnot_above\@:
    cmp.w   LOCAL(WINDOW_END), %d1
    bcs     .L\kind\()_beside_window
    cmp.w   LOCAL(VIEW_HEIGHT), %d1
    bcs.s   .Lin_rows\@
    bra     .L\kind\()_unseen
    .endm

/* The rest of SHOW. The kind's code for a bullet that is not drawn must follow it. */
    .macro  SHOW_REST kind
    .set    a0_at, BULLET_SIZE
.L\kind\()_draw:
    add.w   %a6, %d1
    move.w  %d1, (%a1)+                 /* y */
    move.l  (%a0)+, (%a1)+              /* the size, a byte for the link, and the attribute */
    addq.b  #1, %d3
    move.b  %d3, -3(%a1)                /* the link */
    add.w   %a6, %d0
    move.w  %d0, (%a1)+                 /* x */
    .set    a0_at, BULLET_NEXT
    NEXT_BULLET

    .set    a0_at, BULLET_SIZE
.L\kind\()_beside_window:
    move.w  %d0, %d2
    sub.w   LOCAL(WINDOW_LEFT), %d2
    cmp.w   LOCAL(WINDOW_WIDTH), %d2
    bcc.s   .L\kind\()_watched
    movea.l LOCAL(POOL), %a2
    ADD_SUSPECT %a2
.L\kind\()_watched:
    cmp.w   %a4, %d0
    dbcc    %d4, .L\kind\()_draw
.L\kind\()_refused:
    bcc.s   .L\kind\()_unseen
    moveq   #0, %d4                     /* the table is full, and dbcc has counted past 0 */
.L\kind\()_unseen:
    .endm

#endif
