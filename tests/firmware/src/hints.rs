//! A hint for 8 × 8 and its baseline, in the same wrapping, for `figures` to compare.
//!
//! Each returns the columns of the first board that has all the queens, as the
//! digits of an octal number, or 0 if the queens are illegal or a dead end.

use nqueens_table::{board_size, BoardSize};

use crate::Square;

const SIZE: BoardSize = board_size!(8);

/// The array that a user could type in.
#[expect(clippy::cast_possible_truncation, reason = "a column is below 8")]
static TYPED_IN: [[u8; 8]; 92] = {
    let mut boards = [[0; 8]; 92];
    let mut square = 0;
    while let Some(solution) = SIZE.solution(square / 8) {
        boards[square / 8][square % 8] = solution.column(square % 8).unwrap() as u8;
        square += 1;
    }
    boards
};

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
        let has = |&(row, column): &Square| usize::from(board[row % 8]) == column;
        queens.iter().all(has)
    });
    found.map_or(0, |board| octal(board.iter().map(|&column| column.into())))
}

#[no_mangle]
#[inline(never)]
pub extern "Rust" fn hint(queens: &[Square]) -> usize {
    match SIZE.completions(queens.iter().copied()) {
        Ok(mut found) => found.next().map_or(0, |board| octal(board.columns())),
        Err(_) => 0,
    }
}

fn octal(digits: impl Iterator<Item = usize>) -> usize {
    digits.fold(0, |number, digit| number << 3 | digit)
}
