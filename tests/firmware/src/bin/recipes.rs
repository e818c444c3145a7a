//! Both recipes from the library's docs, pasted into one program, against the
//! library's own answers.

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

fn run() {
    read_every_column();
    scan_for_every_board_and_pair();
    number_every_board();
}

/// The numbers below `end`, and then some that must be refused. Narrowed or
/// multiplied, the larger ones would wrap into range.
fn up_to_and_past(end: usize) -> impl Iterator<Item = usize> {
    let past = [end, 256, usize::MAX / 8 + 1, usize::MAX];
    (0..end).chain(past).map(black_box)
}

fn read_every_column() {
    for index in up_to_and_past(92) {
        for row in up_to_and_past(8) {
            let expected = SIZE.solution(index).and_then(|board| board.column(row));
            check(column(index, row).map(usize::from) == expected, "column");
        }
    }
}

fn scan(queens: &[Square]) {
    let found = SIZE.completions(queens.iter().copied()).ok();
    let expected = found.and_then(|mut found| found.next().map(Solution::index));
    check(first_board_with(black_box(queens)) == expected, "scan");
}

fn scan_for_every_board_and_pair() {
    scan(&[]);
    for board in SIZE.solutions() {
        let queen = |row| (row, board.column(row).unwrap_or(8));
        scan(&core::array::from_fn::<_, 8, _>(queen));
    }
    for row in up_to_and_past(8) {
        for column in up_to_and_past(8) {
            scan(&[(row, column)]);
            for other in 0..64 {
                scan(&[(other / 8, other % 8), (row, column)]);
            }
        }
    }
}

fn number_every_board() {
    let distinct = SIZE.solutions().filter(|&board| board == board.canonical());
    for index in up_to_and_past(92) {
        let first = SIZE.solution(index).map(Solution::canonical);
        let expected = first.and_then(|first| distinct.clone().position(|board| board == first));
        check(
            distinct_number(index).map(usize::from) == expected,
            "number",
        );
    }
}
