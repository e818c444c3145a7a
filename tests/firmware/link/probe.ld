/* One entry point and whatever it needs, with no start-up code. */
SECTIONS {
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
    /DISCARD/ : { *(.ARM.exidx* .eh_frame*) }
}
