//! A program with only one query, which `figures` and `scan` choose with `--cfg`.
//!
//! These are not among the probes, because the optimiser treats a query differently
//! when the same crate has others.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]

use core::hint::black_box;
use core::iter::successors;

use firmware::Square;
use nqueens_table::{board_size, count, count_by_search, BoardSize, CountTable, Solution};

// The recipes have size 9 here, because with 8 their indexing shifts and does not multiply.
#[cfg(not(query = "inlined_column"))]
include!(concat!(env!("OUT_DIR"), "/boards_9.rs"));
#[cfg(query = "inlined_column")]
include!(concat!(env!("OUT_DIR"), "/inlined_boards_9.rs"));
include!(concat!(env!("OUT_DIR"), "/distinct.rs"));

firmware::refuse_to_link_a_panic!();

#[no_mangle]
extern "Rust" fn ask(n: usize, index: usize, queens: &[Square], text: &str) {
    let size = if cfg!(size = "8") {
        board_size!(8)
    } else if cfg!(size = "9") {
        board_size!(9)
    } else if cfg!(size = "run_time") {
        let Some(size) = BoardSize::new(n) else {
            return;
        };
        size
    } else {
        panic!("a misspelt size must not link, or another would be checked in its place");
    };

    if cfg!(query = "count") {
        black_box(count(index)).ok();
    } else if cfg!(query = "size_count") {
        black_box(size.count());
    } else if cfg!(query = "count_up_to_symmetry") {
        black_box(size.count_up_to_symmetry());
    } else if cfg!(query = "count_table") {
        black_box(const { &CountTable::<9>::new() }.get(index));
    } else if cfg!(query = "count_by_search") {
        black_box(count_by_search(size.get()));
    } else if cfg!(query = "parse") {
        black_box(text.parse::<BoardSize>()).ok();
    } else if cfg!(query = "solution") {
        black_box(size.solution(index));
    } else if cfg!(query = "solution_column") {
        black_box(size.solution(index).and_then(|board| board.column(n)));
    } else if cfg!(query = "columns") {
        for column in size.solution(index).into_iter().flat_map(Solution::columns) {
            black_box(column);
        }
    } else if cfg!(query = "loop") {
        for board in size.solutions() {
            black_box(board.column(0));
        }
    } else if cfg!(query = "nth_back") {
        black_box(size.solutions().nth_back(index));
    } else if cfg!(query = "completions") {
        let found = size.completions(queens.iter().copied());
        black_box(found.map(|mut found| found.next())).ok();
    } else if cfg!(query = "diagonal") {
        // Unlike a slice, a formula lets the optimiser turn a sum into a product.
        complete(size, (n..index).map(|i| (i, i)));
    } else if cfg!(query = "related_columns") {
        complete(size, [(6, n), (7, 2 * n)]);
    } else if cfg!(query = "column_by_step") {
        if let Some(board) = size.solution(black_box(0)) {
            for row in rows_by_step(n, index) {
                black_box(board.column(row));
            }
        }
    } else if cfg!(query = "completions_by_step") {
        complete(size, rows_by_step(n, index).zip(0..));
    } else if cfg!(query = "canonical") {
        black_box(size.solution(index).map(Solution::canonical));
    } else if cfg!(query = "column") {
        black_box(column(index, n));
    } else if cfg!(query = "inlined_column") {
        // A control for the scan: it has a `mul`, and reaches far into its frame.
        let locals = black_box([0_u32; 16]);
        black_box(column(index, n));
        black_box(locals.map(u32::reverse_bits));
    } else if cfg!(query = "wide_product") {
        // A control for the scan: it has no `mul`, but calls a helper that has.
        black_box(black_box(6_u32) * black_box(7));
    } else if cfg!(query = "first_board_with") {
        black_box(first_board_with(queens));
    } else if cfg!(query = "distinct_number") {
        black_box(distinct_number(index));
    } else {
        panic!("a misspelt query must not link, or it would pass every check");
    }
}

/// This only adds, but the optimiser can make a product from a shift of such a row.
fn rows_by_step(first: usize, step: usize) -> impl Iterator<Item = usize> {
    successors(Some(first), move |row| Some(row + step)).take(4)
}

/// Leaves the error unread, because the optimiser can copy any pair of equal numbers,
/// such as a refused square, by calling a multiplying helper.
#[inline(always)]
#[expect(clippy::inline_always, reason = "it must get the constant size")]
fn complete(size: BoardSize, queens: impl IntoIterator<Item = Square>) {
    if let Ok(mut found) = size.completions(queens) {
        black_box(found.next());
    }
}
