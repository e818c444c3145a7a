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
    // The queens in the order given, so that an error can name the attacker.
    // There is room for all, because no two share a row. Tuples would take more
    // stack, so each is one byte: its two hexadecimal digits are the row and the column.
    let mut placed = [0_u8; BoardSize::MAX.get()];
    let mut len = 0;

    'queens: for square in queens {
        if square.0 >= size.get() || square.1 >= size.get() {
            return Err(PlacementError::OffBoard { square });
        }
        // On AVR, bytes are quicker to compare than a `usize`.
        let (row, column) = (square.0 as u8, square.1 as u8);
        // Unoptimised for AVR, Rust 1.95 miscompiles `take`. A slice costs more flash.
        for i in 0..len {
            let Some(&byte) = placed.get(i) else { break };
            let (y, x) = (byte / 16, byte % 16);
            if (y, x) == (row, column) {
                continue 'queens; // A queen given twice counts once.
            }
            if y == row || x == column || y + x == row + column || y + column == row + x {
                let (earlier, later) = ((y.into(), x.into()), square);
                return Err(PlacementError::Attack { earlier, later });
            }
        }
        if let Some(slot) = placed.get_mut(len) {
            *slot = 16 * row + column;
            len += 1;
        }
        pattern.add(square.0, square.1);
    }
    Ok(pattern)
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
        // `{:?}` on a square would print nothing in firmware built with `-Zfmt-debug=none`.
        match self {
            Self::OffBoard { square: (y, x) } => {
                write!(f, "the square ({y}, {x}) is off the board")
            }
            Self::Attack {
                earlier: (y, x),
                later: (row, column),
            } => write!(
                f,
                "the queen on ({row}, {column}) is attacked from ({y}, {x})"
            ),
        }
    }
}

impl core::error::Error for PlacementError {}
