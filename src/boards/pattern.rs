//! Some queens, in a form that is quick to compare with many boards.

use core::fmt;

use super::packed::Board;

/// Queens in some of the rows. A board has them all if its digits in those rows
/// are the same, which takes one AND and one comparison to test.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// The digit F in each row that has a queen, and 0 in the others.
    mask: Board,
    /// The columns of the queens, and 0 in the other rows.
    columns: Board,
    /// The column of a queen in the ninth row, for which a board has no digit.
    ninth: Option<u8>,
}

#[expect(clippy::cast_possible_truncation, reason = "a column is below 9")]
impl Pattern {
    /// Has no queen, so it matches every board.
    pub const EMPTY: Self = Self {
        mask: Board::EMPTY,
        columns: Board::EMPTY,
        ninth: None,
    };

    /// Adds a queen to a `row` that has no other.
    #[inline]
    pub fn add(&mut self, row: usize, column: usize) {
        if row < Board::STORED_ROWS {
            self.mask = self.mask.with(row, 0xF);
            self.columns = self.columns.with(row, column);
        } else {
            self.ninth = Some(column as u8);
        }
    }

    /// Swaps left and right on an `n` × `n` board.
    #[inline]
    pub fn mirrored(self, n: usize) -> Self {
        Self {
            mask: self.mask,
            columns: Board(self.columns.mirrored(n).0 & self.mask.0),
            ninth: self.ninth.map(|column| 8 - column),
        }
    }

    /// Whether `board` has all the queens.
    #[inline]
    pub fn matches(self, board: Board) -> bool {
        // This avoids `is_none_or`, because for AVR at opt-level 0, Rust 1.95
        // miscompiles a closure that reads through a captured reference.
        board.0 & self.mask.0 == self.columns.0
            && match self.ninth {
                Some(column) => board.ninth_column() == usize::from(column),
                None => true,
            }
    }
}

/// Lists the queens as `(row, column)`.
impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut queens = f.debug_list();
        for row in 0..Board::STORED_ROWS {
            if self.mask.column(row) != 0 {
                queens.entry(&(row, self.columns.column(row)));
            }
        }
        if let Some(column) = self.ninth {
            queens.entry(&(Board::STORED_ROWS, column));
        }
        queens.finish()
    }
}
