//! One column of every 8 × 8 board, read in a function with many locals. On AVR, such a
//! caller can get wrong columns if both `Board::mirrored` and `Board::column` are inlined
//! into it. `scan` fails if either one is.
//!
//! The fault depends on exactly what `caller` does. After changing it, take the
//! `inline(never)` off both, and see that this still fails at opt-level 3.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use firmware::check;
use nqueens_table::board_size;

firmware::entry!(run);

const COUNT: usize = board_size!(8).count();

/// The compiler reads these, so no AVR code has a part in them.
#[expect(clippy::cast_possible_truncation, reason = "a column is below 8")]
static LAST_COLUMNS: [u8; COUNT] = {
    let mut columns = [0; COUNT];
    let mut index = 0;
    while let Some(solution) = board_size!(8).solution(index) {
        columns[index] = solution.column(7).unwrap() as u8;
        index += 1;
    }
    columns
};

/// How many columns `say` has been given.
static SAID: AtomicU8 = AtomicU8::new(0);

fn run() {
    caller(black_box(false), black_box(COUNT));
    check(usize::from(SAID.load(Relaxed)) == COUNT, "number of boards");
}

#[inline(never)]
#[expect(clippy::many_single_char_names, reason = "they only fill registers")]
#[expect(clippy::cast_possible_truncation, reason = "a column is below 9")]
fn caller(big: bool, top: usize) {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]: [u32; 16] = black_box([0; 16]);
    let (mut x, mut y) = (0_u32, 0_u32);
    let size = if big { board_size!(9) } else { board_size!(8) };
    for solution in size.solutions().take(top) {
        if let Some(column) = solution.column(7) {
            say(column as u8);
            x = x.wrapping_add(sensor().into());
            y = y.wrapping_add(x);
        }
    }
    black_box([x, y]);
    black_box([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]);
}

/// Checks the next column.
#[inline(never)]
fn say(column: u8) {
    let said = SAID.load(Relaxed);
    SAID.store(said + 1, Relaxed);
    let expected = LAST_COLUMNS.get(usize::from(said));
    check(expected == Some(&column), "column");
}

#[inline(never)]
fn sensor() -> u16 {
    black_box(1)
}
