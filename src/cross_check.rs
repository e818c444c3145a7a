//! Stops the build if the tables differ from what `build.rs` found.

#![allow(dead_code, reason = "Rust 1.88 and older miss uses in a `const _`")]

use crate::{boards, count, BoardSize};

/// What the solver in `build.rs` found for one size.
struct Reference {
    count: usize,
    count_up_to_symmetry: usize,
    /// Every solution in order, with one digit for each row's column.
    boards: &'static [u8],
}

const REFERENCES: [Reference; BoardSize::MAX.get()] =
    include!(concat!(env!("OUT_DIR"), "/reference.rs"));

/// Asks both ways that a user can.
const fn has_count(size: BoardSize, expected: usize) -> bool {
    size.count() == expected && matches!(count(size.get()), Ok(found) if found == expected)
}

// Reads `Board`, as going through `Solution` would slow every dependent's build.
const fn has_exactly(size: BoardSize, mut digits: &[u8]) -> bool {
    let n = size.get();
    let mut index = 0;
    while let Some(board) = boards::get(size, index) {
        let mut row = 0;
        while row < n {
            digits = match digits {
                [digit, rest @ ..] if (*digit - b'0') as usize == board.column(row) => rest,
                _ => return false,
            };
            row += 1;
        }
        index += 1;
    }
    digits.is_empty()
}

// A macro, as a const panic cannot format a number. `const _` items, as even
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
                    has_exactly(size, reference.boards),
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
