//! `board_size!`, and the helper that it expands to.

/// Makes a [`BoardSize`](crate::BoardSize) from a constant `usize` expression.
///
/// A size outside 1..=9 fails `cargo check`, even in a generic function that is
/// never called. The expression may use your own constants.
///
/// For a run-time value, use [`BoardSize::new`](crate::BoardSize::new). For a
/// size that depends on a generic parameter, or on `Self` in generic code, use
/// [`BoardSize::of`](crate::BoardSize::of): here it gives the error "generic
/// parameters may not be used in const operations".
///
/// # Examples
///
/// ```
/// use nqueens_table::{board_size, BoardSize};
///
/// const HALF: usize = 4;
/// const CHESS: BoardSize = board_size!(2 * HALF);
/// assert_eq!(CHESS.count(), 92);
/// ```
///
/// ```compile_fail,E0080
/// let size = nqueens_table::board_size!(10); // board size must be in 1..=9
/// ```
#[macro_export]
macro_rules! board_size {
    // Refused with the range, instead of as a `usize` that cannot be negated.
    (- $magnitude:literal $(,)?) => {
        $crate::board_size!(0)
    };
    // A const argument is evaluated by a check, unlike a `const {}` block, and
    // has no name that could hide one of the caller's, unlike a `const` item.
    ($n:expr $(,)?) => {
        $crate::BoardSize::of::<{
            $crate::__private::assert!(
                $crate::BoardSize::new($crate::__private::only_usize($n) as _).is_some()
                    // Where lints are capped, a huge literal wraps as a `usize`.
                    && $n as $crate::__private::u128 <= $crate::BoardSize::MAX.get() as _,
                "{}",
                $crate::__private::RANGE_MESSAGE,
            );
            $crate::__private::only_usize($n) as _
        }>()
    };
}

#[diagnostic::on_unimplemented(
    message = "board size must be in 1..=9, and a `usize`",
    label = "this is a `{Self}`"
)]
pub trait Usize {}

impl Usize for usize {}

/// Gives a value of another type, such as `8.5`, an error that has the range.
pub const fn only_usize<T: Usize>(n: T) -> T {
    n
}
