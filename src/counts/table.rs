//! Tables of counts: the generator, and the built-in table that it fills.

use super::search::count_by_search;
use crate::size::{BoardSize, BoardSizeError};

/// The solution counts for board sizes 1..=`MAX`, filled by the compiler.
///
/// Use it for a range other than the built-in one. It takes two bytes for each
/// size, and `MAX` goes up to 12, the last size whose count fits them.
///
/// `build.rs` checks the solver for 1..=9 in every build. The crate's tests
/// check the larger sizes, against the published counts.
///
/// # Examples
///
/// ```
/// use nqueens_table::CountTable;
///
/// static COUNTS: CountTable<10> = CountTable::new();
///
/// assert_eq!(COUNTS.get(10), Some(724));
/// assert_eq!(COUNTS.get(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CountTable<const MAX: usize> {
    counts: [u16; MAX],
}

impl<const MAX: usize> CountTable<MAX> {
    /// Returns the table. The search runs in the compiler, even when the call
    /// stands in ordinary code.
    ///
    /// A `MAX` outside 1..=12 is a compile error. In a `static` or a `const`,
    /// `cargo check` reports it; elsewhere it may take a full build. A `MAX`
    /// too large for the target's address space or the compiler's memory gets an
    /// error about that, which does not give the range.
    ///
    /// # Examples
    ///
    /// ```
    /// let small = nqueens_table::CountTable::<6>::new();
    /// assert_eq!(size_of_val(&small), 12);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        const { Self::fill() }
    }

    // With `track_caller`, the compile error points at `new` and not into `assert!`.
    #[track_caller]
    #[expect(clippy::cast_possible_truncation, reason = "MAX is at most 12")]
    const fn fill() -> Self {
        assert!(matches!(MAX, 1..=12), "table size MAX must be in 1..=12");
        let mut counts = [0; MAX];
        let mut n = 1;
        // A `for` loop calls `Iterator::next`, which const code cannot do.
        while n <= MAX {
            counts[n - 1] = count_by_search(n).unwrap() as u16;
            n += 1;
        }
        Self { counts }
    }

    /// Returns the count for an `n` × `n` board, or `None` if `n` is outside
    /// 1..=`MAX`.
    ///
    /// # Examples
    ///
    /// ```
    /// let small = nqueens_table::CountTable::<6>::new();
    /// assert_eq!(small.get(3), Some(0));
    /// assert_eq!(small.get(0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(&self, n: usize) -> Option<usize> {
        // For n = 0 this wraps to a huge number, so one comparison checks both ends.
        let slot = n.wrapping_sub(1);
        if slot < MAX {
            Some(self.counts[slot] as usize)
        } else {
            None
        }
    }
}

impl<const MAX: usize> Default for CountTable<MAX> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

// This is a `static` because a `const` would be copied into each crate that uses it.
static COUNTS: CountTable<{ BoardSize::MAX.get() }> = CountTable::new();

/// Returns the number of ways to place `n` queens on an `n` × `n` board with
/// none attacking another.
///
/// This is a range check and one load from an 18-byte table.
///
/// # Examples
///
/// ```
/// use nqueens_table::count;
///
/// assert_eq!(count(8), Ok(92));
/// assert_eq!(count(3), Ok(0));
/// assert!(count(10).is_err());
/// ```
///
/// # Errors
///
/// Returns [`BoardSizeError`] if `n` is outside 1..=9. That includes 0, although
/// by convention the empty board has one solution.
///
/// # What is linked
///
/// A lookup in a `const` or a `const {}` block leaves the table out of the
/// program. A plain `count(8)` can keep it in.
/// `Result::unwrap` is not const, so in a constant it is easier to write
/// `board_size!(8).count()`.
///
/// From opt-level 1 up, it has no panic path. At opt-level 0 the compiler can keep a
/// bounds check that cannot fail, and with it the code and messages for a panic.
#[doc(alias = "total_n_queens")]
#[inline]
pub const fn count(n: usize) -> Result<usize, BoardSizeError> {
    match COUNTS.get(n) {
        Some(count) => Ok(count),
        None => Err(BoardSizeError(())),
    }
}

impl BoardSize {
    /// Returns the number of solutions. It is one load, which the optimiser can
    /// do with no branch. From opt-level 1 up, it has no panic path.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(nqueens_table::board_size!(8).count(), 92);
    /// ```
    #[inline]
    #[must_use]
    pub const fn count(self) -> usize {
        COUNTS.counts[self.slot()] as usize
    }
}
