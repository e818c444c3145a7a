//! A hint for 8 × 8 and its baseline, in the same wrapping, for `figures` to compare.
//!
//! Each returns the columns of the first board that has all the queens, as the
//! digits of an octal number, or 0 if the queens are illegal or a dead end.

use nqueens_table::{board_size, BoardSize};

use crate::Square;

const SIZE: BoardSize = board_size!(8);

/// The array that a user could type in, kept in flash. It is filled by the recipe
/// in the docs of `BoardSize::solution`.
#[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
#[expect(clippy::cast_possible_truncation, reason = "a column is below 8")]
static TYPED_IN: [[u8; 8]; 92] = {
    let mut boards = [[0; SIZE.get()]; SIZE.count()];
    let mut index = 0;
    while let Some(solution) = SIZE.solution(index) {
        let mut row = 0;
        while let Some(column) = solution.column(row) {
            boards[index][row] = column as u8;
            row += 1;
        }
        index += 1;
    }
    boards
};

/// Reads a byte of `TYPED_IN`. On AVR, a plain read would look in RAM.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "`lpm` needs the address")]
fn read(byte: &u8) -> usize {
    #[cfg(target_arch = "avr")]
    // SAFETY: `lpm` only reads, and any address in flash is valid.
    unsafe {
        let value: u8;
        core::arch::asm!("lpm {}, Z", out(reg) value, in("Z") byte);
        value.into()
    }
    #[cfg(not(target_arch = "avr"))]
    usize::from(*byte)
}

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
    let found = TYPED_IN.iter().find(|board| {
        let has = |&(row, column): &Square| read(&board[row % 8]) == column;
        queens.iter().all(has)
    });
    found.map_or(0, |board| octal(board.iter().map(read)))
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

fn octal(digits: impl Iterator<Item = usize>) -> usize {
    digits.fold(0, |number, digit| number << 3 | digit)
}
