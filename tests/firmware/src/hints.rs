//! A hint for 8 × 8 and its baseline, in the same wrapping, for `figures` to compare.
//!
//! Each returns the columns of the first board that has all the queens, as the
//! digits of an octal number, or 0 if the queens are illegal or a dead end.

#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]

use nqueens_table::{board_size, BoardSize};

use crate::Square;

const SIZE: BoardSize = board_size!(8);

// The best array that a user could type in, kept in flash: the recipe under
// `BoardSize::solution`, less the `inline(never)` that size 8 can do without.
include!(concat!(env!("OUT_DIR"), "/inlined_boards.rs"));

#[no_mangle]
#[inline(never)]
pub extern "Rust" fn baseline_hint(queens: &[Square]) -> usize {
    for (i, &(row, column)) in queens.iter().enumerate() {
        if row >= 8 || column >= 8 {
            return 0;
        }
        for &(y, x) in queens.iter().take(i) {
            let in_line = y == row || x == column || y.abs_diff(row) == x.abs_diff(column);
            if in_line && (y, x) != (row, column) {
                return 0;
            }
        }
    }
    first_board_with(queens).map_or(0, |index| {
        let columns = (0..8).filter_map(|row| column(index, row));
        octal(columns.map(usize::from))
    })
}

#[no_mangle]
#[inline(never)]
pub extern "Rust" fn hint(queens: &[Square]) -> usize {
    hint_for_any_size(SIZE, queens)
}

#[inline(always)]
#[must_use]
#[expect(clippy::inline_always, reason = "`hint` must get its constant size")]
pub fn hint_for_any_size(size: BoardSize, queens: &[Square]) -> usize {
    match size.completions(queens.iter().copied()) {
        Ok(mut found) => found.next().map_or(0, |board| octal(board.columns())),
        Err(_) => 0,
    }
}

#[must_use]
pub fn octal(digits: impl Iterator<Item = usize>) -> usize {
    digits.fold(0, |number, digit| number << 3 | digit)
}
