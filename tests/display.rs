//! The text of every `Display`.
//!
//! CI also runs this file with `-Zfmt-debug=none`, which firmware uses to save flash.
//! `Debug` prints nothing there, so no `Display` may lean on it, and no test here may read it.

use std::error::Error;

use nqueens_table::{board_size, count, BoardSize};

#[test]
fn a_size_prints_as_its_number() {
    let size = BoardSize::MAX;
    assert_eq!(format!("{size} {size:>3}"), "9   9");
}

#[test]
fn a_size_error_gives_the_valid_range() {
    let error: &(dyn Error + Send + Sync) = &count(0).unwrap_err();
    assert_eq!(error.to_string(), "board size must be in 1..=9");
}

#[test]
fn a_solution_prints_as_a_board() {
    for solution in BoardSize::all().flat_map(BoardSize::solutions) {
        let n = solution.size().get();
        let rows: Vec<_> = solution
            .columns()
            .map(|column| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column))
            .collect();
        assert_eq!(solution.to_string(), rows.join("\n"));
    }
}

#[test]
fn a_placement_error_names_its_squares() {
    let message = |second| {
        let refused = board_size!(4).completions([(0, 1), second]);
        Box::<dyn Error>::from(refused.unwrap_err()).to_string()
    };
    assert_eq!(message((9, 1)), "the square (9, 1) is off the board");
    assert_eq!(message((2, 4)), "the square (2, 4) is off the board");
    assert_eq!(
        message((2, 3)),
        "the queen on (2, 3) is attacked from (0, 1)"
    );
}
