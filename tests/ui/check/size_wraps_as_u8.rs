fn main() {
    let _ = nqueens_table::board_size!(264);
}
