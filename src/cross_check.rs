//! Stops the build if the tables differ from what `build.rs` found.
//!
//! It reads them as a user does, through the public `const fn`s: every count,
//! every count up to symmetry, and every column of every board. It does not read
//! the iterators, `completions` or `canonical`; exhaustive tests cover those.

#![allow(
    dead_code,
    reason = "Rust 1.88 and older do not count a use in a `const _`"
)]

use crate::counts::table::count;
use crate::queries::solution::Solution;
use crate::size::BoardSize;

/// What the solver in `build.rs` found for one size.
struct Reference {
    count: usize,
    count_up_to_symmetry: usize,
    /// Every solution in order, in hexadecimal: a 1, and then each row's column.
    /// Without the 1, a board whose only column is 0 would equal one with no rows.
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

/// Reads boards until there are no more, as a user would.
const fn has_boards(size: BoardSize, expected: &[u64]) -> bool {
    let mut index = 0;
    while let Some(solution) = size.solution(index) {
        if index == expected.len() || digits(solution) != expected[index] {
            return false;
        }
        index += 1;
    }
    index == expected.len()
}

/// Reads columns until there are no more, and writes them as `build.rs` does.
const fn digits(solution: Solution) -> u64 {
    let mut digits = 1;
    let mut row = 0;
    while let Some(column) = solution.column(row) {
        digits = 16 * digits + column as u64;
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
