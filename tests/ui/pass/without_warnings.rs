#![deny(warnings)]

use nqueens_table::board_size;

const N: usize = 8;

macro_rules! forwarded {
    ($size:expr) => {
        board_size!($size)
    };
}

fn main() {
    let sizes = [
        board_size!(3_000_000_000 / 375_000_000),
        board_size!((3_000_000_000 / 375_000_000)),
        forwarded!(3_000_000_000 / 375_000_000),
        board_size!(1 << 31 >> 28),
        board_size!(!0 - (usize::MAX - 8)),
        board_size!({ N }),
        forwarded!({ N }),
        board_size!({ N / 2 + 4 }),
        board_size!(-(-8_i8) as usize),
        board_size!((N)),
        board_size!((8)),
        board_size!(const { N }),
        board_size!(const { N / 2 } * 2,),
        board_size!(if N > 1 { N } else { 1 }),
        board_size!(8_u8 as usize),
        board_size!("abcdefgh".len()),
    ];
    assert!(sizes.iter().all(|size| size.get() == 8));
}
