fn main() {
    let _ = nqueens_table::CountTable::<13>::new();
}
