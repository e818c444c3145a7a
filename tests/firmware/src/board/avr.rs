//! An `ATmega` under simavr. avr-libc starts it and calls `main`.

const SP: *const usize = 0x5D as _;
const UCSR0A: *mut u8 = 0xC0 as _;
const UCSR0B: *mut u8 = 0xC1 as _;
const UDR0: *mut u8 = 0xC6 as _;
const READY_TO_SEND: u8 = 1 << 5;
const ENABLE_SENDING: u8 = 1 << 3;

pub fn write(byte: u8) {
    // SAFETY: the 328P, the 1284P and the 2560 all have these registers.
    unsafe {
        UCSR0B.write_volatile(ENABLE_SENDING);
        while UCSR0A.read_volatile() & READY_TO_SEND == 0 {}
        UDR0.write_volatile(byte);
    }
}

/// simavr stops when the chip sleeps with interrupts off. It has no exit status.
pub fn exit(_status: u8) -> ! {
    loop {
        // SAFETY: it touches no memory.
        unsafe { core::arch::asm!("cli", "sleep") };
    }
}

/// The hardware's pointer is at the first free byte, one below the last in use.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call would move the pointer")]
pub fn stack_pointer() -> usize {
    // SAFETY: every AVR has this register.
    unsafe { SP.read_volatile() + 1 }
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "a call would push more")]
pub fn push_and_pop_100_bytes() {
    // These are loops, because LLVM takes `.rept` for short code and misjudges branches.
    // SAFETY: it leaves the stack as it was.
    unsafe {
        core::arch::asm!(
            "ldi {left}, 100", "2: push {left}", "dec {left}", "brne 2b",
            "ldi {left}, 100", "3: pop {byte}", "dec {left}", "brne 3b",
            left = out(reg_upper) _,
            byte = out(reg) _,
        );
    }
}
