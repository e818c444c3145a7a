ENTRY(reset)

SECTIONS {
    /* QEMU loads the image at the start of RAM, and jumps there. */
    .text 0x80000000 : { KEEP(*(.reset)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    .data : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) }
    stack_top = 0x80100000;
    /DISCARD/ : { *(.eh_frame) }
}

ASSERT(SIZEOF(.data) == 0, "the start-up code sets up no RAM")
