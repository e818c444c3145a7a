// Only rustdoc reads the README, because some build systems hand over nothing
// but the Rust files.
#![cfg_attr(doc, doc = include_str!("../README.md"))]
#![cfg_attr(not(doc), doc = "N-Queens counts and boards.")]
#![no_std]
#![forbid(unsafe_code)]

mod board;
mod board_search;
mod boards;
mod canonical;
mod completions;
mod cross_check;
mod macros;
mod pattern;
mod placement;
mod search;
mod size;
mod solution;
mod symmetry;
mod table;

pub use completions::Completions;
pub use placement::PlacementError;
pub use search::count_by_search;
pub use size::{BoardSize, BoardSizeError};
pub use solution::{Solution, Solutions};
pub use table::{count, CountTable};

/// What `board_size!` expands to. Private: it may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::macros::only_usize;
    pub use crate::size::RANGE_MESSAGE;
    pub use core::assert;
    pub use core::primitive::u128;
}
