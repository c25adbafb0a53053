/* The routine of a lob, which flyLob specifies. moving.inc has its cycles. */
#include "../flight/moving.inc"

    SECTION arc_lobRoutine
    FALLING arc_lobRoutine, lob
    SHOW_REST lob
    NEXT_BULLET

    WAKE    .Llob_wake
    beq.s   .Llob_needs_c               /* its last step is snapped onto the target */
    UNLESS_TURNING .Llob_sleep
.Llob_needs_c:
    WAKE_IN_C
.Llob_sleep:
    SLEEP_OR_END ARC_ENDING_LANDED
