/* Reading a table of offsets. */
#ifndef ARCBAKE_BATCH_PAIRS_INC
#define ARCBAKE_BATCH_PAIRS_INC

    .macro  ROUND_FIX16 register
    asr.w   #6, \register
    bcc.s   .Lrounded\@                 /* the last bit that was shifted out is the half */
    addq.w  #1, \register
.Lrounded\@:
    .endm

/* Reads the pair at a6 into d1 and d0, in pixels. Takes a0 on `next`, and moves both on. */
    .macro  READ_PAIR is_fix16
    move.w  (%a6)+, %d1
    move.w  (%a6)+, %d0
    move.l  %a6, (%a0)+                 /* the pair for the next step */
    .if     \is_fix16
    ROUND_FIX16 %d1
    ROUND_FIX16 %d0
    .endif
    .endm

    .macro  ADD_ORIGIN
    add.w   (%a0)+, %d1
    add.w   (%a0)+, %d0
    .endm

#endif
