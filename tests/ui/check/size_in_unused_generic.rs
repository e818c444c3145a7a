const N: usize = 5;

fn never_called<T>() -> usize {
    nqueens_table::board_size!(2 * N).count()
}

fn main() {}
