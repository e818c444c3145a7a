//! `canonical`, against turning and mirroring a list of columns.

use nqueens_table::{board_size, BoardSize, Solution};

const _: () = assert!(board_size!(8).solution(91).unwrap().canonical().index() == 0);

fn quarter_turn(columns: &[usize]) -> Vec<usize> {
    let mut turned = vec![0; columns.len()];
    for (row, &column) in columns.iter().enumerate() {
        turned[column] = columns.len() - 1 - row;
    }
    turned
}

/// Scans all the boards for the first that is an image of `solution`.
fn oracle(solution: Solution) -> Option<Solution> {
    let mut images = Vec::new();
    let mut columns: Vec<_> = solution.columns().collect();
    for _ in 0..4 {
        columns = quarter_turn(&columns);
        images.push(columns.iter().copied().rev().collect());
        images.push(columns.clone());
    }
    let mut all = solution.size().solutions();
    all.find(|other| images.contains(&other.columns().collect::<Vec<_>>()))
}

#[test]
fn every_board_has_the_first_of_its_images() {
    let all: Vec<_> = BoardSize::all().flat_map(BoardSize::solutions).collect();
    assert_eq!(all.len(), 501);
    for solution in all {
        assert_eq!(Some(solution.canonical()), oracle(solution), "{solution:?}");
    }
}

#[test]
fn the_canonical_boards_number_the_count_up_to_symmetry() {
    for size in BoardSize::all() {
        let distinct = size.solutions().filter(|&board| board == board.canonical());
        assert_eq!(distinct.count(), size.count_up_to_symmetry(), "n = {size}");
    }
}
