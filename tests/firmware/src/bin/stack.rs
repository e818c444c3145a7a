//! Prints the bytes of stack that `count_by_search` uses for n = 8, 9 and 10.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{check, print};
use nqueens_table::count_by_search;

firmware::entry!(run);

const PAINT: u8 = 0xA5;
/// How far below the measuring function's frame the paint begins and ends.
const PAINTED: core::ops::Range<usize> = 128..4096;

fn run() {
    for n in 8..=10 {
        let bytes = stack_used(black_box(n));
        print("stack ");
        for place in [1000, 100, 10, 1] {
            let digit = bytes / place % 10;
            print(&"0123456789"[digit..=digit]);
        }
        print("\n");
    }
}

#[inline(never)]
fn stack_used(n: usize) -> usize {
    let marker = 0_u8;
    let top = black_box(&raw const marker) as usize;
    for depth in PAINTED {
        // SAFETY: this is free stack, and there are no interrupts.
        unsafe { ((top - depth) as *mut u8).write_volatile(PAINT) };
    }
    black_box(count_by_search(n));
    let mut depth = PAINTED.end - 1;
    // SAFETY: as above.
    while unsafe { ((top - depth) as *const u8).read_volatile() } == PAINT {
        depth -= 1;
    }
    check(depth < PAINTED.end - 1, "out of paint");
    depth
}
