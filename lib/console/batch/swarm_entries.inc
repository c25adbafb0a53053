/* What the swarm's loops and the darts' share. */
#ifndef ARCBAKE_BATCH_SWARM_ENTRIES_INC
#define ARCBAKE_BATCH_SWARM_ENTRIES_INC

#include "loop.inc"
#include "swarm_layout.h"

    ARC_SWARM_LAYOUT(ARC_BATCH_SHARE)

/* Copies all of an entry but its link. */
    .macro  COPY_ENTRY from, to
    move.w  (\from), (\to)
    move.b  SPRITE_SIZE_AT(\from), SPRITE_SIZE_AT(\to)
    move.l  SPRITE_ATTRIBUTE(\from), SPRITE_ATTRIBUTE(\to)
    .endm

/* Writes an event at a3 for the entry at a0, up to its index. It changes d0. */
    .macro  LIST_ENTRY what
    move.l  %a0, (%a3)+
    move.w  SPRITE_X(%a0), %d0
    add.w   SWARM_TO_WORLD_X(%a1), %d0
    move.w  %d0, (%a3)+
    move.w  (%a0), %d0
    add.w   SWARM_TO_WORLD_Y(%a1), %d0
    move.w  %d0, (%a3)+
    move.w  #\what, (%a3)+
    .endm

#endif
