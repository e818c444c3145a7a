//! The docs' recipes, pasted into a user's program with their size changed.

mod checks;
#[path = "../support/mod.rs"]
mod support;

use support::report::Report;
use support::scratch::{Scratch, LIBRARY};
use support::{published, recipes};

const CHECK_BOARDS: &str =
    "checks::column(SIZE, column); checks::first_board_with(SIZE, first_board_with);";
const CHECK_DISTINCT: &str = "checks::distinct_number(SIZE, distinct_number);";

fn with_size(recipe: &str, n: usize) -> String {
    assert_eq!(recipe.matches("board_size!(8)").count(), 1, "{recipe}");
    recipe.replace("board_size!(8)", &format!("board_size!({n})"))
}

/// The second recipe, with the length that the compiler asks for too.
fn distinct_with_size(n: usize) -> String {
    let array = format!("[u8; {}]", published::count(n));
    with_size(&recipes::distinct(), n).replace("[u8; 92]", &array)
}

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
fn the_distinct_numbers_work_alone_in_every_size() {
    let dependent = Scratch::dependent("recipe-distinct", LIBRARY);
    for n in 1..=9 {
        run(&dependent, n, &distinct_with_size(n), CHECK_DISTINCT).assert_clean();
    }
}

#[test]
fn the_distinct_numbers_refuse_a_wrong_length() {
    let dependent = Scratch::dependent("recipe-length", LIBRARY);
    for n in [6, 9] {
        let pasted = with_size(&recipes::distinct(), n);
        let errors = run(&dependent, n, &pasted, CHECK_DISTINCT).errors();
        assert!(errors[0].contains("E0308"), "{}", errors.concat());
    }
}

#[test]
fn both_paste_into_one_file_in_every_size() {
    let dependent = Scratch::dependent("recipe-both", LIBRARY);
    let checks = [CHECK_BOARDS, CHECK_DISTINCT].concat();
    for n in 1..=9 {
        let pasted = with_size(&recipes::boards(), n) + &distinct_with_size(n);
        run(&dependent, n, &pasted, &checks).assert_clean();
    }
}
