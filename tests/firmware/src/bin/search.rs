//! The solver at run time.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{check, published};
use nqueens_table::count_by_search;

firmware::entry!(run);

fn run() {
    // 13 is the first size whose count outgrows a 16-bit `usize`.
    for (n, count) in (1..=13).zip(published::COUNTS) {
        check(count_by_search(black_box(n)) == Some(count), "search");
    }
    for n in [0, 19, 264, usize::MAX] {
        check(count_by_search(black_box(n)).is_none(), "bad size");
    }
}
