/* The routine of any kind that is steered from C, such as a rolling bullet. The kind's `fly`
 * specifies it, and moving.inc has its cycles. */
#include "moving.inc"

    SECTION arc_steeredRoutine
    DRIFTING arc_steeredRoutine, steered
    SHOW_REST steered
    NEXT_BULLET

    WAKE    .Lsteered_wake
    WAKE_IN_C
    SLEEP_OR_END ARC_ENDING_EXPIRED
