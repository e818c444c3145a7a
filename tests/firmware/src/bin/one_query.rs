//! A program with only one query of the boards, which `figures` chooses with `--cfg`.
//!
//! These are not among the probes, because the optimiser treats a query differently
//! when the same crate has others.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::Square;
use nqueens_table::{board_size, BoardSize, Solution};

firmware::refuse_to_link_a_panic!();

#[no_mangle]
extern "Rust" fn ask(n: usize, index: usize, queens: &[Square]) {
    let size = if cfg!(size = "constant") {
        board_size!(8)
    } else {
        let Some(size) = BoardSize::new(n) else {
            return;
        };
        size
    };

    if cfg!(query = "solution") {
        black_box(size.solution(index));
    } else if cfg!(query = "loop") {
        for board in size.solutions() {
            black_box(board.column(0));
        }
    } else if cfg!(query = "nth_back") {
        black_box(size.solutions().nth_back(index));
    } else if cfg!(query = "completions") {
        let found = size.completions(queens.iter().copied());
        black_box(found.map(|mut found| found.next())).ok();
    } else if cfg!(query = "canonical") {
        black_box(size.solution(index).map(Solution::canonical));
    }
}
