//! Two queens on one diagonal, checked in a function with many locals. On AVR, such a
//! caller can accept them if the sums of their rows and columns are inlined into it.
//!
//! The fault depends on the exact code of `legal` and of the check, so an inlined check
//! can pass here by luck. `scan` fails on the product itself.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::check;
use nqueens_table::board_size;

firmware::entry!(run);

fn run() {
    for from in 0..7 {
        check(!legal(black_box(from), black_box(from + 2)), "answer");
    }
}

#[inline(never)]
#[expect(clippy::many_single_char_names, reason = "they only fill registers")]
fn legal(from: usize, to: usize) -> bool {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t]: [u32; 20] =
        black_box([0; 20]);
    let ok = board_size!(8)
        .completions((from..to).map(|i| (i, i)))
        .is_ok();
    put(if ok { b'Y' } else { b'n' });
    black_box([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t]);
    ok
}

#[inline(never)]
fn put(byte: u8) {
    check(byte == b'n', "letter");
}
