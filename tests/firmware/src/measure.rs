//! Measurements that the firmware takes of itself, for `figures` to read.

use crate::{board, check, print};

/// Prints a line such as `figure stack=00128`.
pub fn report(name: &str, figure: usize) {
    check(figure / 10 < 10_000, "too many digits");
    print("figure ");
    print(name);
    print("=");
    for place in [10_000, 1000, 100, 10, 1] {
        board::write(b"0123456789"[figure / place % 10]);
    }
    print("\n");
}

/// The bytes of stack that `call` uses, which must be fewer than `limit`. It first
/// checks the meter on a call that pushes 100 bytes.
#[cfg(any(target_arch = "arm", target_arch = "avr"))]
pub fn stack(limit: usize, call: impl FnOnce()) -> usize {
    let control = painted(limit, board::push_and_pop_100_bytes);
    check(control == 100, "the meter must count each byte of stack");
    painted(limit, call)
}

/// Paints the free stack, makes the call, and finds the deepest byte that changed.
#[cfg(any(target_arch = "arm", target_arch = "avr"))]
#[inline(never)]
fn painted(limit: usize, call: impl FnOnce()) -> usize {
    const PAINT: u8 = 0xA5;
    let top = board::stack_pointer();
    let mut address = top;
    while address > top - limit {
        address -= 1;
        // SAFETY: this is free stack, and there are no interrupts.
        unsafe { (address as *mut u8).write_volatile(PAINT) };
    }
    call();
    // SAFETY: as above.
    while address < top && unsafe { (address as *const u8).read_volatile() } == PAINT {
        address += 1;
    }
    check(top - address < limit, "out of paint");
    top - address
}

#[cfg(not(any(target_arch = "arm", target_arch = "avr")))]
pub fn stack(_limit: usize, _call: impl FnOnce()) -> usize {
    crate::fail("only Cortex-M and AVR measure their stack")
}

/// The instructions that `call` executes on QEMU's micro:bit. With
/// `-icount shift=10` each takes 1,024 ns, and `SysTick` ticks every 62.5 ns.
#[cfg(target_arch = "arm")]
pub fn instructions(call: &mut dyn FnMut()) -> usize {
    #[inline(never)]
    fn timed(call: &mut dyn FnMut()) -> usize {
        const CONTROL: *mut usize = 0xE000_E010_usize as _;
        const RELOAD: *mut usize = 0xE000_E014_usize as _;
        const CURRENT: *mut usize = 0xE000_E018_usize as _;
        const RUN_ON_THE_CPU_CLOCK: usize = 0b101;
        const ALL_24_BITS: usize = 0xFF_FFFF;
        // SAFETY: QEMU's model has these registers. The real nRF51 has no SysTick.
        let ticks = unsafe {
            RELOAD.write_volatile(ALL_24_BITS);
            CONTROL.write_volatile(RUN_ON_THE_CPU_CLOCK);
            let start = CURRENT.read_volatile();
            call();
            start.wrapping_sub(CURRENT.read_volatile()) & ALL_24_BITS
        };
        (ticks * 125 + 1024) / 2048
    }

    timed(&mut || ()); // The first reading after the clock starts is off.
    calibrated(timed, call)
}

#[cfg(not(target_arch = "arm"))]
pub fn instructions(_call: &mut dyn FnMut()) -> usize {
    crate::fail("only Cortex-M counts its instructions")
}

/// The cycles that `call` takes, which must be fewer than 65,536, as Timer1 counts them.
#[cfg(target_arch = "avr")]
pub fn cycles(call: &mut dyn FnMut()) -> usize {
    #[inline(never)]
    fn timed(call: &mut dyn FnMut()) -> usize {
        const TIFR1: *mut u8 = 0x36 as _;
        const TCCR1B: *mut u8 = 0x81 as _;
        const TCNT1L: *mut u8 = 0x84 as _;
        const TCNT1H: *mut u8 = 0x85 as _;
        const RUN_ON_THE_CPU_CLOCK: u8 = 1;
        const OVERFLOWED: u8 = 1;
        // SAFETY: the 328P has these registers.
        unsafe {
            TCCR1B.write_volatile(RUN_ON_THE_CPU_CLOCK);
            // The chip needs the high byte written first, and read last.
            TCNT1H.write_volatile(0);
            TCNT1L.write_volatile(0);
            call();
            let bytes = [TCNT1L.read_volatile(), TCNT1H.read_volatile()];
            check(TIFR1.read_volatile() & OVERFLOWED == 0, "too many cycles");
            usize::from_le_bytes(bytes)
        }
    }

    calibrated(timed, call)
}

#[cfg(not(target_arch = "avr"))]
pub fn cycles(_call: &mut dyn FnMut()) -> usize {
    crate::fail("only AVR counts its cycles")
}

/// What `timed` reads for `call`, less what it reads for an empty call. It first
/// checks the clock on 100 `nop`s, each of which is one instruction and one cycle.
#[cfg(any(target_arch = "arm", target_arch = "avr"))]
fn calibrated(timed: fn(&mut dyn FnMut()) -> usize, call: &mut dyn FnMut()) -> usize {
    let overhead = timed(&mut || ());
    // SAFETY: it does nothing.
    let control = timed(&mut || unsafe { core::arch::asm!(".rept 100", "nop", ".endr") });
    check(control == overhead + 100, "the clock must count each nop");
    timed(call) - overhead
}
