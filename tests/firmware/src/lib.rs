//! What the firmware images share: a board to run on, and a way to fail.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg_attr(target_arch = "arm", path = "board/cortex_m.rs")]
#[cfg_attr(target_arch = "riscv32", path = "board/riscv.rs")]
#[cfg_attr(target_arch = "avr", path = "board/avr.rs")]
#[cfg_attr(
    not(any(target_arch = "arm", target_arch = "riscv32", target_arch = "avr")),
    path = "board/host.rs"
)]
mod board;
pub mod hints;
pub mod lookups;
pub mod measure;
#[path = "../../support/published.rs"]
pub mod published;

/// A row and a column.
pub type Square = (usize, usize);

/// Makes `$checks` the program. It passes if they return.
#[macro_export]
macro_rules! entry {
    ($checks:path) => {
        #[no_mangle]
        extern "C" fn main() -> ! {
            $checks();
            $crate::pass()
        }

        #[cfg(not(test))]
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            $crate::fail("panic")
        }
    };
}

/// Makes a panic handler that calls an undefined symbol, so that an image which can
/// panic fails to link. To measure a panic's cost, `figures` defines the symbol.
#[macro_export]
macro_rules! refuse_to_link_a_panic {
    () => {
        #[cfg(not(test))]
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            extern "C" {
                fn a_panic_path_remains() -> !;
            }
            // SAFETY: these images are only measured, and never run.
            unsafe { a_panic_path_remains() }
        }
    };
}

/// Stands in for `assert!`, whose messages would fill the RAM of an AVR.
pub fn check(holds: bool, what: &str) {
    if !holds {
        fail(what);
    }
}

pub fn pass() -> ! {
    print("PASS\n");
    board::exit(0)
}

pub fn fail(what: &str) -> ! {
    print("FAIL: ");
    print(what);
    print("\n");
    board::exit(1)
}

pub fn print(text: &str) {
    text.bytes().for_each(board::write);
}
