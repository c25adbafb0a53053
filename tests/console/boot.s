/* The least that a Mega Drive needs to run main(): vectors, a header, cleared RAM. Any exception
 * calls console_crashed(), so that an address error fails a test instead of hanging it. */
    .section .vectors,"ax"
    .long   0xFFFFFE00, start
    .rept   62
    .long   crash
    .endr
    .ascii  "SEGA MEGA DRIVE "
    .fill   0x1F0-0x110, 1, 0x20
    .ascii  "JUE             "

    .globl  start
start:
    move.w  #0x2700,%sr
    move.b  0xA10001,%d0
    andi.b  #0x0F,%d0
    beq.s   1f
    move.l  #0x53454741,0xA14000    /* later consoles lock the VDP until they see "SEGA" */
1:  move.w  #0x8104,0xC00004
    lea     0xFF0000,%a0
    move.w  #0x3FFF,%d0
2:  clr.l   (%a0)+
    dbra    %d0,2b
    lea     data_in_rom,%a0
    lea     data_start,%a1
    bra.s   4f
3:  move.b  (%a0)+,(%a1)+
4:  cmpa.l  #data_end,%a1
    bcs.s   3b
    jsr     main
5:  bra.s   5b

crash:
    jsr     console_crashed
    bra.s   5b
