//! The boards, their order, and the iterator over them.

mod support;

use std::collections::HashSet;

use nqueens_table::{board_size, BoardSize, Solution};
use support::{attacks, published};

const _: () = {
    let solution = board_size!(9).solution(351).unwrap();
    assert!(solution.size().get() == 9 && solution.index() == 351);
    assert!(matches!(solution.column(0), Some(8)) && solution.column(9).is_none());
    assert!(board_size!(9).solution(352).is_none());
};

fn every_solution() -> impl Iterator<Item = Solution> {
    BoardSize::all().flat_map(BoardSize::solutions)
}

fn columns(solution: Solution) -> Vec<usize> {
    solution.columns().collect()
}

#[test]
fn every_board_is_legal() {
    for solution in every_solution() {
        let n = solution.size().get();
        let queens: Vec<_> = solution.columns().enumerate().collect();
        assert_eq!(queens.len(), n);
        for &queen in &queens {
            assert!(queen.1 < n, "{solution:?}");
            assert!(
                !queens.iter().any(|&other| attacks(queen, other)),
                "{solution:?}"
            );
        }
    }
}

/// With legal boards, this pins each one to its index, which users store.
#[test]
fn all_boards_are_there_in_strict_lexicographic_order() {
    for size in BoardSize::all() {
        let boards: Vec<_> = size.solutions().map(columns).collect();
        assert_eq!(boards.len(), published::count(size.get()));
        assert!(boards.is_sorted_by(|a, b| a < b), "n = {size}");
    }
}

#[test]
fn an_index_finds_its_solution_and_no_other() {
    for size in BoardSize::all() {
        for (index, solution) in size.solutions().enumerate() {
            assert_eq!(size.solution(index), Some(solution));
            assert_eq!((solution.size(), solution.index()), (size, index));
        }
        for index in (size.count()..=0x1_0200).chain([usize::MAX - 1, usize::MAX]) {
            assert_eq!(size.solution(index), None);
        }
    }
}

#[test]
fn a_row_finds_its_column_and_no_other() {
    for solution in every_solution() {
        let expected = columns(solution);
        for row in (0..=32).chain([256, usize::MAX / 4 + 1, usize::MAX]) {
            assert_eq!(solution.column(row), expected.get(row).copied());
        }
        assert_eq!(solution.columns().len(), expected.len());
        assert!(solution.columns().rev().eq(expected.into_iter().rev()));
    }
}

#[test]
fn solutions_compare_by_size_then_index() {
    assert!(every_solution().is_sorted_by(|a, b| a < b));
    let twice = every_solution().chain(every_solution());
    assert_eq!(twice.collect::<HashSet<_>>().len(), 501);
}

#[test]
fn the_iterator_acts_like_one_over_a_slice() {
    for size in BoardSize::all() {
        let all: Vec<_> = size.solutions().collect();
        assert!(size.solutions().rev().eq(all.iter().copied().rev()));
        for step in (0..=all.len()).chain([0x1_0000, usize::MAX]) {
            let (mut ours, mut model) = (size.solutions(), all.iter().copied());
            // Three rounds take most steps past the end, where it must stay empty.
            for _ in 0..3 {
                assert_eq!(ours.nth(step), model.nth(step));
                assert_eq!(ours.size_hint(), model.size_hint());
                assert_eq!(ours.clone().count(), model.len());
                assert_eq!(ours.clone().last(), model.clone().last());
                assert_eq!(ours.nth_back(step / 2), model.nth_back(step / 2));
                assert_eq!(ours.next(), model.next());
                assert_eq!(ours.next_back(), model.next_back());
            }
        }
    }
}

#[test]
fn debug_lists_the_columns_of_a_solution() {
    for solution in every_solution() {
        assert_eq!(format!("{solution:?}"), format!("{:?}", columns(solution)));
    }
}

#[test]
fn the_iterator_prints_its_size_and_what_is_left() {
    let mut solutions = board_size!(8).solutions();
    solutions.next();
    assert_eq!(
        format!("{solutions:?}"),
        "Solutions { size: 8, indices: 1..92 }"
    );
}
