//! Holds a pasted recipe's functions against the library's own answers.

#![allow(dead_code, reason = "each pasted program calls its own part")]

use nqueens_table::{BoardSize, Solution};

type Square = (usize, usize);

/// The numbers below `end`, and then some that must be refused.
fn up_to_and_past(end: usize) -> impl Iterator<Item = usize> {
    (0..=end).chain([usize::MAX])
}

pub fn column(size: BoardSize, recipe: fn(usize, usize) -> Option<u8>) {
    for index in up_to_and_past(size.count()) {
        for row in up_to_and_past(size.get()) {
            let expected = size.solution(index).and_then(|board| board.column(row));
            let found = recipe(index, row).map(usize::from);
            assert_eq!(found, expected, "size {size}, board {index}, row {row}");
        }
    }
}

/// Tries no queen, every square and pair of squares, legal or not, and every whole board.
pub fn first_board_with(size: BoardSize, recipe: fn(&[Square]) -> Option<usize>) {
    let check = |queens: &[Square]| {
        let boards = size.completions(queens.iter().copied()).ok();
        let expected = boards.and_then(|mut boards| boards.next().map(Solution::index));
        assert_eq!(recipe(queens), expected, "size {size}, queens {queens:?}");
    };
    let lines = || up_to_and_past(size.get());
    let squares = || lines().flat_map(|row| lines().map(move |column| (row, column)));

    check(&[]);
    for first in squares() {
        check(&[first]);
        squares().for_each(|second| check(&[first, second]));
    }
    for board in size.solutions() {
        check(&board.columns().enumerate().collect::<Vec<_>>());
    }
}

pub fn distinct_number(size: BoardSize, recipe: fn(usize) -> Option<u8>) {
    let is_canonical = |&board: &Solution| board == board.canonical();
    let distinct: Vec<_> = size.solutions().filter(is_canonical).collect();
    for index in up_to_and_past(size.count()) {
        let first = size.solution(index).map(Solution::canonical);
        let expected = distinct.iter().position(|&board| Some(board) == first);
        let found = recipe(index).map(usize::from);
        assert_eq!(found, expected, "size {size}, board {index}");
    }
}
