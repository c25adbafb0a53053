/* The routine of a homing bullet, which flyHoming specifies. moving.inc has its cycles. */
#include "../flight/moving.inc"

    SECTION arc_homingRoutine
    DRIFTING arc_homingRoutine, homing
    SHOW_REST homing
    NEXT_BULLET

    WAKE    .Lhoming_wake
    SLEEP_OR_END ARC_ENDING_EXPIRED
