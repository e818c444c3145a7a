//! Board sizes that the built-in tables cover, and the error for all others.

use core::fmt::{self, Debug};
use core::iter::FusedIterator;
use core::str::FromStr;

/// The message of every refusal, at compile time and at run time.
pub const RANGE_MESSAGE: &str = "board size must be in 1..=9";

/// A board size in 1..=9.
///
/// The size is checked once, when it is made, so lookups on it need no check.
/// `Option<BoardSize>` is one byte. A test checks that, but Rust does not promise it.
///
/// | To make one from | Use |
/// |---|---|
/// | a run-time value | [`new`](Self::new), or `TryFrom` for any integer type |
/// | text | [`str::parse`] |
/// | a constant | [`board_size!`](crate::board_size) |
/// | a generic parameter | [`of`](Self::of) |
///
/// # Examples
///
/// ```
/// use nqueens_table::BoardSize;
///
/// let size = BoardSize::try_from(8_i64)?;
/// assert_eq!(format!("{size} queens: {}", size.count()), "8 queens: 92");
/// assert!(BoardSize::try_from(264_u16).is_err());
/// # Ok::<(), nqueens_table::BoardSizeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSize(Slot);

/// A size's place in a table, from 0 to 8.
///
/// A lookup has no panic path because [`BoardSize::slot`] clamps this to the table.
/// It is an enum so that the clamp is usually free: the optimiser can tell that an enum
/// is below 9, which it could not tell of a `u8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Slot {
    N1,
    N2,
    N3,
    N4,
    N5,
    N6,
    N7,
    N8,
    N9,
}

impl BoardSize {
    /// The smallest size.
    ///
    /// ```
    /// assert_eq!(nqueens_table::BoardSize::MIN.get(), 1);
    /// ```
    pub const MIN: Self = Self(Slot::N1);

    /// The largest size.
    ///
    /// ```
    /// assert_eq!(nqueens_table::BoardSize::MAX.get(), 9);
    /// ```
    pub const MAX: Self = Self(Slot::N9);

    /// Returns the size `n`, or `None` if `n` is outside 1..=9.
    ///
    /// # Examples
    ///
    /// ```
    /// use nqueens_table::BoardSize;
    ///
    /// assert_eq!(BoardSize::new(9), Some(BoardSize::MAX));
    /// assert_eq!(BoardSize::new(0), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(n: usize) -> Option<Self> {
        Some(Self(match n {
            1 => Slot::N1,
            2 => Slot::N2,
            3 => Slot::N3,
            4 => Slot::N4,
            5 => Slot::N5,
            6 => Slot::N6,
            7 => Slot::N7,
            8 => Slot::N8,
            9 => Slot::N9,
            _ => return None,
        }))
    }

    /// Returns the size `N`, for generic code.
    ///
    /// An `N` outside 1..=9 fails `cargo build`, but not always `cargo check`,
    /// and not in a generic function that is never used. Where the size is a
    /// plain constant, prefer [`board_size!`](crate::board_size), which fails
    /// a check too.
    ///
    /// # Examples
    ///
    /// ```
    /// use nqueens_table::BoardSize;
    ///
    /// fn solutions_of<const N: usize>(_board: &[[bool; N]; N]) -> usize {
    ///     BoardSize::of::<N>().count()
    /// }
    /// assert_eq!(solutions_of(&[[false; 6]; 6]), 4);
    /// ```
    ///
    /// Stable Rust cannot compute an array's length from a generic `N`. For an
    /// array with one entry for each solution, take the length as a second
    /// parameter, and assert that it is right:
    ///
    /// ```
    /// use nqueens_table::BoardSize;
    ///
    /// fn unseen<const N: usize, const COUNT: usize>() -> [bool; COUNT] {
    ///     const { assert!(COUNT == BoardSize::of::<N>().count()) };
    ///     [false; COUNT]
    /// }
    /// assert_eq!(unseen::<8, 92>().len(), 92);
    /// ```
    #[inline]
    #[must_use]
    #[allow(
        clippy::missing_panics_doc,
        reason = "it can fail only at compile time"
    )]
    pub const fn of<const N: usize>() -> Self {
        const { Self::new(N).expect(RANGE_MESSAGE) }
    }

    /// Returns the size as a number.
    ///
    /// # Examples
    ///
    /// ```
    /// assert_eq!(nqueens_table::board_size!(8).get(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self) -> usize {
        self.slot() + 1
    }

    /// Returns every size, smallest first.
    ///
    /// # Examples
    ///
    /// ```
    /// use nqueens_table::BoardSize;
    ///
    /// assert_eq!(BoardSize::all().map(BoardSize::count).sum::<usize>(), 501);
    /// ```
    #[inline]
    #[must_use = "iterators are lazy and do nothing unless consumed"]
    pub fn all(
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + FusedIterator + Clone + Debug
    {
        // An array of the sizes would need no `unwrap_or`, but for AVR at opt-level 0,
        // Rust 1.95 miscompiles an array's iterator.
        (0..Self::MAX.get()).map(|slot| Self::new(slot + 1).unwrap_or(Self::MAX))
    }

    /// This size's place in a table with one entry for each size.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        const LAST: usize = BoardSize::MAX.0 as usize;
        // No slot is past the last, and the optimiser usually drops this comparison.
        // But it can forget the enum's range, and an index would then keep a panic path.
        let slot = self.0 as usize;
        if slot < LAST {
            slot
        } else {
            LAST
        }
    }
}

impl Debug for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.get(), f)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.get(), f)
    }
}

macro_rules! impl_try_from {
    ($($integer:ty)*) => {$(
        impl TryFrom<$integer> for BoardSize {
            type Error = BoardSizeError;

            #[inline]
            fn try_from(n: $integer) -> Result<Self, BoardSizeError> {
                usize::try_from(n).ok().and_then(Self::new).ok_or(BoardSizeError(()))
            }
        }
    )*};
}

impl_try_from!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// Reads what a `usize` reads: decimal digits, perhaps after a `+`, and no spaces.
///
/// ```
/// use nqueens_table::BoardSize;
///
/// assert_eq!("8".parse().map(BoardSize::count), Ok(92));
/// assert!("eight".parse::<BoardSize>().is_err());
/// ```
impl FromStr for BoardSize {
    type Err = BoardSizeError;

    // Parsing multiplies by ten. On AVR, Rust 1.95 can lose the product if this is inlined.
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    fn from_str(text: &str) -> Result<Self, BoardSizeError> {
        let size = text.parse().ok().and_then(Self::new);
        size.ok_or(BoardSizeError(()))
    }
}

impl From<BoardSize> for u8 {
    #[inline]
    fn from(size: BoardSize) -> Self {
        size.0 as Self + 1
    }
}

impl From<BoardSize> for usize {
    #[inline]
    fn from(size: BoardSize) -> Self {
        size.get()
    }
}

/// The error for a board size outside 1..=9, or for text that is no such number.
///
/// # Examples
///
/// ```
/// let error = nqueens_table::count(10).unwrap_err();
/// assert_eq!(error.to_string(), "board size must be in 1..=9");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoardSizeError(pub(crate) ());

// This is not derived, because `unwrap` prints it and should give the range too.
// Quoting with `{:?}` would link Unicode tables: 3 KB of RAM on AVR.
impl Debug for BoardSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BoardSizeError(\"{RANGE_MESSAGE}\")")
    }
}

impl fmt::Display for BoardSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(RANGE_MESSAGE)
    }
}

impl core::error::Error for BoardSizeError {}
