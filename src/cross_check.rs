//! Stops the build if the tables differ from what `build.rs` found.

#![allow(
    dead_code,
    reason = "Rust 1.88 and older do not count a use in a `const _`"
)]

use crate::board::Board;
use crate::boards;
use crate::size::BoardSize;
use crate::table::count;

/// What the solver in `build.rs` found for one size.
struct Reference {
    count: usize,
    count_up_to_symmetry: usize,
    /// Every solution in order, with one hexadecimal digit for each row's column.
    boards: &'static [u64],
}

#[expect(
    clippy::unreadable_literal,
    reason = "each digit is one row, so separators would not help"
)]
const REFERENCES: [Reference; BoardSize::MAX.get()] =
    include!(concat!(env!("OUT_DIR"), "/reference.rs"));

/// Looks the count up in both of the ways that a user can.
const fn has_count(size: BoardSize, expected: usize) -> bool {
    size.count() == expected && matches!(count(size.get()), Ok(found) if found == expected)
}

/// Compares every column of every board.
const fn has_boards(size: BoardSize, expected: &[u64]) -> bool {
    let n = size.get();
    let mut index = 0;
    while let Some(board) = boards::get(size, index) {
        if index == expected.len() || all_rows_at_once(board, n) != expected[index] {
            return false;
        }
        // Queries read a row at a time, with `Board::column`. That is checked on the
        // first board only, because all of them would slow every dependent's build.
        if index == 0 && row_by_row(board, n) != expected[index] {
            return false;
        }
        index += 1;
    }
    index == expected.len()
}

const fn all_rows_at_once(board: Board, n: usize) -> u64 {
    let nine_rows = (board.0 as u64) << 4 | board.ninth_column() as u64;
    nine_rows >> (4 * (9 - n))
}

const fn row_by_row(board: Board, n: usize) -> u64 {
    let mut digits = 0;
    let mut row = 0;
    while row < n {
        digits = 16 * digits + board.column(row) as u64;
        row += 1;
    }
    digits
}

// This is a macro because a panic in a constant cannot format a number, so each
// n needs messages of its own. It makes `const _` items because even
// `cargo check` evaluates those.
macro_rules! cross_check {
    ($($n:literal)*) => {
        $(
            const _: () = {
                let (size, reference) = (BoardSize::of::<$n>(), &REFERENCES[$n - 1]);
                assert!(
                    has_count(size, reference.count),
                    concat!("build.rs disagrees on the count for n = ", $n),
                );
                assert!(
                    has_boards(size, reference.boards),
                    concat!("build.rs disagrees on the boards for n = ", $n),
                );
                assert!(
                    size.count_up_to_symmetry() == reference.count_up_to_symmetry,
                    concat!("build.rs disagrees on the count up to symmetry for n = ", $n),
                );
            };
        )*
        // Each size in the list sets one bit, and no bit may be missing.
        const _: () = assert!(
            $(1 << ($n - 1))|* == (1 << REFERENCES.len()) - 1,
            "the cross-check must list every size",
        );
    };
}

cross_check!(1 2 3 4 5 6 7 8 9);
