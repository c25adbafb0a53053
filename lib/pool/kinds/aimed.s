/* The routine of an aimed bullet, which flyAimed specifies. moving.inc has its cycles. */
#include "../flight/moving.inc"

    SECTION arc_aimedRoutine

/* Goes to `label` if `place` is outside the view, and `velocity` does not lead back in. */
    .macro  IF_LEAVING place, extent, velocity, label
    cmp.w   \extent, \place
    bcs.s   .Lstays\@
    tst.w   \place
    bpl.s   .Lis_beyond\@
    tst.l   \velocity                   /* it is before the view */
    bgt.s   .Lstays\@
    bra.s   \label
.Lis_beyond\@:
    tst.l   \velocity
    bpl.s   \label
.Lstays\@:
    .endm

    DRIFTING arc_aimedRoutine, aimed
    SHOW_REST aimed
    IF_LEAVING %d0, %a4, FIELD(VELOCITY_X), .Laimed_escapes
    IF_LEAVING %d1, LOCAL(VIEW_HEIGHT), FIELD(VELOCITY_Y), .Laimed_escapes
.Laimed_stays:
    NEXT_BULLET
.Laimed_escapes:
    movea.l LOCAL(POOL), %a2
    tst.l   POOL_KEEP_IN_BOUNDS(%a2)    /* bounds take the place of the screen's edges */
    bne.s   .Laimed_stays
    tst.b   FIELD(ENDING)               /* its lifetime may be over on this very frame */
    bne.s   .Laimed_stays
    END_FLIGHT ARC_ENDING_ESCAPED
    NEXT_BULLET

    WAKE    .Laimed_wake
    SLEEP_OR_END ARC_ENDING_EXPIRED
