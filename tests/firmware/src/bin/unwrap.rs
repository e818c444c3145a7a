//! Unwraps each of the library's error types. That links their `Debug`, whose text
//! has to fit the RAM of an `ATmega328P`.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::check;
use nqueens_table::{count, BoardSize};

firmware::entry!(run);

fn run() {
    check(count(black_box(8)).unwrap() == 92, "count");
    let size = BoardSize::try_from(black_box(8)).unwrap();
    let found = size.completions(black_box([(0, 0), (1, 6)])).unwrap();
    check(found.count() == 2, "completions");
}
