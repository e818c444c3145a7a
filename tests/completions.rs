//! `completions`, against brute force.

mod support;

use nqueens_table::{board_size, BoardSize, PlacementError, Solution};
use support::{attacks, Square};

fn brute_force(size: BoardSize, queens: &[Square]) -> Result<Vec<Solution>, PlacementError> {
    for (i, &later) in queens.iter().enumerate() {
        if later.0.max(later.1) >= size.get() {
            return Err(PlacementError::OffBoard { square: later });
        }
        if let Some(&earlier) = queens[..i].iter().find(|&&queen| attacks(queen, later)) {
            return Err(PlacementError::Attack { earlier, later });
        }
    }
    let has_all = |solution: &Solution| {
        let has = |&(row, column): &Square| solution.column(row) == Some(column);
        queens.iter().all(has)
    };
    Ok(size.solutions().filter(has_all).collect())
}

/// Returns how many completions there are, once brute force agrees on them.
fn check(size: BoardSize, queens: &[Square]) -> Result<usize, PlacementError> {
    let found = size.completions(queens.iter().copied()).map(Vec::from_iter);
    assert_eq!(found, brute_force(size, queens), "n = {size}, {queens:?}");
    found.map(|solutions| solutions.len())
}

fn squares(size: BoardSize) -> impl Iterator<Item = Square> {
    (0..size.get()).flat_map(move |row| (0..size.get()).map(move |column| (row, column)))
}

/// Checks `queens`, and every legal way to add queens in lower rows. Returns how many
/// positions that is.
fn check_from(size: BoardSize, queens: &mut Vec<Square>) -> usize {
    check(size, queens).unwrap();

    let mut positions = 1;
    for square in squares(size) {
        let fits = |&queen: &Square| queen.0 < square.0 && !attacks(queen, square);
        if queens.iter().all(fits) {
            queens.push(square);
            positions += check_from(size, queens);
            queens.pop();
        }
    }
    positions
}

/// A linear congruential generator, with the constants of Knuth's MMIX.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        usize::try_from(self.0 >> 33).unwrap() % limit
    }
}

#[test]
fn no_queen_every_square_and_every_pair() {
    for size in BoardSize::all() {
        assert_eq!(check(size, &[]), Ok(size.count()));
        for first in squares(size) {
            check(size, &[first]).unwrap();
            for second in squares(size) {
                assert_eq!(
                    check(size, &[first, second]).is_err(),
                    attacks(first, second)
                );
            }
        }
    }
}

#[test]
#[ignore = "slow without --release; CI runs it"]
fn every_legal_position() {
    let positions = BoardSize::all().map(|size| check_from(size, &mut Vec::new()));
    assert_eq!(positions.sum::<usize>(), 1_054_490);
}

#[test]
fn random_positions() {
    let mut random = Random(92);
    let [mut open, mut dead, mut refused] = [0; 3];
    for size in BoardSize::all() {
        for _ in 0..300 {
            // Refused queens are taken back, so that positions grow deep.
            let mut queens = Vec::new();
            for _ in 0..20 {
                queens.push((random.below(size.get() + 1), random.below(size.get() + 1)));
                match check(size, &queens) {
                    Ok(0) => dead += 1,
                    Ok(_) => open += 1,
                    Err(_) => {
                        refused += 1;
                        queens.pop();
                    }
                }
            }
        }
    }
    assert!(
        open.min(dead).min(refused) > 1000,
        "{open} {dead} {refused}"
    );
}

#[test]
fn a_finished_board_completes_to_itself_and_takes_no_more() {
    for size in BoardSize::all() {
        for solution in size.solutions() {
            let queens: Vec<_> = solution.columns().enumerate().rev().collect();
            assert!(size.completions(queens.repeat(3)).unwrap().eq([solution]));
            for extra in squares(size).filter(|square| !queens.contains(square)) {
                check(size, &[&queens[..], &[extra]].concat()).unwrap_err();
            }
        }
    }
}

#[test]
fn a_repeated_queen_leaves_room_to_check_the_others() {
    let queens = [&[(0, 0); 9][..], &[(1, 2), (1, 4)]].concat();
    let (earlier, later) = ((1, 2), (1, 4));
    let attack = PlacementError::Attack { earlier, later };
    assert_eq!(check(board_size!(8), &queens), Err(attack));
}

#[test]
fn a_coordinate_is_checked_before_it_is_narrowed() {
    for size in BoardSize::all() {
        for far in [
            size.get(),
            16,
            256,
            0x1_0000,
            usize::MAX / 2 + 1,
            usize::MAX,
        ] {
            for square in [(far, 0), (0, far), (far, far)] {
                let error = Err(PlacementError::OffBoard { square });
                assert_eq!(check(size, &[square]), error);
                assert_eq!(check(size, &[(0, 0), square]), error);
            }
        }
    }
}

#[test]
fn the_first_bad_square_ends_the_reading() {
    let mut queens = [(0, 0), (1, 2), (2, 2), (9, 9)].into_iter();
    let error = board_size!(8).completions(&mut queens).unwrap_err();
    assert_eq!(
        error,
        PlacementError::Attack {
            earlier: (0, 0),
            later: (2, 2)
        }
    );
    assert_eq!(queens.next(), Some((9, 9)));
}

#[test]
fn the_iterator_outlives_the_queens_and_stays_empty() {
    let mut completions = {
        let queens = Vec::from([(0, 0)]);
        board_size!(8).completions(queens.iter().copied()).unwrap()
    };
    for left in (0..=4).rev() {
        assert_eq!(completions.clone().count(), left);
        let (low, high) = completions.size_hint();
        assert!(low <= left && left <= high.unwrap());
        assert_eq!(completions.next().is_some(), left > 0);
    }
    assert_eq!(completions.next(), None);
}

#[test]
fn the_iterator_is_small() {
    assert!(size_of::<nqueens_table::Completions>() <= 48);
}

#[test]
fn the_iterator_counts_down_the_boards_left_to_try() {
    let mut completions = board_size!(8).completions([(0, 0)]).unwrap();
    assert_eq!(completions.size_hint(), (0, Some(92)));
    assert_eq!(completions.nth(3).map(Solution::index), Some(3));
    assert_eq!(completions.size_hint(), (0, Some(88)));
    assert_eq!(completions.next(), None);
    assert_eq!(completions.size_hint(), (0, Some(0)));
}

#[test]
fn the_iterator_prints_its_size_and_its_queens() {
    let completions = board_size!(9).completions([(8, 1), (2, 0), (0, 4)]);
    assert_eq!(
        format!("{:?}", completions.unwrap()),
        "Completions { size: 9, queens: [(0, 4), (2, 0), (8, 1)], .. }"
    );
}
