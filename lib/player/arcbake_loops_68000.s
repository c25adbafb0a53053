/* arcbake player: the frame's loops for the 68000. arcbake_loops.c is their specification.
 * Assemble with the C preprocessor, as SGDK does: gcc -x assembler-with-cpp.
 *
 * arc_flyLanes68000
 *   in    a5 the pool, d5 its clock, a1 the first free sprite entry, d6 that entry's index << 16,
 *         d0 how many entries it may write, in both halves
 *   out   a1 the next free entry, d6.w its index; the caller ends the links
 *   uses  d0-d4, a0, a2-a4
 *
 * In the loops: a0 track, a1 sprite entry, d1 tracks left, d2 and d3 the view's shift in x and y,
 * d4 its inset, a3 and a4 its width and height, d5 the clock, d6 size, link and attribute.
 * A loop's last test doubles as its counter (dbcc), so each begins by finishing the sprite before.
 */
#include "arcbake_layout.h"

#define LANE(index, field) (ARC_AT_LANES + (index) * ARC_LANE_BYTES + (field))(%a5)
#define TRACKS(index) (ARC_AT_COUNTS + (index) * 2)(%a5)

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

/* Ends a loop whose sprite has its y and look written, and its x in d0.w. Label 1 writes that x
 * and goes on, 2 starts a track, and 4 is the way out for a track that is not drawn. */
    .macro FINISH strays
    cmp.w   %a3,%d0
    dbcc    %d1,1b
    bcc.s   5f
    add.w   %d4,%d0
    move.w  %d0,(%a1)+
    rts
5:  subq.l  #6,%a1
4:  sub.l   #ARC_LINK_STEP,%d6
    .if \strays
    move.w  ARC_AT_STRAY_TOTAL(%a5),%d0
    addq.w  #1,ARC_AT_STRAY_TOTAL(%a5)
    lea     ARC_AT_STRAYS(%a5),%a2
    move.b  -1(%a0),0(%a2,%d0.w)
    .endif
    dbra    %d1,2b
    rts
    .endm

/* Replays d1 + 1 tracks. A drawn one takes 146 cycles, 36 more in fix16, 20 more if mirrored. */
    .macro REPLAY name, fix16, mirrored
1:  add.w   %d4,%d0
    move.w  %d0,(%a1)+
\name:
2:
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
    bcc.s   3f
    add.w   %d4,%d0
    move.w  %d0,(%a1)+
    LOOK    \fix16, 1
    swap    %d0
    PLACE   \fix16, %d2
    move.l  %d0,(%a0)+
    FINISH  0
3:  add.w   %d4,%d0             /* off screen, it can still hit: finish its corner */
    LOOK    \fix16, 0
    swap    %d0
    PLACE   \fix16, %d2
    move.l  %d0,(%a0)+
    bra.s   4b
    .endm

/* Moves d1 + 1 tracks, unless `still`. A drawn one takes 192 cycles, 26 more if lobbed. */
    .macro MOVE_LIVE name, lobbed, still
1:  add.w   %d4,%d0
    move.w  %d0,(%a1)+
\name:
2:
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
    bcc.s   3f
    add.w   %d4,%d7
    move.w  %d7,(%a1)+
    LOOK    \lobbed, 1
    addq.l  #2,%a0
    swap    %d0
    add.w   %d2,%d0
    FINISH  (1-\lobbed)*(1-\still)
3:  LOOK    \lobbed, 0
    addq.l  #2,%a0
    bra.s   4b
    .endm

/* Runs a lane: in one go if the room would last with every track so far drawn, else rationed. */
    .macro RUN index, loop, prefixed
    move.w  TRACKS(\index),%d1
    beq.s   8f
    .if \index & 1
    movea.l LANE(\index, ARC_LANE_AT_EDGE),%a0
    add.l   LANE(\index, ARC_LANE_AT_LOOK),%d6
    .else
    movea.l LANE(\index, ARC_LANE_AT_FIRST),%a0
    .endif
    .if \prefixed
    subq.l  #4,%a0
    .endif
    sub.w   %d1,ARC_AT_SPARE(%a5)
    bmi     .Lration_\loop
    subq.w  #1,%d1
    bsr     \loop
.Lback_\loop:
    .if (\index & 1) == 0
    sub.l   LANE(\index, ARC_LANE_AT_LOOK),%d6
    .endif
8:
    .subsection 1
.Lration_\loop:
    lea     \loop(%pc),%a2
    bsr     ration
    bra     .Lback_\loop
    .subsection 0
    .endm

    .section .text.arc_flyLanes68000,"ax"
    .balign 2
    .globl  arc_flyLanes68000
arc_flyLanes68000:
    move.l  %d0,ARC_AT_LIMIT(%a5)
    move.l  %a1,ARC_AT_OUT(%a5)
    movem.w (%a5),%d2-%d4/%a3-%a4
    movem.w %d2-%d4,ARC_AT_DRAWN_VIEW(%a5)
    RUN     ARC_LANE_PIXEL, pixel, 0
    RUN     ARC_LANE_FIX16, fix16, 0
    move.l  TRACKS(ARC_LANE_MIRRORED_PIXEL),%d0
    or.l    TRACKS(ARC_LANE_AIMED),%d0
    bne.s   others
    swap    %d6
    rts

others:
    move.l  %d7,-(%sp)
    RUN     ARC_LANE_MIRRORED_PIXEL, mirroredPixel, 1
    RUN     ARC_LANE_MIRRORED_FIX16, mirroredFix16, 1
    tst.w   ARC_AT_STILL(%a5)
    bne.s   still
    RUN     ARC_LANE_AIMED, aimed, 0
    RUN     ARC_LANE_LOBBED, lobbed, 1
done:
    move.l  (%sp)+,%d7
    swap    %d6
    rts
still:
    RUN     ARC_LANE_AIMED, stillAimed, 0
    RUN     ARC_LANE_LOBBED, stillLobbed, 1
    bra.s   done

/* Runs loop a2 over d1 tracks, never more at once than there are entries left. With none left, a
 * view of no height lets the rest fly on undrawn. */
ration:
    move.l  %a2,-(%sp)
    move.w  %d1,-(%sp)
1:  move.l  %a1,%d0
    sub.l   ARC_AT_OUT(%a5),%d0
    lsr.w   #3,%d0
    move.w  ARC_AT_LIMIT(%a5),%d1
    sub.w   %d0,%d1
    bne.s   2f
    suba.l  %a4,%a4
    bra.s   3f
2:  cmp.w   (%sp),%d1
    bls.s   4f
3:  move.w  (%sp),%d1
4:  sub.w   %d1,(%sp)
    subq.w  #1,%d1
    movea.l 2(%sp),%a2
    jsr     (%a2)
    tst.w   (%sp)
    bne.s   1b
    addq.l  #6,%sp
    rts

    REPLAY  pixel, 0, 0
    REPLAY  fix16, 1, 0
    REPLAY  mirroredPixel, 0, 1
    REPLAY  mirroredFix16, 1, 1
    MOVE_LIVE aimed, 0, 0
    MOVE_LIVE lobbed, 1, 0
    MOVE_LIVE stillAimed, 0, 1
    MOVE_LIVE stillLobbed, 1, 1
