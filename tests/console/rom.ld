ENTRY(start)
SECTIONS {
    .text 0 : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) . = ALIGN(2); }
    data_in_rom = .;
    .data 0xFF0000 : AT(data_in_rom) { data_start = .; *(.data .data.*) . = ALIGN(2); data_end = .; }
    .bss : { *(.bss .bss.* COMMON) }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
