//! Every public item, used from a strict `no_std` crate that renames the library.
//! It has to compile without a warning in every edition.

#![no_std]
#![deny(warnings)]
#![forbid(unsafe_code)]

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;

use queens::{BoardSize, BoardSizeError, CountTable, PlacementError, Solution};

const CHESS: BoardSize = queens::board_size!(8);

pub static LARGEST: CountTable<12> = CountTable::new();

const _: () = {
    assert!(matches!(queens::count(8), Ok(92)));
    assert!(matches!(queens::count_by_search(10), Some(724)));
    assert!(matches!(LARGEST.get(12), Some(14_200)));

    assert!(BoardSize::new(BoardSize::MIN.get() - 1).is_none());
    assert!(BoardSize::MAX.count() == 352);
    assert!(BoardSize::of::<8>().count_up_to_symmetry() == 12);

    let last = CHESS.solution(91).unwrap();
    assert!(last.size().get() == 8 && last.index() == 91);
    assert!(matches!(last.column(0), Some(7)));
    assert!(last.canonical().index() == 0);
};

pub fn every_column() -> impl Iterator<Item = usize> {
    BoardSize::all()
        .flat_map(BoardSize::solutions)
        .flat_map(Solution::columns)
}

#[must_use]
pub fn square_to_highlight(placed: &[(usize, usize)]) -> Option<(usize, usize)> {
    match CHESS.completions(placed.iter().copied()).err()? {
        PlacementError::OffBoard { square } => Some(square),
        PlacementError::Attack { earlier: _, later } => Some(later),
        _ => None,
    }
}

/// Compiles only while each type has the traits that are promised for it.
pub fn promised_traits() {
    fn value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + 'static>() {}
    fn ordered<T: Ord + Display>() {}
    fn error<T: Error>() {}
    fn default<T: Default>() {}
    fn checked<T: core::convert::TryFrom<u8, Error = BoardSizeError>>() {}
    fn parsed<T: core::str::FromStr<Err = BoardSizeError> + Into<u8> + Into<usize>>() {}
    fn iterator<T: FusedIterator<Item = Solution> + Clone + Debug + Send + Sync + 'static>() {}
    fn two_ended<T: DoubleEndedIterator + ExactSizeIterator + FusedIterator + Clone + Debug>(_: T) {
    }

    value::<(
        BoardSize,
        BoardSizeError,
        CountTable<1>,
        Solution,
        PlacementError,
    )>();
    ordered::<BoardSize>();
    ordered::<Solution>();
    error::<BoardSizeError>();
    error::<PlacementError>();
    default::<CountTable<1>>();
    checked::<BoardSize>();
    parsed::<BoardSize>();
    iterator::<queens::Solutions>();
    iterator::<queens::Completions>();
    two_ended(BoardSize::all());
    two_ended(CHESS.solutions());
    CHESS.solutions().map(Solution::columns).for_each(two_ended);
}

/// The macro, where the names that it could lean on mean something else.
#[allow(non_camel_case_types, unused_macros)]
pub mod shadowed {
    #![no_implicit_prelude]

    macro_rules! assert {
        () => {};
    }
    macro_rules! panic {
        () => {};
    }
    macro_rules! board_size {
        () => {};
    }
    pub mod core {}
    pub struct Option;
    pub struct Some;
    pub struct None;
    pub struct BoardSize;
    pub struct usize;

    pub const BOARDS: [(); 92] = [(); ::queens::board_size!(8).count()];
    pub const BRACED: ::queens::BoardSize = ::queens::board_size!({ 4 + 4 });
}
