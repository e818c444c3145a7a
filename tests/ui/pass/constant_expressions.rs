use nqueens_table::{board_size, BoardSize};

// Names that a macro might have picked for its own items.
const N: usize = 4;
const SIZE: usize = 5;
const VALUE: usize = 6;
#[allow(non_upper_case_globals)]
const n: usize = 7;

macro_rules! forwarded {
    ($size:expr) => {
        board_size!($size)
    };
}

fn main() {
    const SIZES: [BoardSize; 9] = [
        board_size!(0b1),
        board_size!(-(-2_i8) as usize),
        board_size!(3_usize,),
        board_size!(N),
        board_size!(SIZE),
        board_size!(VALUE),
        board_size!(n),
        forwarded!(N << 1),
        board_size!(BoardSize::MAX.get()),
    ];
    assert!(BoardSize::all().eq(SIZES));
    assert_eq!([(); board_size!(8).count()].len(), 92);
}
