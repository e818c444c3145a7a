//! Cortex-M under QEMU, with output through semihosting.

use core::arch::asm;

const SYS_WRITEC: usize = 0x03;
const SYS_EXIT_EXTENDED: usize = 0x20;
const APPLICATION_EXIT: usize = 0x2_0026;

extern "C" {
    fn main() -> !;
}

#[no_mangle]
unsafe extern "C" fn reset() -> ! {
    // The FPU starts switched off, and hard-float code may use it for anything.
    #[cfg(target_abi = "eabihf")]
    {
        const CPACR: *mut u32 = 0xE000_ED88_usize as _;
        CPACR.write_volatile(0xF << 20);
        asm!("dsb", "isb");
    }
    main()
}

#[no_mangle]
extern "C" fn fault() -> ! {
    crate::fail("fault")
}

fn semihost<T>(operation: usize, argument: &T) {
    // SAFETY: both operations only read their argument.
    unsafe { asm!("bkpt 0xAB", inout("r0") operation => _, in("r1") argument) };
}

pub fn write(byte: u8) {
    semihost(SYS_WRITEC, &byte);
}

pub fn exit(status: u8) -> ! {
    loop {
        semihost(SYS_EXIT_EXTENDED, &[APPLICATION_EXIT, status.into()]);
    }
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "a call would move the pointer")]
pub fn stack_pointer() -> usize {
    let address;
    // SAFETY: it only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) address) };
    address
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "a call would push more")]
pub fn push_and_pop_100_bytes() {
    // SAFETY: it leaves the stack and the register as they were.
    unsafe { asm!(".rept 25", "push {{r0}}", ".endr", "add sp, #100", in("r0") 0) };
}
