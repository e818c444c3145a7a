fn solutions<const N: usize>() -> usize {
    nqueens_table::BoardSize::of::<N>().count()
}

fn main() {
    solutions::<10>();
}
