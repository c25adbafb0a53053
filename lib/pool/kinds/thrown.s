/* The routines of a thrown bullet, which flyThrown specifies: one with no top speed, and one for each
 * way that gravity can pull toward a top speed. moving.inc has their cycles. */
#include "../flight/moving.inc"

    SECTION arc_thrownRoutine
    FALLING arc_thrownRoutine, thrown
    FALLING arc_heldFallingRoutine, thrown, le
    FALLING arc_heldRisingRoutine, thrown, ge
    SHOW_REST thrown
    NEXT_BULLET

    WAKE    .Lthrown_wake
    UNLESS_TURNING .Lthrown_sleep
    WAKE_IN_C
.Lthrown_sleep:
    SLEEP_OR_END ARC_ENDING_EXPIRED
