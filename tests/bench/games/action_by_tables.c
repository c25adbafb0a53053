/* The hand-written side again, with plain fix16 tables for the axe, the wave and the shield. */
#define WITH_TABLES
#define hand_start arcbake_start
#define hand_frame arcbake_frame
#include "action_by_hand.c" /* NOLINT(bugprone-suspicious-include) */
