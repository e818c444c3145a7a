//! Every lookup of a count, and the checks of a size, on values that the optimiser cannot see.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{check, published};
use nqueens_table::{count, BoardSize, CountTable};

firmware::entry!(run);

static TABLE: CountTable<10> = CountTable::new();

fn run() {
    look_up();
    refuse();
    parse();
}

fn look_up() {
    // With `..=`, bounds checks stay, and their messages take half the 328P's RAM.
    for n in 1..10 {
        let expected = published::count(n);
        check(count(black_box(n)) == Ok(expected), "count");
        let size = BoardSize::new(black_box(n));
        check(size.map(BoardSize::count) == Some(expected), "size");
        let classes = size.map(BoardSize::count_up_to_symmetry);
        check(
            classes == Some(published::COUNTS_UP_TO_SYMMETRY[n - 1]),
            "classes",
        );
    }
    for n in 1..11 {
        check(
            TABLE.get(black_box(n)) == Some(published::count(n)),
            "table",
        );
    }
}

fn refuse() {
    check(count(black_box(10)).is_err(), "10");
    check(TABLE.get(black_box(11)).is_none(), "11");
    for n in [0, 19, 264, usize::MAX / 2 + 9, usize::MAX] {
        check(count(black_box(n)).is_err(), "bad count");
        check(BoardSize::new(black_box(n)).is_none(), "bad size");
        check(TABLE.get(black_box(n)).is_none(), "bad table");
    }
    // The last two become 8 in a 16-bit and a 32-bit `usize`.
    for n in [-1_i64, (1 << 16) + 8, (1 << 32) + 8] {
        check(BoardSize::try_from(black_box(n)).is_err(), "narrowed");
    }
}

fn parse() {
    let parsed = |text: &str| black_box(text).parse().ok().map(BoardSize::get);
    check(parsed("8") == Some(8) && parsed("+09") == Some(9), "parse");
    // The last becomes 8 in a 16-bit `usize`.
    for text in ["", "0", "18", "65544"] {
        check(parsed(text).is_none(), "bad text");
    }
}
