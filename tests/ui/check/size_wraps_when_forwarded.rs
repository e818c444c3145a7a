macro_rules! forwarded {
    ($size:expr) => {
        nqueens_table::board_size!($size)
    };
}

fn main() {
    let _ = forwarded!(18446744073709551624);
}
