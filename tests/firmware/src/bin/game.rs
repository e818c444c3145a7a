//! A short game on 8 × 8, and a look at every size and board.
//!
//! It also runs unoptimised on AVR, so it avoids what Rust 1.95 miscompiles there,
//! such as `enumerate`, `zip` and `array::map`.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::{check, published, Square};
use nqueens_table::{board_size, BoardSize, PlacementError, Solution};

firmware::entry!(run);

fn run() {
    play();
    count_completions();
    list_the_sizes();
    read_every_board();
    count_distinct_boards();
}

fn hint(queens: &[Square]) -> Result<Option<Solution>, PlacementError> {
    let size = black_box(board_size!(8));
    Ok(size.completions(black_box(queens).iter().copied())?.next())
}

fn play() {
    let mut queens = [(0, 0); 8];
    check(matches!(hint(&queens[..1]), Ok(Some(_))), "opening");

    queens[1] = (1, 256);
    let off_board = PlacementError::OffBoard { square: (1, 256) };
    check(hint(&queens[..2]) == Err(off_board), "off the board");

    queens[1] = (1, 1);
    let attack = PlacementError::Attack {
        earlier: (0, 0),
        later: (1, 1),
    };
    check(hint(&queens[..2]) == Err(attack), "conflict");

    queens[1] = (1, 2);
    check(hint(&queens[..2]) == Ok(None), "dead end");

    queens[1] = (1, 6);
    for row in 2..8 {
        let Ok(Some(solution)) = hint(&queens[..row]) else {
            firmware::fail("hint")
        };
        queens[row] = (row, solution.column(row).unwrap());
    }
    for row in 0..8 {
        check(
            queens[row] == (row, [0, 6, 3, 5, 7, 1, 4, 2][row]),
            "finish",
        );
    }
    check(hint(&queens) == Ok(board_size!(8).solution(2)), "index");
}

fn count_completions() {
    let Ok(found) = board_size!(8).completions([(1, 3), (2, 0)]) else {
        firmware::fail("refused")
    };
    let mut indices = found.map(Solution::index);
    let found = (indices.next(), indices.next(), indices.next());
    check(found == (Some(75), Some(91), None), "indices");

    let found = board_size!(8).completions([(0, 0), (1, 6)]);
    check(found.map(Iterator::count) == Ok(2), "two queens");
    for square in [(0, 8), (8, 0)] {
        let found = board_size!(9).completions([square]);
        check(found.map(Iterator::count) == Ok(28), "corner");
    }
}

fn list_the_sizes() {
    let mut up = BoardSize::all();
    let mut down = up.clone();
    for n in 1..10 {
        check(up.len() == 10 - n, "sizes left");
        check(up.next().map(BoardSize::get) == Some(n), "next size");
        let from_the_end = down.next_back().map(BoardSize::get);
        check(from_the_end == Some(10 - n), "previous size");
    }
    check(up.next().is_none() && down.next().is_none(), "last size");
}

/// A board completes to itself only if it is legal and no earlier one equals it.
fn read_every_board() {
    let mut boards = 0;
    for size in BoardSize::all().map(black_box) {
        let count = published::count(size.get());
        let mut solutions = size.solutions();
        check(solutions.len() == count, "count");
        for index in 0..count {
            let solution = size.solution(index).unwrap();
            check(solutions.next() == Some(solution), "index");
            let queen = move |row| (row, solution.column(row).unwrap());
            let found = size.completions((0..size.get()).map(queen));
            check(
                found.is_ok_and(|mut found| found.next() == Some(solution)),
                "board",
            );
            boards += 1;
        }
        check(solutions.next().is_none(), "one too many");
        check(size.solution(count).is_none(), "past the end");
        check(
            size.solution(black_box(usize::MAX)).is_none(),
            "far past the end",
        );
    }
    check(boards == 501, "every board");
}

fn count_distinct_boards() {
    for size in BoardSize::all().map(black_box) {
        let mut distinct = 0;
        for solution in size.solutions() {
            let canonical = solution.canonical();
            check(canonical.index() <= solution.index(), "canonical");
            distinct += usize::from(canonical == solution);
        }
        check(
            distinct == published::COUNTS_UP_TO_SYMMETRY[size.get() - 1],
            "distinct",
        );
    }
}
