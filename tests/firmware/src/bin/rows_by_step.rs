//! Rows that advance by a run-time step, in functions with many locals. On AVR, such a caller
//! can get a wrong column, or miss a board, if arithmetic on its rows is inlined into it.
//!
//! The fault depends on the exact code of each caller, so inlined arithmetic can pass here by
//! luck. `scan` fails on the product itself.

#![no_std]
#![no_main]
#![expect(clippy::many_single_char_names, reason = "they only fill registers")]
#![expect(clippy::cast_possible_truncation, reason = "the answers are small")]

use core::hint::black_box;
use core::iter::successors;
use core::sync::atomic::{AtomicU16, Ordering::Relaxed};

use firmware::check;
use nqueens_table::{board_size, Solution};

firmware::entry!(run);

/// The numbers that `say` has been given, as hexadecimal digits.
static SAID: AtomicU16 = AtomicU16::new(0);

fn run() {
    // The fault shows only if the optimiser knows the board's size, but not its columns.
    let Some(board) = board_size!(8).solution(black_box(0)) else {
        firmware::fail("board")
    };
    for (first, step, columns) in [(0, 1, 0x0475), (1, 2, 0x4563)] {
        show(board, black_box(first), black_box(step));
        check(take_said() == columns, "column");
        show_by_nth(board, black_box(first), black_box(step));
        check(take_said() == columns, "nth");
    }

    // Without LTO, the fault shows only if the program has this other call of `completions`.
    let listed = board_size!(9).completions(black_box([(0, 2), (2, 3), (4, 4), (6, 5)]));
    check(listed.map(Iterator::count) == Ok(1), "listed queens");
    count_completions(black_box(0), black_box(2));
    check(take_said() == 1, "completions");
}

#[inline(never)]
fn show(board: Solution, first: usize, step: usize) {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x]: [u32; 24] =
        black_box([0; 24]);
    for row in successors(Some(first), |row| Some(row + step)).take(4) {
        say(board.column(row).unwrap_or(99) as u32);
    }
    black_box([
        a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
    ]);
}

#[inline(never)]
fn show_by_nth(board: Solution, first: usize, step: usize) {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x]: [u32; 24] =
        black_box([0; 24]);
    for row in successors(Some(first), |row| Some(row + step)).take(4) {
        say(board.columns().nth(row).unwrap_or(99) as u32);
    }
    black_box([
        a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
    ]);
}

#[inline(never)]
fn count_completions(first: usize, step: usize) {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x]: [u32; 24] =
        black_box([0; 24]);
    let queens = successors(Some((first, step)), |&(row, column)| {
        Some((row + step, column + 1))
    })
    .take(4);
    match board_size!(9).completions(queens) {
        Ok(found) => say(found.count() as u32),
        Err(error) => {
            black_box(error);
            say(99);
        }
    }
    black_box([
        a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x,
    ]);
}

#[inline(never)]
fn say(number: u32) {
    check(number < 16, "one digit");
    SAID.store(SAID.load(Relaxed) << 4 | number as u16, Relaxed);
}

fn take_said() -> u16 {
    let said = SAID.load(Relaxed);
    SAID.store(0, Relaxed);
    said
}
