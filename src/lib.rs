// Only rustdoc reads the README, because some build systems hand the compiler
// nothing but the Rust files. `cargo doc` does need it.
#![cfg_attr(doc, doc = include_str!("../README.md"))]
#![cfg_attr(not(doc), doc = "N-Queens counts and boards.")]
#![no_std]
#![forbid(unsafe_code)]

// The modules are in the order in which values move, which is also a good order
// to read them in. Each imports only from those above it.

// 1. The solvers, which know nothing of tables. One counts solutions.
mod search;

// The other lists them, as packed boards.
mod board;
mod board_search;

// Some queens, to look for among such boards.
mod pattern;

// 2. A size that the tables cover, made at run time or at compile time.
mod size;

mod macros;

// 3. The tables, which the compiler fills by running the solvers: counts,
// boards, and counts up to symmetry. Each needs the one before it.
mod table;

mod boards;
mod symmetry;

// 4. The queries on boards: by index, up to symmetry, and from placed queens.
mod solution;

mod canonical;
mod placement;

mod completions;

// 5. The check of all three tables against the solver in `build.rs`.
mod cross_check;

pub use completions::Completions;
pub use placement::PlacementError;
pub use search::count_by_search;
pub use size::{BoardSize, BoardSizeError};
pub use solution::{Solution, Solutions};
pub use table::{count, CountTable};

/// What `board_size!` expands to. It is private, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::macros::only_usize;
    pub use crate::size::RANGE_MESSAGE;
    pub use core::assert;
    pub use core::primitive::u128;
}
