//! The tables of boards, which the board search fills.
//!
//! Mirroring the boards of a size reverses their order: the last board is the
//! mirror image of the first, and so on. So a table stores only the first half,
//! and this module makes the second half from it.
//!
//! Each size has a table of its own. The functions that choose one are always
//! inlined, so where the size is a constant, the linker can drop the other tables.

#![allow(
    clippy::inline_always,
    reason = "inlining lets a constant size choose its table"
)]

#[cfg_attr(not(target_arch = "avr"), path = "table/in_static.rs")]
#[cfg_attr(target_arch = "avr", path = "table/in_code.rs")]
mod stored;

use super::packed::Board;
use super::pattern::Pattern;
use super::search::first_boards;
use crate::size::BoardSize;

/// Makes a table for each size. The counting solver says how long it is.
macro_rules! first_halves {
    ($($n:literal)*) => {
        [$({
            static HALF: [Board; BoardSize::of::<$n>().count().div_ceil(2)] = first_boards($n);
            &HALF
        }),*]
    };
}

/// The tables are `static`s, so that a program has each only once. This list of
/// them is a `const`, so that the optimiser of another crate can pick one out.
const HALVES: &[&[Board]; BoardSize::MAX.get()] = &first_halves!(1 2 3 4 5 6 7 8 9);

/// The board at `index` among those of `size`.
#[inline(always)]
pub const fn get(size: BoardSize, index: usize) -> Option<Board> {
    let opposite = opposite(size, index);
    let is_stored = index <= opposite;
    match stored::get(size, if is_stored { index } else { opposite }) {
        Some(board) if !is_stored => Some(board.mirrored(size.get())),
        found => found,
    }
}

/// The index of a board's mirror image. For an index past the last board, it
/// wraps around to another such index.
#[inline]
const fn opposite(size: BoardSize, index: usize) -> usize {
    size.count().wrapping_sub(index).wrapping_sub(1)
}

/// The boards of one size, with the table already chosen, for an iterator to carry.
#[derive(Clone, Copy)]
pub struct Boards {
    pub size: BoardSize,
    half: stored::Half,
}

impl Boards {
    #[inline(always)]
    pub fn of(size: BoardSize) -> Self {
        let half = stored::Half::of(size);
        Self { size, half }
    }

    /// The board at `index`. The function `get` above cannot share this code,
    /// because it is const, and on AVR `half` is a function pointer.
    #[inline]
    pub fn get(self, index: usize) -> Option<Board> {
        if let Some(board) = self.half.get(index) {
            return Some(board);
        }
        let image = self.half.get(opposite(self.size, index))?;
        Some(image.mirrored(self.size.get()))
    }

    /// The first board from `index` on that matches `pattern`, and its index.
    ///
    /// One loop over `get` would be plainer, but it mirrors half of the boards.
    /// That makes the hint take about a third more instructions on Cortex-M0.
    #[inline]
    pub fn find(self, mut index: usize, pattern: Pattern) -> Option<(usize, Board)> {
        while let Some(board) = self.half.get(index) {
            if pattern.matches(board) {
                return Some((index, board));
            }
            index += 1;
        }
        // The second half: mirror the pattern once, and match the stored boards.
        let pattern = pattern.mirrored(self.size.get());
        while let Some(board) = self.half.get(opposite(self.size, index)) {
            if pattern.matches(board) {
                return Some((index, board.mirrored(self.size.get())));
            }
            index += 1;
        }
        None
    }
}
