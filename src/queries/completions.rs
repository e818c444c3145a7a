//! The solutions that contain the queens already placed.

use core::fmt::{self, Debug};
use core::iter::FusedIterator;

use super::placement::{self, PlacementError};
use super::solution::Solution;
use crate::boards::pattern::Pattern;
use crate::boards::table::Boards;
use crate::size::BoardSize;

impl BoardSize {
    /// Returns the solutions that have a queen on each of the given
    /// `(row, column)` squares, in the order of [`solutions`](Self::solutions).
    ///
    /// The squares may come in any order, and one given twice counts once. A
    /// legal position that leads to no solution yields nothing.
    ///
    /// The time is linear in the squares given, plus one pass over this size's
    /// boards, which come from the same table as [`solution`](Self::solution).
    /// The loop over the squares is inlined, so firmware that asks from several
    /// places saves flash by wrapping the call in one function of its own.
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
    /// To check a finished board, count its queens too, because an unfinished one can be legal:
    ///
    /// ```
    /// fn is_solution(columns: &[usize]) -> bool {
    ///     let size = nqueens_table::board_size!(4);
    ///     columns.len() == size.get() && size.completions(columns.iter().copied().enumerate()).is_ok()
    /// }
    /// assert!(is_solution(&[2, 0, 3, 1]));
    /// assert!(!is_solution(&[2, 0, 1, 3]) && !is_solution(&[2, 0]) && !is_solution(&[]));
    /// ```
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "inlining lets a constant size choose its table"
    )]
    pub fn completions(
        self,
        queens: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Completions, PlacementError> {
        Ok(Completions {
            pattern: placement::check(self, queens)?,
            boards: Boards::of(self),
            start: 0,
        })
    }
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
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Completions {
    boards: Boards,
    /// The index at which the next search starts.
    start: usize,
    pattern: Pattern,
}

impl Debug for Completions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Completions")
            .field("size", &self.boards.size)
            .field("queens", &self.pattern)
            .finish_non_exhaustive()
    }
}

impl Iterator for Completions {
    type Item = Solution;

    #[inline]
    fn next(&mut self) -> Option<Solution> {
        let Some((index, board)) = self.boards.find(self.start, self.pattern) else {
            self.start = self.boards.size.count();
            return None;
        };
        self.start = index + 1;
        Some(Solution::new(self.boards.size, index, board))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.boards.size.count() - self.start))
    }
}

impl FusedIterator for Completions {}
