/* The swarm's loops, which swarm_loops.h specifies. Each takes the swarm in a1, and keeps it. */
#include "swarm_entries.inc"

/* Branches unless the entry at a0 is in the view, whose columns and rows are in d2 to d5. */
    .macro  IF_OUTSIDE label
    move.w  (%a0), %d1
    sub.w   %d4, %d1
    cmp.w   %d5, %d1
    bcc.s   \label
    move.w  SPRITE_X(%a0), %d1
    sub.w   %d2, %d1
    cmp.w   %d3, %d1
    bcc.s   \label
    .endm

/* Writes one axis of a motion before (%a2), and notes its speed. */
    .macro  START_AXIS velocity
    move.w  \velocity, -(%a2)
    move.w  #SWARM_HALF, -(%a2)
    swap    \velocity
    move.w  \velocity, -(%a2)
    bpl.s   .Lhas_speed\@
    not.w   \velocity                   /* the longest step, less one */
.Lhas_speed\@:
    cmp.w   SWARM_FASTEST(%a1), \velocity
    bcs.s   .Lnoted\@
    cmpi.w  #SWARM_SPEED_LIMIT, \velocity
    bcc.s   .Lswarm_refused
    addq.w  #1, \velocity
    move.w  \velocity, SWARM_FASTEST(%a1)
.Lnoted\@:
    .endm

/* Takes x, y, vx, vy and the attribute in d0 to d4. Returns 1 or 0 in d0. */
    ROUTINE arc_addToSwarm
    sub.w   SWARM_LEFT(%a1), %d0
    cmp.w   SWARM_WIDTH(%a1), %d0
    bcc.s   .Lswarm_refused
    sub.w   SWARM_TOP(%a1), %d1
    cmp.w   SWARM_HEIGHT(%a1), %d1
    bcc.s   .Lswarm_refused
    movem.l (%a1), %a0/%a2              /* the newest entry and motion */
    cmpa.l  SWARM_ENTRIES(%a1), %a0
    bne.s   .Lswarm_has_room
.Lswarm_refused:
    moveq   #0, %d0
    rts
.Lswarm_has_room:
    tst.l   %d2
    bpl.s   .Lswarm_start
    subq.l  #1, %d3                     /* a step to the left carries this back */
.Lswarm_start:
    START_AXIS %d2
    START_AXIS %d3
    add.w   SWARM_FIRST_COLUMN(%a1), %d0
    move.w  %d0, -(%a0)
    add.w   SWARM_PICTURE(%a1), %d4
    move.w  %d4, -(%a0)
    subq.l  #2, %a0
    move.b  SWARM_SIZE+1(%a1), (%a0)
    add.w   SWARM_FIRST_ROW(%a1), %d1
    move.w  %d1, -(%a0)
    movem.l %a0/%a2, (%a1)
    moveq   #1, %d0
    move.w  %d0, SWARM_MAY_REST(%a1)
    rts

/* Takes the velocities in a0, and x, y, the count and the attribute in d0, d1, d2 and d4. A bullet
 * takes 114 cycles. */
    ROUTINE arc_startBullets
    movem.l (%a1), %a2/%a3              /* the newest entry and motion */
    move.w  SWARM_SIZE(%a1), %d3
    swap    %d4
    move.w  %d0, %d4
    bra.s   .Lswarm_next_bullet
.Lswarm_bullet:
    move.l  (%a0)+, (%a3)+
    move.l  (%a0)+, (%a3)+
    move.l  (%a0)+, (%a3)+
    addq.l  #VELOCITY_BYTES-MOTION_BYTES, %a0
    move.w  %d1, (%a2)+
    move.b  %d3, (%a2)
    addq.l  #2, %a2
    move.l  %d4, (%a2)+                 /* the attribute and x */
.Lswarm_next_bullet:
    dbra    %d2, .Lswarm_bullet
    rts

/* Ends a loop's step, which has left a bullet's y in d0. It goes round again while d1 lasts, and
 * lists each bullet that is in the watched area. Adding d3 takes the area's first row to the least
 * signed number. No y is negative, so that leaves no carry. */
    .macro  WATCH loop, restart, next
    add.w   %d3, %d0
    cmp.w   %d5, %d0
    dblt    %d1, \loop
    bge.s   .Lwatched\@
    move.w  SPRITE_X(%a0), %d0          /* it is in the area's rows */
    sub.w   %d2, %d0
    cmp.w   %d4, %d0
    dbcs    %d1, \restart
    bcc.s   .Lwatched\@
    bsr.s   .Lswarm_report
\next:
    dbra    %d1, \restart
.Lwatched\@:
    .endm

/* Takes the batch in a0, and d6 free events at a3. It counts d6 down. A bullet takes 106 cycles, or
 * 46 if it falls with others. The darts come next. */
    ROUTINE arc_moveSwarm
    move.w  #0x8000, %d3
    movem.w BATCH_WATCH_TOP(%a0), %d0-%d2/%d4
    sub.w   %d0, %d3
    move.w  %d3, %d5
    add.w   %d1, %d5
    sub.w   SWARM_FIRST_ROW(%a1), %d3
    add.w   SWARM_FIRST_COLUMN(%a1), %d2
    movea.l SWARM_END(%a1), %a0
    move.w  %a0, %d1
    sub.w   SWARM_FALLING+2(%a1), %d1
    bne.s   .Lswarm_has_falling
.Lswarm_fallen:
    movea.l SWARM_FALLING_MOTION(%a1), %a2
    move.w  %a0, %d1
    sub.w   SWARM_NEWEST+2(%a1), %d1
    beq.s   .Lswarm_flown
    lsr.w   #3, %d1
    subq.w  #1, %d1
.Lswarm_clear_carry:
    sub.w   %d0, %d0
.Lswarm_fly:
    addx.w  -(%a2), -(%a2)              /* x's fraction */
    addx.w  -(%a2), -(%a0)              /* x */
    subq.l  #SPRITE_X-2, %a0
    addx.w  -(%a2), -(%a2)              /* y's fraction */
    addx.w  -(%a2), -(%a0)              /* y */
    move.w  (%a0), %d0
    WATCH   .Lswarm_fly, .Lswarm_clear_carry, .Lswarm_next_flying
.Lswarm_flown:
    jmp     arc_flyDarts

.Lswarm_has_falling:
    lsr.w   #3, %d1
    movea.w SWARM_FALL(%a1), %a2
    bra.s   .Lswarm_next_falling
.Lswarm_fall:
    subq.l  #SPRITE_BYTES, %a0
    move.w  (%a0), %d0
    add.w   %a2, %d0
    move.w  %d0, (%a0)
    WATCH   .Lswarm_fall, .Lswarm_fall, .Lswarm_next_falling
    bra.s   .Lswarm_fallen

.Lswarm_report:
    move.w  SPRITE_X(%a0), %d0
    sub.w   SWARM_FIRST_COLUMN(%a1), %d0
    cmp.w   SWARM_WIDTH(%a1), %d0       /* only the area's rows are cut to the view */
    bcc.s   .Lswarm_reported
    tst.w   %d6
    beq.s   .Lswarm_reported
    subq.w  #1, %d6
    LIST_ENTRY NEWS_NEAR
    addq.l  #EVENT_BYTES-EVENT_INDEX, %a3
.Lswarm_reported:
    rts

/* Moves the newest bullet, which is at a2, over the one at a0. */
    .macro  DROP_BULLET
    move.w  %a0, %d1
    sub.w   %a2, %d1
    COPY_ENTRY %a2, %a0
    addq.l  #SPRITE_BYTES, %a2
    movea.l SWARM_NEWEST_MOTION(%a1), %a4
    lea     (%a4,%d1.w), %a3
    lsr.w   #1, %d1
    adda.w  %d1, %a3                    /* a motion is one and a half entries */
    move.l  (%a4)+, (%a3)+
    move.l  (%a4)+, (%a3)+
    move.l  (%a4)+, (%a3)
    movem.l %a2/%a4, (%a1)
    .endm

/* Takes an entry in a0 and the stride in d0. A look takes 76 cycles. */
    ROUTINE arc_cullSwarm
    movem.w SWARM_FIRST_COLUMN(%a1), %d2-%d5
    movea.l (%a1), %a2                  /* the newest entry */
    bra.s   .Lswarm_look_again
.Lswarm_outside:
    cmpa.l  SWARM_FALLING(%a1), %a0
    bcc.s   .Lswarm_drop_falling
    DROP_BULLET
    bra.s   .Lswarm_look_again
.Lswarm_look:
    IF_OUTSIDE .Lswarm_outside
    suba.w  %d0, %a0
.Lswarm_look_again:
    cmpa.l  %a2, %a0
    bcc.s   .Lswarm_look
    rts
.Lswarm_drop_falling:
    move.l  %a0, -(%sp)
    movea.l SWARM_FALLING(%a1), %a3
    COPY_ENTRY %a3, %a0
    movea.l %a3, %a0
    addq.l  #SPRITE_BYTES, SWARM_FALLING(%a1)
    addi.l  #MOTION_BYTES, SWARM_FALLING_MOTION(%a1)
    DROP_BULLET
    IF_OUTSIDE .Lswarm_filler_outside
.Lswarm_filled:
    movea.l (%sp)+, %a0
    bra     .Lswarm_look_again
.Lswarm_filler_outside:
    move.w  #SWARM_REMOVED, (%a0)
    bra.s   .Lswarm_filled

/* Leaves in d2 how many entries there are before `end`, and in a0 the first one's word at d0. */
    .macro  BEGIN_WORDS end=SWARM_END+2(%a1)
    move.w  \end, %d2
    movea.l (%a1), %a0
    sub.w   %a0, %d2
    lsr.w   #3, %d2
    adda.w  %d0, %a0
    .endm

/* Takes the end in a0, a word's offset in d0 and the amount in d1. A bullet takes 20 cycles. */
    ROUTINE arc_addToEntries
    BEGIN_WORDS %a0
    moveq   #3, %d0
    and.w   %d2, %d0
    lsr.w   #2, %d2
    bra.s   .Lswarm_next_one
.Lswarm_add_one:
    add.w   %d1, (%a0)
    addq.l  #SPRITE_BYTES, %a0
.Lswarm_next_one:
    dbra    %d0, .Lswarm_add_one
    bra.s   .Lswarm_next_four
.Lswarm_add_four:
    add.w   %d1, (%a0)
    add.w   %d1, SPRITE_BYTES(%a0)
    add.w   %d1, 2*SPRITE_BYTES(%a0)
    add.w   %d1, 3*SPRITE_BYTES(%a0)
    lea     4*SPRITE_BYTES(%a0), %a0
.Lswarm_next_four:
    dbra    %d2, .Lswarm_add_four
    rts

/* Takes a word's offset in d0 and the view's span at a0. A bullet takes 34 cycles. */
    ROUTINE arc_removeOutside
    move.w  (%a0)+, %d4
    move.w  (%a0), %d1
    BEGIN_WORDS
    neg.w   %d0
    bra.s   .Lswarm_next_word
.Lswarm_test_word:
    move.w  (%a0), %d3
    addq.l  #SPRITE_BYTES, %a0
    sub.w   %d4, %d3
    cmp.w   %d1, %d3
    dbcc    %d2, .Lswarm_test_word
    bcs.s   .Lswarm_tested
    move.w  #SWARM_REMOVED, -SPRITE_BYTES(%a0,%d0.w)
.Lswarm_next_word:
    dbra    %d2, .Lswarm_test_word
.Lswarm_tested:
    rts

/* Takes y's offset in d0 and the attribute in d1. A bullet takes 46 cycles. */
    ROUTINE arc_turnIntoItems
    BEGIN_WORDS
    movem.w SWARM_FIRST_ROW(%a1), %d0/%d4
    bra.s   .Lswarm_next_item
.Lswarm_item:
    move.w  %d1, SPRITE_ATTRIBUTE(%a0)
    move.w  (%a0), %d3
    addq.l  #SPRITE_BYTES, %a0
    sub.w   %d0, %d3
    cmp.w   %d4, %d3
    dbcc    %d2, .Lswarm_item
    bcs.s   .Lswarm_turned
    move.w  #SWARM_REMOVED, -SPRITE_BYTES(%a0)
.Lswarm_next_item:
    dbra    %d2, .Lswarm_item
.Lswarm_turned:
    rts
