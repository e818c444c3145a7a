//! Prints the cycles that the hint and its baseline take on AVR, for all eight
//! queens of the last board.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::hints::{baseline_hint, hint};
use firmware::{check, measure, Square};

firmware::entry!(run);

/// Its columns, as the digits of an octal number.
const LAST_BOARD: u32 = 0o7302_5164;

fn run() {
    measure::report("cycles", cycles(hint));
    measure::report("baseline_cycles", cycles(baseline_hint));
}

fn cycles(ask: fn(&[Square]) -> usize) -> usize {
    let queens: [Square; 8] =
        core::array::from_fn(|row| (row, (LAST_BOARD >> (21 - 3 * row)) as usize % 8));
    let (ask, mut answer) = (black_box(ask), 0);
    let cycles = measure::cycles(&mut || answer = ask(black_box(&queens)));
    // A hint is a `usize`, which here keeps only the last 16 bits.
    check(answer == LAST_BOARD as usize, "hint");
    cycles
}
