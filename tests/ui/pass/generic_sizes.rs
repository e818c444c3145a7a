use nqueens_table::{board_size, BoardSize};

trait Board {
    const N: usize;
}

struct Square<const N: usize>;

impl<const N: usize> Board for Square<N> {
    const N: usize = BoardSize::of::<N>().get();
}

fn chess<T>() -> BoardSize {
    board_size!(Square::<8>::N)
}

fn main() {
    assert_eq!(chess::<()>(), BoardSize::of::<8>());
    assert_eq!((Square::<1>::N, Square::<9>::N), (1, 9));
}
