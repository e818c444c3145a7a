//! `BoardSize::all()`, in a program so small that it fits an AVR even with
//! overflow checks and no optimisation.

#![no_std]
#![no_main]

use firmware::check;
use nqueens_table::BoardSize;

firmware::entry!(run);

fn run() {
    let mut up = BoardSize::all();
    let mut down = up.clone();
    for n in 1..10 {
        check(up.len() == 10 - n, "sizes left");
        check(up.next().map(BoardSize::get) == Some(n), "next size");
        let from_the_end = down.next_back().map(BoardSize::get);
        check(from_the_end == Some(10 - n), "previous size");
    }
    check(up.next().is_none() && down.next().is_none(), "last size");
}
