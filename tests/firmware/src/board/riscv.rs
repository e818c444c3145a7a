//! QEMU's RISC-V `virt` machine.

const UART: *mut u8 = 0x1000_0000 as _;
const TEST_FINISHER: *mut u32 = 0x10_0000 as _;
const EXIT_WITH_STATUS: u32 = 0x3333;

core::arch::global_asm!(
    ".section .reset, \"ax\"",
    ".global reset",
    "reset: la sp, stack_top",
    "tail main",
);

pub fn write(byte: u8) {
    // SAFETY: the machine has this register.
    unsafe { UART.write_volatile(byte) };
}

pub fn exit(status: u8) -> ! {
    loop {
        // SAFETY: the machine has this register.
        unsafe { TEST_FINISHER.write_volatile(u32::from(status) << 16 | EXIT_WITH_STATUS) };
    }
}
