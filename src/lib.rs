//! N-Queens counts and boards, from tables that the compiler fills and cross-checks.
//!
//! # Start here
//!
//! - [`count`] answers for any `n`: a count, or an error outside 1..=9.
//! - [`board_size!`] checks a constant size while you compile.
//! - [`BoardSize`] is a checked size. It has the count, the boards and hints.
//! - [`CountTable`] is a table of counts for a range of your own.
//! - Two recipes are ready to paste:
//!   [the boards as an array](BoardSize#recipe-the-boards-in-a-shape-of-your-own), and
//!   [which distinct board a player found](Solution#recipe-which-distinct-board-did-the-player-find).
//!
// Only rustdoc reads the README, because some build systems hand the compiler
// nothing but the Rust files. `cargo doc` does need it.
#![cfg_attr(doc, doc = include_str!("../README.md"))]
#![no_std]
#![forbid(unsafe_code)]

// Each module imports only from those above it, and rustdoc lists methods in this
// order. The blank lines stop rustfmt from sorting them.
mod size;

mod macros;

mod counts;

mod boards;

mod queries;

mod cross_check;

pub use counts::search::count_by_search;
pub use counts::table::{count, CountTable};
pub use queries::completions::Completions;
pub use queries::placement::PlacementError;
pub use queries::solution::{Solution, Solutions};
pub use size::{BoardSize, BoardSizeError};

/// What `board_size!` expands to. It is private, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::macros::only_usize;
    pub use crate::size::RANGE_MESSAGE;
    pub use core::assert;
}
