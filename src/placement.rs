//! The solutions that contain the queens already placed.

use core::fmt;
use core::iter::FusedIterator;

use crate::{BoardSize, Solution, Solutions};

/// A row and a column.
type Square = (usize, usize);

/// Queens that do not attack each other, in the order given, then `None`s.
/// There is room for all: one more than the rows would share a row.
type Position = [Option<Square>; BoardSize::MAX.get()];

impl BoardSize {
    /// Returns the solutions that have a queen on each of the given
    /// `(row, column)` squares, in the order of [`solutions`](Self::solutions).
    ///
    /// The squares may come in any order, and one given twice counts once. A
    /// legal position that leads to no solution yields nothing.
    ///
    /// The time is linear in the squares given, plus one pass over this size's
    /// boards. On AVR, mind the warning at [`solution`](Self::solution).
    ///
    /// # Errors
    ///
    /// Returns a [`PlacementError`] for the first square that is off the board,
    /// or attacked by a queen given before it.
    ///
    /// # Examples
    ///
    /// ```
    /// let size = nqueens_table::board_size!(8);
    /// assert_eq!(size.completions([(0, 0), (1, 6)])?.count(), 2);
    ///
    /// let dead_end: &[(usize, usize)] = &[(0, 0), (1, 2)];
    /// assert_eq!(size.completions(dead_end.iter().copied())?.next(), None);
    /// # Ok::<(), nqueens_table::PlacementError>(())
    /// ```
    ///
    /// To check a finished board, enumerate its columns:
    ///
    /// ```
    /// let size = nqueens_table::board_size!(4);
    /// let mut found = size.completions([2, 0, 3, 1].into_iter().enumerate())?;
    /// assert_eq!(found.next(), size.solution(1));
    /// assert!(size.completions([2, 0, 1, 3].into_iter().enumerate()).is_err());
    /// # Ok::<(), nqueens_table::PlacementError>(())
    /// ```
    pub fn completions(
        self,
        queens: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Completions, PlacementError> {
        let mut position = Position::default();
        for square in queens {
            if square.0 >= self.get() || square.1 >= self.get() {
                return Err(PlacementError::OffBoard { square });
            }
            place(&mut position, square)?;
        }
        Ok(Completions {
            candidates: self.solutions(),
            position,
        })
    }
}

fn place(position: &mut Position, later: Square) -> Result<(), PlacementError> {
    for slot in position {
        let earlier = *slot.get_or_insert(later);
        if earlier == later {
            break;
        }
        let (rows, columns) = (earlier.0.abs_diff(later.0), earlier.1.abs_diff(later.1));
        if rows == 0 || columns == 0 || rows == columns {
            return Err(PlacementError::Attack { earlier, later });
        }
    }
    Ok(())
}

/// The iterator that [`BoardSize::completions`] returns. It keeps its own copy
/// of the queens.
///
/// # Examples
///
/// ```
/// let in_the_corner = nqueens_table::board_size!(5).completions([(4, 4)])?;
/// assert!(in_the_corner.map(|solution| solution.index()).eq([2, 4]));
/// # Ok::<(), nqueens_table::PlacementError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    candidates: Solutions,
    position: Position,
}

impl Iterator for Completions {
    type Item = Solution;

    #[inline]
    fn next(&mut self) -> Option<Solution> {
        self.candidates.find(|solution| {
            let mut queens = self.position.iter().map_while(|&slot| slot);
            queens.all(|(row, column)| solution.column(row) == Some(column))
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.candidates.size_hint().1)
    }
}

impl FusedIterator for Completions {}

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
