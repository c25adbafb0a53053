/* arcbake player: the frame's loops for the 68000. arcbake_loops.c is their specification.
 * Assemble with the C preprocessor, as SGDK does: gcc -x assembler-with-cpp.
 *
 * arc_flyLanes68000 steps and draws; arc_drawLanes68000 only draws, and needs `still` set.
 *   in    a5 the pool, a1 the first free sprite entry, d6 that entry's link << 16,
 *         d7 the link of the first entry that it may not write << 16 | how many it may
 *   out   a1 the next free entry, d6.w the link that it would get; the caller ends the links
 *   uses  d0-d7, a0-a4
 *
 * In the loops: a0 track, a1 sprite entry, d1 tracks left, d2 and d3 the view's shift in x and y,
 * d4 its inset, a3 and a4 its width and height, d5 the clock, d6 size, link and attribute.
 * Cycle counts leave out the 1.6% that memory refresh takes.
 */
#include "arcbake_layout.h"

#define LANE(index, field) (ARC_AT_LANES + (index) * ARC_LANE_BYTES + (field))(%a5)
#define TRACKS(index) LANE(index, ARC_LANE_AT_COUNT)

/* Passes a track's look step, and with `write` puts size, link and attribute in the entry. */
    .macro LOOK odd, write
    .if \odd == 0
    add.l   (%a0)+,%d6
    .endif
    .if \write
    move.l  %d6,(%a1)+
    .endif
    .if \odd
    sub.l   (%a0)+,%d6
    .endif
    .endm

/* Turns the stored offset in d0.w into a place in the view. The bit shifted out last rounds. */
    .macro PLACE fix16, shift
    .if \fix16
    asr.w   #6,%d0
    addx.w  \shift,%d0
    .else
    add.w   \shift,%d0
    .endif
    add.w   (%a0)+,%d0
    .endm

/* A loop's last test doubles as its counter (dbcc), so each track begins by writing the x of the
 * one before. Ahead of a loop lie the ways out for a track that is not drawn: this macro's start
 * when its y fails, and `late` when its x does. */
    .macro SKIP late
    bra.s   4f
\late:
    subq.l  #6,%a1
4:  sub.l   #ARC_LINK_STEP,%d6
    .endm

    .macro WRITE_X
    add.w   %d4,%d0
    move.w  %d0,(%a1)+
    .endm

/* Ends a loop whose sprite has its y and look written, and its x in d0.w. */
    .macro FINISH
    cmp.w   %a3,%d0
    dbcc    %d1,1b
    bcc.s   5b
    WRITE_X
6:
    .endm

/* Takes a replayed track as far as its x, or to `culled` if its y is out of view. */
    .macro TRACK fix16, mirrored, culled
    .if \mirrored
    move.l  (%a0)+,%d7
    .endif
    movea.l (%a0)+,%a2
    move.l  0(%a2,%d5.l),%d0
    .if \mirrored
    eor.l   %d7,%d0
    .endif
    PLACE   \fix16, %d3
    cmp.w   %a4,%d0
    bcc.s   \culled
    add.w   %d4,%d0
    move.w  %d0,(%a1)+
    LOOK    \fix16, 1
    swap    %d0
    PLACE   \fix16, %d2
    move.l  %d0,(%a0)+
    .endm

/* Off screen, a track can still hit: finish its corner. */
    .macro CULLED fix16, late
    add.w   %d4,%d0
    LOOK    \fix16, 0
    swap    %d0
    PLACE   \fix16, %d2
    move.l  %d0,(%a0)+
    SKIP    \late
    .endm

/* Replays d1 + 1 tracks, two a turn. A drawn one takes 145 cycles, 36 more in fix16, and 20 more
 * if it is mirrored. */
    .macro REPLAY name, fix16, mirrored
13: CULLED  \fix16, 15
    bra.s   2f
3:  CULLED  \fix16, 5
    dbra    %d1,12f
    bra.s   6f
\name:
    lsr.w   #1,%d1
    bcs.s   12f
    bra.s   2f
1:  WRITE_X
12: TRACK   \fix16, \mirrored, 13b
    cmp.w   %a3,%d0
    bcc.s   15b
    WRITE_X
2:  TRACK   \fix16, \mirrored, 3b
    FINISH
    .endm

/* Moves d1 + 1 tracks, unless `still`. A drawn one takes 192 cycles, 26 more if lobbed. */
    .macro MOVE_LIVE name, lobbed, still
3:  LOOK    \lobbed, 0
    addq.l  #2,%a0
    SKIP    5
    .if \lobbed + \still == 0
    move.w  ARC_AT_STRAY_TOTAL(%a5),%d0
    addq.w  #1,ARC_AT_STRAY_TOTAL(%a5)
    lea     ARC_AT_STRAYS(%a5),%a2
    move.b  -1(%a0),0(%a2,%d0.w)
    .endif
    dbra    %d1,\name
    bra.s   6f
1:  WRITE_X
\name:
    .if \still
    lea     10+4*\lobbed(%a0),%a0
    move.w  (%a0)+,%d7
    move.l  (%a0)+,%d0
    .else
    move.l  (%a0)+,%d0
    .if \lobbed
    add.l   (%a0),%d0
    move.l  %d0,(%a0)+
    .endif
    movea.l (%a0)+,%a2
    move.l  (%a0),%d7           /* y is stored fraction first, to lie next to x */
    swap    %d7
    add.l   %d0,%d7
    swap    %d7
    move.l  %d7,(%a0)+
    move.l  (%a0),%d0
    add.l   %a2,%d0
    move.l  %d0,(%a0)+
    .endif
    add.w   %d3,%d7
    cmp.w   %a4,%d7
    bcc.s   3b
    add.w   %d4,%d7
    move.w  %d7,(%a1)+
    LOOK    \lobbed, 1
    addq.l  #2,%a0
    swap    %d0
    add.w   %d2,%d0
    FINISH
    .endm

    .macro ENTER index
    .if \index & 1
    add.l   LANE(\index, ARC_LANE_AT_LOOK),%d6
    sub.l   #ARC_LINK_STEP,%d6
    .endif
    .endm

/* Runs a lane: in one go if the room would last with every track so far drawn, else rationed.
 * Between lanes, d6 is the next link alone. A plain lane has its own copy of its loop, which saves
 * a call; the others use d7, so the caller's waits on the stack. */
    .macro RUN index, loop
    move.b  TRACKS(\index),%d1
    beq     8f
    ext.w   %d1
    .if \index & 1
    movea.l LANE(\index, ARC_LANE_AT_EDGE),%a0
    .else
    movea.l LANE(\index, ARC_LANE_AT_FIRST),%a0
    .endif
    .if \index > ARC_LANE_FIX16 && \index != ARC_LANE_AIMED
    subq.l  #4,%a0              /* to the mask or the gravity */
    .endif
    .if \index > ARC_LANE_FIX16
    sub.w   %d1,2(%sp)
    .else
    sub.w   %d1,%d7
    .endif
    bmi     .Lration_\loop
    ENTER   \index
    .if \index > ARC_LANE_FIX16
    subq.w  #1,%d1
    bsr     \loop
    .else
    dbra    %d1,.Lown_\loop     /* always taken */
    REPLAY  .Lown_\loop, \index, 0
    .endif
.Lback_\loop:
    .if \index & 1
    add.l   #ARC_LINK_STEP,%d6
    .else
    sub.l   LANE(\index, ARC_LANE_AT_LOOK),%d6
    .endif
8:
    .subsection 1
.Lration_\loop:
    .if \index > ARC_LANE_FIX16
    move.l  (%sp),%d0
    .else
    move.l  %d7,%d0
    .endif
    sub.l   %d6,%d0
    ENTER   \index
    lea     \loop(%pc),%a2
    bsr     ration
    bra     .Lback_\loop
    .subsection 0
    .endm

/* Calls C with the pool. One pointer is passed alike whatever the size of an int. */
    .macro CALL function
    move.l  %a1,-(%sp)
    move.l  %a5,-(%sp)
    jsr     \function
    addq.l  #4,%sp
    movea.l (%sp)+,%a1
    .endm

    .section .text.arc_flyLanes68000,"ax"
    .balign 2
    .globl  arc_flyLanes68000, arc_drawLanes68000
arc_drawLanes68000:
    move.l  ARC_AT_CLOCK(%a5),%d5
    bra.s   lanes
settle:
    CALL    arc_settleDue
    bra.s   lanes
arc_flyLanes68000:
    moveq   #ARC_TICK,%d5
    add.l   ARC_AT_CLOCK(%a5),%d5
    move.l  %d5,ARC_AT_CLOCK(%a5)
    move.w  %d5,%d0
    and.w   #ARC_WHEEL_MASK,%d0
    tst.l   ARC_AT_WHEEL(%a5,%d0.w)
    bne.s   settle
lanes:
    movem.w ARC_AT_VIEW(%a5),%d2-%d4/%a3-%a4
    movem.w %d2-%d4,ARC_AT_DRAWN_VIEW(%a5)
    RUN     ARC_LANE_PIXEL, pixel
    RUN     ARC_LANE_FIX16, fix16
    move.b  TRACKS(ARC_LANE_MIRRORED_PIXEL),%d0
    or.b    TRACKS(ARC_LANE_MIRRORED_FIX16),%d0
    or.b    TRACKS(ARC_LANE_AIMED),%d0
    or.b    TRACKS(ARC_LANE_LOBBED),%d0
    bne.s   others
    swap    %d6
    rts

others:
    move.l  %d7,-(%sp)
    RUN     ARC_LANE_MIRRORED_PIXEL, mirroredPixel
    RUN     ARC_LANE_MIRRORED_FIX16, mirroredFix16
    tst.w   ARC_AT_STILL(%a5)
    bne.s   still
    RUN     ARC_LANE_AIMED, aimed
    RUN     ARC_LANE_LOBBED, lobbed
    tst.w   ARC_AT_STRAY_TOTAL(%a5)
    bne.s   strays
done:
    addq.l  #4,%sp
    swap    %d6
    rts
strays:
    CALL    arc_endStrays
    bra.s   done
still:
    RUN     ARC_LANE_AIMED, stillAimed
    RUN     ARC_LANE_LOBBED, stillLobbed
    bra.s   done

/* Runs loop a2 over d1 tracks, never more at once than there are entries left, which d0's high word
 * counts. With none left, a view of no height lets the rest fly on undrawn. */
ration:
    swap    %d0
    lsl.w   #3,%d0
    add.w   %a1,%d0
    move.l  %a2,-(%sp)
    move.w  %d0,-(%sp)          /* the low word of the address past the last entry */
    move.w  %d1,-(%sp)
1:  move.w  2(%sp),%d1
    sub.w   %a1,%d1
    lsr.w   #3,%d1
    bne.s   2f
    suba.l  %a4,%a4
    bra.s   3f
2:  cmp.w   (%sp),%d1
    bls.s   4f
3:  move.w  (%sp),%d1
4:  sub.w   %d1,(%sp)
    subq.w  #1,%d1
    movea.l 4(%sp),%a2
    jsr     (%a2)
    tst.w   (%sp)
    bne.s   1b
    addq.l  #8,%sp
    rts

    REPLAY  pixel, 0, 0
    rts
    REPLAY  fix16, 1, 0
    rts
    REPLAY  mirroredPixel, 0, 1
    rts
    REPLAY  mirroredFix16, 1, 1
    rts
    MOVE_LIVE aimed, 0, 0
    rts
    MOVE_LIVE lobbed, 1, 0
    rts
    MOVE_LIVE stillAimed, 0, 1
    rts
    MOVE_LIVE stillLobbed, 1, 1
    rts
