//! Prints the cycles that the hint takes on AVR, for all eight queens of the last
//! board: from the library, from its baseline, and from the recipe as printed.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]

use core::hint::black_box;

use firmware::hints::{baseline_hint, hint, octal};
use firmware::{check, measure, Square};

include!(concat!(env!("OUT_DIR"), "/boards.rs"));

firmware::entry!(run);

/// Its columns, as the digits of an octal number.
const LAST_BOARD: u32 = 0o7302_5164;

fn run() {
    measure::report("cycles", cycles(hint));
    measure::report("baseline_cycles", cycles(baseline_hint));
    measure::report("recipe_cycles", cycles(recipe_hint));
}

/// The hint as the recipe's docs give it. `figures` also links it alone, for its flash.
///
/// It is not in `hints.rs`, because two arrays in one crate can share a section,
/// and each hint would then be charged for both.
#[no_mangle]
#[inline(never)]
extern "Rust" fn recipe_hint(queens: &[Square]) -> usize {
    match BOARDS_SIZE.completions(queens.iter().copied()).err() {
        Some(_) => 0,
        None => first_board_with(queens).map_or(0, |index| {
            let columns = (0..BOARDS_ROWS).filter_map(|row| column(index, row));
            octal(columns.map(usize::from))
        }),
    }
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
