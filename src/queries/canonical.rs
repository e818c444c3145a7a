//! The solution that stands for all its rotations and reflections.

use super::solution::Solution;
use crate::boards::packed::Board;

impl Solution {
    /// Returns the first, in index order, of this solution's rotations and
    /// reflections. Two solutions are the same up to symmetry exactly if their
    /// canonical ones are equal.
    ///
    /// It turns and mirrors the board, and then does a binary search in the table
    /// that [`BoardSize::solution`](crate::BoardSize::solution) reads. It can link all
    /// nine sizes' tables, unless the solution comes straight from a constant size, as
    /// in `board_size!(8).solution(index)?.canonical()`.
    ///
    /// # Examples
    ///
    /// List the distinct boards:
    ///
    /// ```
    /// let size = nqueens_table::board_size!(8);
    /// let distinct = size.solutions().filter(|&board| board == board.canonical());
    /// assert_eq!(distinct.count(), 12);
    /// ```
    ///
    /// # Recipe: which distinct board did the player find?
    ///
    /// Calling `canonical` on many boards at run time is slow on a small chip. Let the
    /// compiler number the distinct boards instead. The answer is then one load, and
    /// this method stays out of the program. For another size, change the 8.
    ///
    /// ```
    /// // Leave the next line out beside the recipe for the boards, which has it too.
    /// const BOARDS_SIZE: nqueens_table::BoardSize = nqueens_table::board_size!(8);
    ///
    /// /// For each solution's index, the number of its distinct board, from 0.
    /// static DISTINCT: [u8; BOARDS_SIZE.count()] = {
    ///     let mut numbers = [0; BOARDS_SIZE.count()];
    ///     let mut next_number = 0;
    ///     let mut index = 0;
    ///     while let Some(solution) = BOARDS_SIZE.solution(index) {
    ///         let first = solution.canonical().index();
    ///         if first == index {
    ///             numbers[index] = next_number;
    ///             next_number += 1;
    ///         } else {
    ///             numbers[index] = numbers[first];
    ///         }
    ///         index += 1;
    ///     }
    ///     numbers
    /// };
    ///
    /// fn distinct_number(index: usize) -> Option<u8> {
    ///     DISTINCT.get(index).copied() // Indexing can link a panic and its text.
    /// }
    /// # let boards = BOARDS_SIZE.solutions();
    /// # let distinct = boards.clone().filter(|&board| board == board.canonical());
    /// # for board in boards {
    /// #     let number = distinct.clone().position(|first| first == board.canonical());
    /// #     assert_eq!(number, distinct_number(board.index()).map(usize::from));
    /// # }
    /// ```
    ///
    /// Pass it the [`index`](Self::index) of a solution of `BOARDS_SIZE`, or the index from
    /// `first_board_with` in the [recipe for the boards](crate::BoardSize::solution). Paste both
    /// recipes into one file, so that they share one size. Beside `BOARDS`, use `completions` only
    /// for its `.err()`, to check the queens: iterating can link the boards twice.
    ///
    /// On classic AVR the table takes a byte of RAM for each solution. To keep it in flash, give it
    /// the attribute of `BOARDS` **and** read it with `lpm`, as that recipe's `column` does. With
    /// the attribute alone, `distinct_number` reads RAM and can give wrong numbers.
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
