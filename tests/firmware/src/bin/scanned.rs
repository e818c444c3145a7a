//! Calls all that the library offers at run time, and both recipes, for `scan` to
//! disassemble. It never runs.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]

use core::fmt::{self, Debug, Display, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

use firmware::Square;
use nqueens_table::{board_size, count, count_by_search, BoardSize, CountTable, Solution};

include!(concat!(env!("OUT_DIR"), "/boards.rs"));
include!(concat!(env!("OUT_DIR"), "/distinct.rs"));

firmware::entry!(run);

fn run() {
    let n = black_box(8);
    control();
    counts(n);
    sizes(n);
    boards(board_size!(8), n);
    hints(board_size!(8), &[(n, n)]);
    recipes(n);
}

/// `position` is miscompiled on any iterator, so the scan must find it here.
fn control() {
    black_box((0..1).position(|_| black_box(true)));
}

fn counts(n: usize) {
    black_box(count_by_search(n));
    let table = CountTable::<4>::default();
    black_box(table.get(n));
    value(&table);
    if let Err(error) = count(n) {
        printable(&error);
    }
}

fn sizes(n: usize) {
    macro_rules! try_from {
        ($($integer:ty)*) => { $(_ = black_box(BoardSize::try_from(black_box::<$integer>(8)));)* };
    }
    try_from!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    _ = black_box((BoardSize::new(n), black_box("8").parse::<BoardSize>()));
    for size in BoardSize::all() {
        black_box((size.count(), size.count_up_to_symmetry()));
        black_box((size.get(), u8::from(size), usize::from(size)));
        ordered(&size);
    }
    two_ended(&BoardSize::all(), n);
}

fn boards(size: BoardSize, n: usize) {
    if let Some(solution) = size.solution(n) {
        black_box((solution.size(), solution.index(), solution.column(n)));
        ordered::<Solution>(&solution.canonical());
        two_ended(&solution.columns(), n);
    }
    two_ended(&size.solutions(), n);
}

fn hints(size: BoardSize, queens: &[Square]) {
    match size.completions(queens.iter().copied()) {
        Ok(found) => iterator(&found, queens.len()),
        Err(error) => printable(&error),
    }
    _ = black_box(size.completions([(0, 0), (1, 6)]));
}

fn recipes(n: usize) {
    black_box((column(n, n), first_board_with(&[(n, n)])));
    black_box(BOARDS_SIZE.completions([(n, n)].iter().copied()).err());
    black_box(distinct_number(n));
}

fn iterator(items: &(impl Iterator + Clone + Debug), n: usize) {
    black_box((
        items.clone().next(),
        items.clone().nth(n),
        items.size_hint(),
    ));
    black_box((items.clone().count(), items.clone().last()));
    items.clone().for_each(|item| _ = black_box(item));
    black_box((
        items.clone().any(|_| black_box(true)),
        items.clone().find(|_| black_box(true)),
    ));
    _ = write!(Sink, "{items:?}");
}

fn two_ended(items: &(impl DoubleEndedIterator + ExactSizeIterator + Clone + Debug), n: usize) {
    iterator(items, n);
    black_box((
        items.clone().next_back(),
        items.clone().nth_back(n),
        items.len(),
    ));
    items.clone().rev().for_each(|item| _ = black_box(item));
}

fn value<T: Eq + Hash + Debug>(value: &T) {
    black_box(value == black_box(value));
    value.hash(&mut Sink);
    _ = write!(Sink, "{value:?}");
}

fn printable<T: Eq + Hash + Debug + Display>(printable: &T) {
    value(printable);
    _ = write!(Sink, "{printable}");
}

fn ordered<T: Ord + Hash + Debug + Display>(ordered: &T) {
    printable(ordered);
    black_box((ordered.cmp(ordered), ordered < black_box(ordered)));
}

/// Takes text and hashes, and keeps neither.
struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }

    fn finish(&self) -> u64 {
        0
    }
}
