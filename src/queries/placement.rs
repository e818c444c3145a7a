//! Checks the queens that a player has placed.

use core::fmt;

use crate::boards::pattern::Pattern;
use crate::size::BoardSize;

/// A row and a column.
type Square = (usize, usize);

/// A square in one byte: its two hexadecimal digits are the row and the column.
///
/// Pairs of bytes would take more stack. On AVR, returning a pair can also lead the
/// optimiser to join two shifts into one, which Rust 1.95 miscompiles.
type PackedSquare = u8;

/// Marks a slot that has no queen yet. No square packs to this byte.
const FREE: PackedSquare = 0xFF;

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
    let mut placed = [FREE; BoardSize::MAX.get()];
    for square in queens {
        let (row, column) = square;
        if row >= size.get() || column >= size.get() {
            return Err(PlacementError::OffBoard { square });
        }
        // On AVR, bytes are quicker to compare than a `usize`.
        match place(&mut placed, row as u8, column as u8) {
            Ok(queen) => {
                let (y, x) = unpack(queen);
                // `size.slot()` is n - 1, the board's last row, so `min` changes no row. It tells
                // the optimiser that a constant size below 9 needs no code for a ninth row.
                pattern.add(usize::from(y).min(size.slot()), x.into());
            }
            Err(attacker) => {
                let (y, x) = unpack(attacker);
                let (earlier, later) = ((y.into(), x.into()), square);
                return Err(PlacementError::Attack { earlier, later });
            }
        }
    }
    Ok(pattern)
}

/// Stores a queen and returns its square, or else returns the first queen that attacks it.
///
/// `placed` keeps the queens in the order given. It has room for all, because no two
/// share a row.
// If the optimiser sees how the caller computed a row or column, it can turn a sum or a shift
// of that number into a product. On AVR, Rust 1.95 can lose the product, so this is not inlined.
// It returns the square that it was given because the pattern needs sums and shifts too. Those
// are inlined, but the optimiser cannot trace the returned square back to the caller's numbers.
#[cfg_attr(target_arch = "avr", inline(never))]
#[cfg_attr(not(target_arch = "avr"), inline)]
fn place(
    placed: &mut [PackedSquare; BoardSize::MAX.get()],
    row: u8,
    column: u8,
) -> Result<PackedSquare, PackedSquare> {
    for slot in placed {
        if *slot == FREE {
            *slot = pack(row, column);
            break;
        }
        let (y, x) = unpack(*slot);
        if (y, x) == (row, column) {
            break; // A queen given twice counts once.
        }
        if y == row || x == column || y + x == row + column || y + column == row + x {
            return Err(*slot);
        }
    }
    Ok(pack(row, column))
}

#[inline]
fn pack(row: u8, column: u8) -> PackedSquare {
    16 * row + column
}

#[inline]
fn unpack(square: PackedSquare) -> (u8, u8) {
    (square / 16, square % 16)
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
