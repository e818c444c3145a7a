//! The table of counts up to rotation and reflection.

use super::packed::Board;
use super::table;
use crate::size::BoardSize;

// A *class* is a board together with its rotations and reflections. The numbers
// of classes are computed from the boards, but kept in a table of their own, so
// that a program which reads one does not have to contain the boards.
#[expect(
    clippy::cast_possible_truncation,
    reason = "if a number did not fit, the cross-check would stop the build"
)]
static CLASSES: [u8; BoardSize::MAX.get()] = {
    let mut classes = [0; BoardSize::MAX.get()];
    let mut n = 1;
    while let Some(size) = BoardSize::new(n) {
        classes[size.slot()] = count_classes(size) as u8;
        n += 1;
    }
    classes
};

impl BoardSize {
    /// Returns the number of solutions when boards that are rotations or
    /// reflections of each other count as one. It is one load, from a table of
    /// nine bytes.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(nqueens_table::board_size!(8).count_up_to_symmetry(), 12);
    /// ```
    #[doc(alias = "fundamental", alias = "unique")]
    #[inline]
    #[must_use]
    pub const fn count_up_to_symmetry(self) -> usize {
        CLASSES[self.slot()] as usize
    }
}

/// Uses Burnside's lemma: the number of classes is the average, over the eight
/// ways to turn or mirror a board, of the number of boards left unchanged.
const fn count_classes(size: BoardSize) -> usize {
    let last = size.get() - 1;
    if last == 0 {
        // Nothing changes a 1 × 1 board, so each board is a class of its own.
        return size.count();
    }
    // Doing nothing leaves every board unchanged. Mirroring leaves none, because
    // a queen and its mirror image would attack each other. That leaves the turns.
    let mut unchanged = size.count();
    // A turn leaves a board unchanged exactly if it leaves its mirror image unchanged.
    // So it is enough to look at the first half of the boards, and count each twice.
    let half = size.count() / 2;
    let mut index = 0;
    while index < half {
        unchanged += 2 * turns_that_keep(table::get(size, index).unwrap(), last);
        index += 1;
    }
    unchanged / 8
}

/// How many of the three turns leave `board` unchanged: none, only the half
/// turn, or all. `last` is its last row.
const fn turns_that_keep(board: Board, last: usize) -> usize {
    let mut turns = 3;
    let mut row = 0;
    while row <= last {
        let column = board.column(row);
        // A half turn takes this queen to (last - row, last - column).
        if column + board.column(last - row) != last {
            return 0;
        }
        // A quarter turn takes it to (column, last - row).
        if row + board.column(column) != last {
            turns = 1;
        }
        row += 1;
    }
    turns
}
