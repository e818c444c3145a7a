//! Solutions by index, and the iterator over them.

use core::fmt::{self, Debug, Write};
use core::iter::FusedIterator;
use core::ops::Range;

use crate::boards::packed::Board;
use crate::boards::table::{self, Boards};
use crate::size::BoardSize;

#[expect(
    clippy::inline_always,
    reason = "inlining lets a constant size choose its table"
)]
impl BoardSize {
    /// Returns the solution at `index` in O(1), or `None` if `index` is not
    /// below [`count`](Self::count).
    ///
    /// Solutions are in lexicographic order of their columns, top row first.
    /// That order will never change, so an index is safe to store.
    ///
    /// Each size has its own table of boards, so that the optimiser can leave the others out.
    /// Keep a fixed size in a `const`: a size that is not a `const` can link all nine.
    ///
    /// The boards take no RAM, even on AVR. This also reads the 18-byte table of counts,
    /// which classic AVR does keep in RAM.
    ///
    /// # Examples
    ///
    /// ```
    /// let size = nqueens_table::board_size!(4);
    /// assert!(size.solution(0).unwrap().columns().eq([1, 3, 0, 2]));
    /// assert!(size.solution(1).unwrap().columns().eq([2, 0, 3, 1]));
    /// assert_eq!(size.solution(2), None);
    /// ```
    ///
    /// # Recipe: the boards in a shape of your own
    ///
    /// Try [`completions`](Self::completions) first: it needs no unsafe code. For another layout,
    /// or to save flash and time on an Arduino Uno, let the compiler copy the checked boards into
    /// an array. For another size, change the 8. The first line goes with your crate's own
    /// `#![…]` lines, unless they enable that feature already.
    ///
    /// ```
    /// #![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
    ///
    /// const BOARDS_SIZE: nqueens_table::BoardSize = nqueens_table::board_size!(8);
    /// const BOARDS_COUNT: usize = BOARDS_SIZE.count();
    /// const BOARDS_ROWS: usize = BOARDS_SIZE.get();
    ///
    /// /// Read this only through `column`.
    /// // On AVR it must lie in the lowest 64 KB of flash. Keep the section's name: it asks the
    /// // linker for a low address. Under another name, other data can push the boards out of reach.
    /// #[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.gcc_boards"))]
    /// static BOARDS: [[u8; BOARDS_ROWS]; BOARDS_COUNT] = {
    ///     let mut boards = [[0; BOARDS_ROWS]; BOARDS_COUNT];
    ///     let mut index = 0;
    ///     while let Some(solution) = BOARDS_SIZE.solution(index) {
    ///         let mut row = 0;
    ///         while let Some(column) = solution.column(row) {
    ///             boards[index][row] = column as u8;
    ///             row += 1;
    ///         }
    ///         index += 1;
    ///     }
    ///     boards
    /// };
    ///
    /// /// The column of the queen in `row` of the board at `index`.
    /// // Indexing can multiply, and on AVR the compiler can lose the product if this is inlined.
    /// #[cfg_attr(target_arch = "avr", inline(never))]
    /// fn column(index: usize, row: usize) -> Option<u8> {
    ///     // This check lets the compiler drop its own, whose panic text can take RAM.
    ///     if index >= BOARDS_COUNT || row >= BOARDS_ROWS {
    ///         return None;
    ///     }
    ///     #[cfg(not(target_arch = "avr"))]
    ///     return Some(BOARDS[index][row]);
    ///     // SAFETY: `BOARDS` must lie in the lowest 64 KB of flash, which is all that `lpm`
    ///     // reads. The pointer is raw because a reference into flash would not be valid.
    ///     #[cfg(target_arch = "avr")]
    ///     unsafe {
    ///         let byte;
    ///         core::arch::asm!("lpm {}, Z", out(reg) byte, in("Z") &raw const BOARDS[index][row]);
    ///         Some(byte)
    ///     }
    /// }
    ///
    /// /// The index of the first board that has all the `(row, column)` queens.
    /// fn first_board_with(queens: &[(usize, usize)]) -> Option<usize> {
    ///     let mut index = 0;
    ///     while index < BOARDS_COUNT {
    ///         // Without `move`, this closure can be miscompiled for AVR at opt-level 0.
    ///         if queens.iter().all(move |&(y, x)| column(index, y).map(usize::from) == Some(x)) {
    ///             return Some(index);
    ///         }
    ///         index += 1;
    ///     }
    ///     None
    /// }
    /// # assert_eq!((column(91, 0), column(92, 0), column(0, 8)), (Some(7), None, None));
    /// # assert_eq!(first_board_with(&[(1, 3), (2, 0)]), Some(75));
    /// ```
    ///
    /// **On AVR, a plain read of `BOARDS` is undefined behaviour**: it looks in RAM, yet can
    /// pass a quick test.
    ///
    /// To `first_board_with`, an illegal position looks like a dead end. Check the queens with
    /// `BOARDS_SIZE.completions(queens.iter().copied()).err()`. Unless you iterate, the
    /// optimiser can leave out the library's own boards.
    #[inline(always)]
    #[must_use]
    pub const fn solution(self, index: usize) -> Option<Solution> {
        match table::get(self, index) {
            Some(board) => Some(Solution::new(self, index, board)),
            None => None,
        }
    }

    /// Returns every solution, in the order of [`solution`](Self::solution),
    /// and from the same table.
    ///
    /// # Examples
    ///
    /// ```
    /// let solutions = nqueens_table::board_size!(8).solutions();
    /// assert_eq!(solutions.filter(|s| s.column(0) == Some(0)).count(), 4);
    /// ```
    #[inline(always)]
    pub fn solutions(self) -> Solutions {
        Solutions {
            boards: Boards::of(self),
            indices: 0..self.count(),
        }
    }
}

/// A board with a queen in every row, none attacking another.
///
/// Rows and columns start at 0, in the top left corner. Solutions compare by
/// size, then by index. `Debug` lists the columns, and `Display` draws the
/// board, with no newline after the last row.
///
/// # Examples
///
/// ```
/// let solution = nqueens_table::board_size!(4).solution(0).unwrap();
/// assert_eq!(format!("{solution:?}"), "[1, 3, 0, 2]");
/// assert_eq!(solution.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    size: BoardSize,
    index: u16,
    pub(super) board: Board,
}

impl Solution {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a count fits 16 bits")]
    pub(super) const fn new(size: BoardSize, index: usize, board: Board) -> Self {
        let index = index as u16;
        Self { size, index, board }
    }

    /// Returns the size of the board.
    ///
    /// # Examples
    ///
    /// ```
    /// let size = nqueens_table::board_size!(8);
    /// assert_eq!(size.solution(17).unwrap().size(), size);
    /// ```
    #[inline]
    #[must_use]
    pub const fn size(self) -> BoardSize {
        self.size
    }

    /// Returns the index at which [`BoardSize::solution`] has this solution.
    ///
    /// # Examples
    ///
    /// ```
    /// let last = nqueens_table::board_size!(8).solutions().last().unwrap();
    /// assert_eq!(last.index(), 91);
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Returns the column of the queen in `row`, or `None` if `row` is off the
    /// board.
    ///
    /// # Examples
    ///
    /// ```
    /// let solution = nqueens_table::board_size!(4).solution(0).unwrap();
    /// assert_eq!(solution.column(1), Some(3));
    /// assert_eq!(solution.column(4), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn column(self, row: usize) -> Option<usize> {
        if row < self.size.get() {
            Some(self.board.column(row))
        } else {
            None
        }
    }

    /// Returns the column of each row's queen, top row first.
    ///
    /// # Examples
    ///
    /// ```
    /// let solution = nqueens_table::board_size!(4).solution(0).unwrap();
    /// let squares: Vec<_> = solution.columns().enumerate().collect();
    /// assert_eq!(squares, [(0, 1), (1, 3), (2, 0), (3, 2)]);
    /// ```
    #[inline]
    #[must_use = "iterators are lazy and do nothing unless consumed"]
    pub fn columns(
        self,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        (0..self.size.get()).map(move |row| self.board.column(row))
    }
}

impl Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.columns()).finish()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unoptimised for AVR, Rust 1.95 miscompiles `self.columns().enumerate()`.
        for row in 0..self.size.get() {
            if row > 0 {
                f.write_char('\n')?;
            }
            let queen = self.board.column(row);
            for column in 0..self.size.get() {
                f.write_char(if column == queen { 'Q' } else { '.' })?;
            }
        }
        Ok(())
    }
}

/// The iterator that [`BoardSize::solutions`] returns.
///
/// `nth`, `nth_back`, `last` and `count` are O(1).
///
/// # Examples
///
/// ```
/// let mut solutions = nqueens_table::board_size!(8).solutions();
/// assert_eq!(solutions.nth(17).unwrap().index(), 17);
/// assert_eq!(solutions.len(), 74);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Solutions {
    boards: Boards,
    indices: Range<usize>,
}

impl Solutions {
    #[inline]
    fn get(&self, index: usize) -> Option<Solution> {
        let board = self.boards.get(index)?;
        Some(Solution::new(self.boards.size, index, board))
    }
}

// This is not derived, so that the output does not depend on how boards are stored.
impl Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("size", &self.boards.size)
            .field("indices", &self.indices)
            .finish()
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    #[inline]
    fn next(&mut self) -> Option<Solution> {
        let index = self.indices.next()?;
        self.get(index)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Solution> {
        let index = self.indices.nth(n)?;
        self.get(index)
    }

    #[inline]
    fn last(mut self) -> Option<Solution> {
        self.next_back()
    }

    #[inline]
    fn count(self) -> usize {
        self.indices.count()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for Solutions {
    #[inline]
    fn next_back(&mut self) -> Option<Solution> {
        let index = self.indices.next_back()?;
        self.get(index)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Solution> {
        let index = self.indices.nth_back(n)?;
        self.get(index)
    }
}

impl ExactSizeIterator for Solutions {}

impl FusedIterator for Solutions {}
