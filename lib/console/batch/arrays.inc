/* The loop over a game's own array. Besides the registers of BEGIN_DRAWING, it has:
 *   a0      in the bullet                    d3      the bullets left, less one
 *   d0, d1  the bullet's y and x             a5      bytes from an attribute to the next bullet
 *   a6      scratch */
#ifndef ARCBAKE_BATCH_ARRAYS_INC
#define ARCBAKE_BATCH_ARRAYS_INC

#include "arrays_layout.h"
#include "loop.inc"

/* Lists an event for the bullet whose attribute is at a0, and whose place in the view is d0 and d1.
 * Takes the batch in a6, and goes to `full` if the list has no room. */
    .macro  REPORT what, attribute_at, full
    TAKE_EVENT \full
    pea     -\attribute_at(%a0)
    move.l  (%sp)+, (%a6)+              /* the bullet */
    move.w  %a2, (%a6)
    add.w   %d1, (%a6)+                 /* its x in the world */
    move.w  %a3, (%a6)
    add.w   %d0, (%a6)+                 /* its y */
    move.w  #\what, (%a6)
    .endm

    .macro  ENTER_VIEW
    sub.w   %a2, %d1
    sub.w   %a3, %d0
    .endm

/* A whole loop, for bullets whose attribute is that many bytes in. `step` moves one, and leaves its
 * place in the world in d0 and d1 and a0 on its attribute. A bullet that is off the screen goes to
 * the code that follows this macro. */
    .macro  ARRAY_LOOP name, attribute_at, step:vararg
    LOOP    \name
    BEGIN_DRAWING
    lea     -\attribute_at(%a5), %a5
    subq.w  #1, %d3
.L\name\()_step:
    \step
    ENTER_VIEW
    cmp.w   %d5, %d1
    bcc.s   .L\name\()_leaves
    cmp.w   %a4, %d0                    /* most are above the watched area, and need no more tests */
    dbcc    %d4, .L\name\()_draw        /* if so, and an entry is left */
    bcs.s   .L\name\()_full
    movea.l (%sp), %a6
    cmp.w   BATCH_WATCH_END(%a6), %d0
    bcs.s   .L\name\()_level
    cmp.w   BATCH_HEIGHT(%a6), %d0
    bcc.s   .L\name\()_leaves
.L\name\()_in_view:
    dbra    %d4, .L\name\()_draw
    bra.s   .L\name\()_full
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
    END_DRAWING
    RETURN

.L\name\()_leaves:                      /* a short branch is quicker when it is not taken */
    bra     .L\name\()_outside
.L\name\()_level:                       /* it is in the watched area's rows */
    sub.w   BATCH_WATCH_LEFT(%a6), %d1
    cmp.w   BATCH_WATCH_WIDTH(%a6), %d1
    bcs.s   .L\name\()_near
    add.w   BATCH_WATCH_LEFT(%a6), %d1
    bra.s   .L\name\()_in_view
.L\name\()_full:
    TAKE_TURN .L\name\()_draw, .L\name\()_next
.L\name\()_near:
    add.w   BATCH_WATCH_LEFT(%a6), %d1
    REPORT  NEWS_NEAR, \attribute_at, .L\name\()_in_view
    bra     .L\name\()_in_view
.L\name\()_outside:
    .endm

/* Reports a bullet that is not drawn, and goes on to the next. */
    .macro  REPORT_UNDRAWN name, what, attribute_at
    movea.l (%sp), %a6
    REPORT  \what, \attribute_at, .L\name\()_next
    bra     .L\name\()_next
    .endm

#endif
