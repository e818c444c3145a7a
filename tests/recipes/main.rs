//! The docs' recipes, pasted into a user's program with their size changed.

mod checks;
#[path = "../support/mod.rs"]
mod support;

use support::recipes::{self, with_size};
use support::report::Report;
use support::scratch::{Scratch, LIBRARY};

const CHECK_BOARDS: &str =
    "checks::column(SIZE, column); checks::first_board_with(SIZE, first_board_with);";
const CHECK_DISTINCT: &str = "checks::distinct_number(SIZE, distinct_number);";

/// Runs `checks` in a file that has the `pasted` text, and a `SIZE` of its own.
fn run(dependent: &Scratch, n: usize, pasted: &str, checks: &str) -> Report {
    let program = format!(
        "{pasted}
        mod checks;
        const SIZE: nqueens_table::BoardSize = nqueens_table::board_size!({n});
        fn main() {{ {checks} }}"
    );
    // Each size gets its own name, so that Cargo cannot take it for the program just built.
    let name = format!("size_{n}");
    dependent.write(&format!("src/bin/{name}/main.rs"), &program);
    let checks_file = format!("src/bin/{name}/checks.rs");
    dependent.write(&checks_file, include_str!("checks.rs"));
    dependent.cargo("run", &["--bin", &name])
}

#[test]
fn the_boards_follow_their_one_size() {
    let dependent = Scratch::dependent("recipe-boards", LIBRARY);
    for n in 1..=9 {
        let pasted = with_size(&recipes::boards(), n);
        run(&dependent, n, &pasted, CHECK_BOARDS).assert_clean();
    }
}

#[test]
fn the_distinct_numbers_follow_their_one_size() {
    let dependent = Scratch::dependent("recipe-distinct", LIBRARY);
    for n in 1..=9 {
        let pasted = with_size(&recipes::distinct(), n);
        run(&dependent, n, &pasted, CHECK_DISTINCT).assert_clean();
    }
}

#[test]
fn one_size_serves_both_in_one_file() {
    let dependent = Scratch::dependent("recipe-both", LIBRARY);
    let checks = [CHECK_BOARDS, CHECK_DISTINCT].concat();
    for n in 1..=9 {
        let pasted = with_size(&recipes::boards(), n) + &recipes::distinct_beside_the_boards();
        run(&dependent, n, &pasted, &checks).assert_clean();
    }
}

#[test]
fn both_recipes_give_their_size_the_same_name() {
    const DEFINED_TWICE: &str = "E0428";
    let dependent = Scratch::dependent("recipe-same-name", LIBRARY);
    let pasted = recipes::boards() + &recipes::distinct();
    let errors = run(&dependent, 8, &pasted, CHECK_DISTINCT).errors();
    assert!(errors[0].contains(DEFINED_TWICE), "{}", errors.concat());
}
