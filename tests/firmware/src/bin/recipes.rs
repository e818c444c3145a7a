//! Both recipes from the library's docs, pasted into one program, against the
//! library's own answers.
//!
//! It also runs unoptimised on AVR, so it avoids what Rust 1.95 miscompiles there.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![expect(clippy::cast_possible_truncation, reason = "the recipe casts a column")]

use core::hint::black_box;

use firmware::{check, Square};
use nqueens_table::{board_size, BoardSize, Solution};

include!(concat!(env!("OUT_DIR"), "/boards.rs"));
include!(concat!(env!("OUT_DIR"), "/distinct.rs"));

firmware::entry!(run);

const SIZE: BoardSize = board_size!(8);

// With `--cfg crowded`, more than 64 KB of other data competes for the flash that `lpm`
// reaches. As assembly it comes before the statics, and may be larger than any array.
#[cfg(crowded)]
core::arch::global_asm!(
    ".pushsection .progmem.data, \"a\"",
    ".globl other_data",
    "other_data: .fill 66000, 1, 0xEE",
    ".popsection",
);

fn run() {
    read_every_column();
    scan_for_every_board();
    scan_for_every_pair();
    number_every_board();
}

/// The numbers below `end`, and then some that must be refused. Narrowed or
/// multiplied, the larger ones would wrap into range.
fn up_to_and_past(end: usize) -> impl Iterator<Item = usize> {
    let past = [end, 256, usize::MAX / 8 + 1, usize::MAX];
    (0..end + past.len()).map(move |i| black_box(*past.get(i.wrapping_sub(end)).unwrap_or(&i)))
}

fn read_every_column() {
    for index in up_to_and_past(92) {
        for row in up_to_and_past(8) {
            let expected = SIZE
                .solution(index)
                .and_then(move |board| board.column(row));
            check(column(index, row).map(usize::from) == expected, "column");
        }
    }
}

fn scan(queens: &[Square]) {
    let found = SIZE.completions(queens.iter().copied()).ok();
    let expected = found.and_then(|mut found| found.next().map(Solution::index));
    check(first_board_with(black_box(queens)) == expected, "scan");
}

fn scan_for_every_board() {
    for board in SIZE.solutions() {
        let mut queens = [(0, 0); 8];
        let mut row = 0;
        while let (Some(queen), Some(column)) = (queens.get_mut(row), board.column(row)) {
            *queen = (row, column);
            row += 1;
        }
        let found = first_board_with(black_box(&queens));
        check(found == Some(board.index()), "board");
    }
}

fn scan_for_every_pair() {
    scan(&[]);
    for row in up_to_and_past(8) {
        for column in up_to_and_past(8) {
            scan(&[(row, column)]);
            for other in 0..64 {
                scan(&[(other / 8, other % 8), (row, column)]);
            }
        }
    }
}

/// The distinct boards are numbered in order, and every other board has its canonical one's number.
fn number_every_board() {
    let mut distinct = 0;
    for index in up_to_and_past(92) {
        let expected = match SIZE.solution(index).map(Solution::canonical) {
            Some(first) if first.index() == index => {
                distinct += 1;
                Some(distinct - 1)
            }
            Some(first) => distinct_number(first.index()),
            None => None,
        };
        check(distinct_number(index) == expected, "number");
    }
    check(distinct == 12, "distinct");
}
