fn main() {
    let _ = nqueens_table::board_size!({ (18446744073709551624) });
}
