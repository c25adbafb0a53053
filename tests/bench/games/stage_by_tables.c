/* The hand-written side again, with plain pixel tables for the curling rings. */
#define WITH_TABLES
#define hand_start arcbake_start
#define hand_waves arcbake_waves
#define hand_boss arcbake_boss
#define hand_scroll arcbake_scroll
#include "stage_by_hand.c" /* NOLINT(bugprone-suspicious-include) */
