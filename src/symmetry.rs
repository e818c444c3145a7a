//! The table of counts up to rotation and reflection.

use crate::{boards, BoardSize};

// Apart from the boards, so that reading a count does not link them in.
#[expect(
    clippy::cast_possible_truncation,
    reason = "the cross-check would tell"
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

/// Burnside's lemma: the number of classes is the average, over the eight
/// symmetries, of the number of boards that each leaves unchanged.
const fn count_classes(size: BoardSize) -> usize {
    let last = size.get() - 1;
    let mut unchanged = 0;
    let mut index = 0;
    while let Some(board) = boards::get(size, index) {
        let mut by_half_turn = true;
        let mut by_quarter_turn = true;
        let mut row = 0;
        while by_half_turn && row <= last {
            let column = board.column(row);
            by_half_turn = board.column(last - row) == last - column;
            by_quarter_turn &= by_half_turn && board.column(column) == last - row;
            row += 1;
        }
        // The identity, the half turn, and a quarter turn either way.
        unchanged += 1 + by_half_turn as usize + 2 * by_quarter_turn as usize;
        index += 1;
    }
    // A queen attacks its own mirror image, so the four reflections leave only
    // the 1 × 1 board unchanged.
    if last == 0 {
        unchanged += 4;
    }
    unchanged / 8
}
