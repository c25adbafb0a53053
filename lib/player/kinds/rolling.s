/* The routine of a rolling bullet, which flyRolling specifies. live.inc has its cycles. */
#include "live.inc"

    SECTION arc_rollingRoutine
    DRIFTING arc_rollingRoutine, rolling
    SHOW_REST rolling
    NEXT_BULLET

    WAKE    .Lrolling_wake
    WAKE_IN_C arc_wakeRolling
    SLEEP_OR_END ARC_ENDING_EXPIRED
