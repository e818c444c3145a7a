//! Entry points for `figures`, which links one at a time and inspects the image.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]
#![allow(
    clippy::no_mangle_with_rust_abi,
    reason = "only the linker uses the names"
)]

use core::fmt::Display;
use core::hint::black_box;
use core::sync::atomic::AtomicBool;

use nqueens_table::{
    board_size, count, count_by_search, BoardSize, Completions, PlacementError, Solution,
};

include!(concat!(env!("OUT_DIR"), "/boards.rs"));
include!(concat!(env!("OUT_DIR"), "/distinct.rs"));

firmware::refuse_to_link_a_panic!();

#[no_mangle]
fn unwrap_count(n: usize) -> usize {
    count(n).unwrap()
}

#[no_mangle]
fn unwrap_size(n: i32) -> BoardSize {
    BoardSize::try_from(n).unwrap()
}

#[no_mangle]
fn unwrap_completions(queens: &[(usize, usize)]) -> Completions {
    board_size!(8).completions(queens.iter().copied()).unwrap()
}

/// The baseline for the three above: an error of `core`'s.
#[no_mangle]
fn unwrap_baseline(n: usize) -> u8 {
    u8::try_from(n).unwrap()
}

#[no_mangle]
fn unwrap_option(n: usize) -> BoardSize {
    BoardSize::new(n).unwrap()
}

#[no_mangle]
fn plain_indexing(bytes: &[u8], index: usize) -> u8 {
    bytes[index]
}

/// Has the solver, formatting code and RAM, to show that `figures` can find each.
#[no_mangle]
fn control_that_wastes(n: usize) {
    static IN_RAM: AtomicBool = AtomicBool::new(false);
    black_box((count_by_search(n), &IN_RAM));
    if let Err(error) = count(n) {
        black_box(&error as &dyn Display);
    }
}

#[no_mangle]
fn run_time_search(n: usize) -> Option<u32> {
    count_by_search(n)
}

#[no_mangle]
fn size_count(size: BoardSize) -> usize {
    size.count()
}

#[no_mangle]
fn size_count_up_to_symmetry(size: BoardSize) -> usize {
    size.count_up_to_symmetry()
}

#[no_mangle]
fn two_crates(n: usize, size: BoardSize) -> usize {
    firmware::lookups::count(n) + size.count()
}

#[no_mangle]
fn plain_call() -> usize {
    count(8).unwrap_or(0)
}

#[no_mangle]
fn in_a_const() {
    const SIZE: BoardSize = board_size!(8);
    const COUNT: usize = SIZE.count();
    black_box(COUNT);
    black_box(const { count(9) }).ok();
    black_box(const { SIZE.solution(17) });
}

#[no_mangle]
fn every_count(n: usize, wide: i64, text: &str) {
    black_box(count(n)).ok();
    black_box(BoardSize::new(n).map(BoardSize::count));
    black_box(BoardSize::try_from(wide).map(BoardSize::count_up_to_symmetry)).ok();
    black_box(text.parse::<BoardSize>()).ok();
    black_box(const { &nqueens_table::CountTable::<4>::new() }.get(n));
    for size in BoardSize::all() {
        black_box((size, u8::from(size), usize::from(size)));
    }
}

#[no_mangle]
fn every_board_query(size: BoardSize, n: usize, queens: &[(usize, usize)]) {
    if let Some(solution) = black_box(size.solution(n)) {
        black_box((solution.size(), solution.index(), solution.column(n)));
        black_box(solution.canonical());
        let mut columns = black_box(solution.columns());
        black_box((columns.next(), columns.next_back(), columns.len()));
    }
    let mut all = black_box(size.solutions());
    black_box((
        all.next(),
        all.next_back(),
        all.nth(n),
        all.nth_back(n),
        all.len(),
    ));
    black_box((all.clone().count(), all.last()));
    if let Ok(mut found) = black_box(size.completions(queens.iter().copied())) {
        black_box((found.next(), found.size_hint(), found.count()));
    }
}

#[no_mangle]
fn run_time_size_hint(size: BoardSize, queens: &[(usize, usize)]) -> usize {
    firmware::hints::hint_for_any_size(size, queens)
}

#[no_mangle]
fn read_every_board() {
    for size in BoardSize::all().map(black_box) {
        for column in size.solutions().flat_map(Solution::columns) {
            black_box(column);
        }
    }
}

/// Each query has a function of its own, and its iterator is hidden from the
/// optimiser, so that only the choice of the table can keep the others out.
#[no_mangle]
fn constant_size(n: usize, queens: &[(usize, usize)]) {
    const SIZE: BoardSize = board_size!(8);

    #[inline(never)]
    fn solution(index: usize) {
        black_box(SIZE.solution(index));
    }
    #[inline(never)]
    fn solutions() {
        black_box(black_box(SIZE.solutions()).next());
    }
    #[inline(never)]
    fn completions(queens: &[(usize, usize)]) {
        black_box(black_box(SIZE.completions(queens.iter().copied())).map(Iterator::count)).ok();
    }
    solution(n);
    solutions();
    completions(queens);
}

#[no_mangle]
fn constant_size_canonical(index: usize) -> Option<Solution> {
    Some(board_size!(8).solution(index)?.canonical())
}

#[no_mangle]
fn boards_recipe(index: usize, row: usize, queens: &[(usize, usize)]) {
    black_box((column(index, row), first_board_with(queens)));
}

/// The recipe, with the check of the queens that its docs name.
#[no_mangle]
fn checked_recipe(queens: &[(usize, usize)]) -> Result<Option<usize>, PlacementError> {
    match BOARDS_SIZE.completions(queens.iter().copied()).err() {
        Some(error) => Err(error),
        None => Ok(first_board_with(queens)),
    }
}

#[no_mangle]
fn both_recipes(queens: &[(usize, usize)]) -> Option<u8> {
    distinct_number(first_board_with(queens)?)
}
