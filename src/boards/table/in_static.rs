//! Reads the stored boards, on every target but AVR.

use super::HALVES;
use crate::boards::packed::Board;
use crate::size::BoardSize;

/// The first half of one size's boards.
#[derive(Clone, Copy)]
pub struct Half(&'static [Board]);

impl Half {
    #[inline(always)]
    pub const fn of(size: BoardSize) -> Self {
        Self(HALVES[size.slot()])
    }

    #[inline]
    pub const fn get(self, index: usize) -> Option<Board> {
        if index < self.0.len() {
            Some(self.0[index])
        } else {
            None
        }
    }
}

/// Chooses the table and reads from it in one step. It is here to match
/// `in_code.rs`, where a `const fn` cannot go through `Half`.
#[inline(always)]
pub const fn get(size: BoardSize, index: usize) -> Option<Board> {
    Half::of(size).get(index)
}
