//! Calls `count` and its baseline for each size, for `figures` to trace.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{check, lookups};

firmware::entry!(run);

#[no_mangle]
#[inline(never)]
extern "C" fn run() {
    for n in 1..=9 {
        check(
            lookups::count(black_box(n)) == lookups::baseline(black_box(n)),
            "count",
        );
    }
}
