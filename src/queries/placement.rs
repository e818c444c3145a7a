//! Checks the queens that a player has placed.

use core::fmt;

use crate::boards::pattern::Pattern;
use crate::size::BoardSize;

/// A row and a column.
type Square = (usize, usize);

/// Returns the queens as a pattern, if they are all on the board and none
/// attacks another.
#[inline(always)]
#[expect(
    clippy::inline_always,
    reason = "with a constant size, the code and its stack are much smaller"
)]
#[expect(
    clippy::cast_possible_truncation,
    reason = "a row and a column are one digit each"
)]
pub fn check(
    size: BoardSize,
    queens: impl IntoIterator<Item = Square>,
) -> Result<Pattern, PlacementError> {
    let mut pattern = Pattern::EMPTY;
    let mut attacked = Lines::default();
    // The queens in the order given, so that an error can name the attacker.
    // There is room for all, because no two share a row. To save stack, each is
    // one byte: its two hexadecimal digits are the row and the column.
    let mut placed = [0_u8; BoardSize::MAX.get()];
    let mut len = 0;

    for square @ (row, column) in queens {
        if row >= size.get() || column >= size.get() {
            return Err(PlacementError::OffBoard { square });
        }
        let lines = Lines::through(square);
        if lines.overlap(attacked) {
            // Either an earlier queen attacks this one, or it is given twice.
            for &byte in placed.iter().take(len) {
                let earlier = (usize::from(byte / 16), usize::from(byte % 16));
                if earlier != square && lines.overlap(Lines::through(earlier)) {
                    let later = square;
                    return Err(PlacementError::Attack { earlier, later });
                }
            }
        } else if let Some(slot) = placed.get_mut(len) {
            *slot = (16 * row + column) as u8;
            len += 1;
            attacked.add(lines);
            pattern.add(row, column);
        }
    }
    Ok(pattern)
}

/// A set of rows, columns and diagonals, with one bit for each. Each field has
/// 9 bits for rows or columns, and above them 17 for diagonals.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows_and_rising: u32,
    columns_and_falling: u32,
}

impl Lines {
    /// The four lines along which a queen on this square attacks.
    #[inline]
    fn through((row, column): Square) -> Self {
        let (rising, falling) = (row + column, row + 8 - column);
        Self {
            rows_and_rising: 1 << row | 1 << (9 + rising),
            columns_and_falling: 1 << column | 1 << (9 + falling),
        }
    }

    #[inline]
    fn add(&mut self, other: Self) {
        self.rows_and_rising |= other.rows_and_rising;
        self.columns_and_falling |= other.columns_and_falling;
    }

    #[inline]
    fn overlap(self, other: Self) -> bool {
        self.rows_and_rising & other.rows_and_rising != 0
            || self.columns_and_falling & other.columns_and_falling != 0
    }
}

/// Why [`BoardSize::completions`] refused a queen. Squares are `(row, column)`.
///
/// # Examples
///
/// ```
/// use nqueens_table::{board_size, PlacementError};
///
/// let error = board_size!(8).completions([(0, 0), (3, 3)]).unwrap_err();
/// assert_eq!(error, PlacementError::Attack { earlier: (0, 0), later: (3, 3) });
/// assert_eq!(error.to_string(), "the queen on (3, 3) is attacked from (0, 0)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlacementError {
    /// A square's row or column is not below the board size.
    OffBoard {
        /// The square, as given.
        square: (usize, usize),
    },
    /// Two queens share a row, a column or a diagonal.
    Attack {
        /// The first queen given that attacks `later`.
        earlier: (usize, usize),
        /// The queen that was refused.
        later: (usize, usize),
    },
}

impl fmt::Display for PlacementError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard { square } => write!(f, "the square {square:?} is off the board"),
            Self::Attack { earlier, later } => {
                write!(f, "the queen on {later:?} is attacked from {earlier:?}")
            }
        }
    }
}

impl core::error::Error for PlacementError {}
