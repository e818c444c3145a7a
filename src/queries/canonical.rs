//! The solution that stands for all its rotations and reflections.

use super::solution::Solution;
use crate::boards::packed::Board;

impl Solution {
    /// Returns the first, in index order, of this solution's rotations and
    /// reflections. Two solutions are the same up to symmetry exactly if their
    /// canonical ones are equal.
    ///
    /// It turns and mirrors the board, and then does a binary search in the table
    /// that [`BoardSize::solution`](crate::BoardSize::solution) reads. The other
    /// sizes' tables stay out of a program only if the optimiser can trace the
    /// solution to a constant size, as in `board_size!(8).solution(index)?.canonical()`.
    ///
    /// # Examples
    ///
    /// List the distinct boards, and tell which of them a player has found:
    ///
    /// ```
    /// let size = nqueens_table::board_size!(8);
    /// let distinct = size.solutions().filter(|&board| board == board.canonical());
    /// assert_eq!(distinct.clone().count(), size.count_up_to_symmetry());
    ///
    /// let found = size.solution(91).unwrap();
    /// let number = distinct.clone().position(|board| board == found.canonical());
    /// assert_eq!(number, Some(0));
    /// ```
    #[inline(always)]
    #[must_use]
    #[expect(
        clippy::inline_always,
        reason = "inlining lets a constant size choose its table"
    )]
    pub const fn canonical(self) -> Self {
        let wanted = first_image(self.board, self.size().get());
        // The wanted board's index is always in `low..=first.index()`.
        let (mut low, mut first) = (0, self);
        while low < first.index() {
            let middle = (low + first.index()) / 2;
            match self.size().solution(middle) {
                Some(solution) if solution.board.0 >= wanted.0 => first = solution,
                _ => low = middle + 1,
            }
        }
        first
    }
}

/// The first, in lexicographic order, of the eight ways to turn or mirror an
/// `n` × `n` board.
#[inline]
const fn first_image(board: Board, n: usize) -> Board {
    let mut first = board;
    // The three bits of `symmetry` choose whether to swap top and bottom, left
    // and right, and rows and columns. 0 would be the board itself.
    let mut symmetry = 1_u8;
    while symmetry < 8 {
        let mut image = Board::EMPTY;
        let mut row = 0;
        while row < n {
            let column = board.column(row);
            let y = if symmetry & 1 == 0 { row } else { n - 1 - row };
            let x = if symmetry & 2 == 0 {
                column
            } else {
                n - 1 - column
            };
            image = if symmetry & 4 == 0 {
                image.with(y, x)
            } else {
                image.with(x, y)
            };
            row += 1;
        }
        if image.0 < first.0 {
            first = image;
        }
        symmetry += 1;
    }
    first
}
