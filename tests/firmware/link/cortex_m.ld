/* The micro:bit's memory. The MPS2 has more, at the same addresses. */
MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS {
    /* The stack pointer, then the reset, NMI and hard fault handlers. */
    .vectors : { LONG(ORIGIN(RAM) + LENGTH(RAM)) LONG(reset | 1) LONG(fault | 1) LONG(fault | 1) } > FLASH
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    .data : { *(.data .data.* .bss .bss.*) } > RAM
    /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.data) == 0, "the start-up code sets up no RAM")
