const N: u8 = 8;

fn main() {
    let _ = nqueens_table::board_size!(N);
}
