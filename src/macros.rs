//! `board_size!`, and the helpers that it expands to.

/// Makes a [`BoardSize`](crate::BoardSize) from a constant `usize` expression.
///
/// A size outside 1..=9 fails `cargo check`, even in a generic function that is
/// never called. The expression may use your own constants. For one of another
/// integer type, write `board_size!(N as usize)`. A literal too large for a
/// `usize` is refused by rustc's lint `overflowing_literals`, in the crate that
/// writes it. If you allow that lint, the literal wraps before the macro sees it.
///
/// For a run-time value, use [`BoardSize::new`](crate::BoardSize::new). For a
/// size that depends on a generic parameter, or on `Self` in generic code, use
/// [`BoardSize::of`](crate::BoardSize::of), because Rust allows neither in the
/// constant that this macro makes.
///
/// The macro cannot stand in a pattern, where it gives an error full of its
/// internals. Match on a named `const` instead.
///
/// # Examples
///
/// ```
/// use nqueens_table::{board_size, BoardSize};
///
/// const HALF: usize = 4;
/// const CHESS: BoardSize = board_size!(2 * HALF);
/// assert_eq!(CHESS.count(), 92);
/// assert!(matches!(BoardSize::new(8), Some(CHESS)));
/// ```
///
/// ```compile_fail,E0080
/// let size = nqueens_table::board_size!(10); // board size must be in 1..=9
/// ```
#[macro_export]
macro_rules! board_size {
    // A negative literal would otherwise get an error without the range, which
    // says only that a `usize` cannot be negated.
    (- $magnitude:tt $(,)?) => {
        $crate::board_size!(0)
    };
    // In this crate's edition, an `expr` cannot start with `const`.
    (const $block:block $($rest:tt)*) => {
        $crate::board_size!({ const $block } $($rest)*)
    };
    // The check stands in a const argument for two reasons. `cargo check`
    // evaluates that, but not a `const {}` block. And unlike a `const` item, it
    // adds no name that could hide one of the caller's.
    ($n:expr $(,)?) => {
        $crate::BoardSize::of::<{
            // A plainer name could clash with a constant of the caller's.
            let __board_size = $crate::__private::only_usize(($n,)) as _;
            $crate::__private::assert!(
                $crate::BoardSize::new(__board_size).is_some(),
                "{}",
                $crate::__private::RANGE_MESSAGE,
            );
            __board_size
        }>()
    };
}

#[diagnostic::on_unimplemented(
    message = "`board_size!` takes a `usize`: after another kind of integer, write `as usize`",
    label = "this is a `{Self}`",
    note = "as a `usize`, the board size must be in 1..=9"
)]
pub trait Usize {}

impl Usize for usize {}

/// Gives a value of another type, such as a `u8`, the error above.
///
/// The value comes in a tuple, because braces around a bare argument, as in
/// `board_size!({ N + 1 })`, would draw a warning.
pub const fn only_usize<T: Usize + Copy>((n,): (T,)) -> T {
    n
}
