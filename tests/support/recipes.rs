//! The two recipes, as a user copies them out of the library's docs.

use super::edit::replace_once;

const SOLUTION_DOCS: &str = include_str!("../../src/queries/solution.rs");

/// The recipe under `BoardSize::solution`.
pub fn boards() -> String {
    recipe_in(SOLUTION_DOCS)
}

/// The expression that the prose of that recipe gives to check `queens`.
pub fn check_of_the_queens() -> &'static str {
    let mut pieces = SOLUTION_DOCS.split('`');
    pieces.find(|piece| piece.ends_with(".err()")).unwrap()
}

/// The recipe under `Solution::canonical`.
pub fn distinct() -> String {
    recipe_in(include_str!("../../src/queries/canonical.rs"))
}

/// That recipe, less the line that its comment says to leave out beside the other.
pub fn distinct_beside_the_boards() -> String {
    let recipe = distinct();
    let mut lines = recipe.lines();
    let comment = lines.find(|line| line.starts_with("// Leave the next line out"));
    assert!(comment.is_some(), "{recipe}");
    replace_once(&recipe, lines.next().unwrap(), "")
}

/// A recipe with its 8 changed to `n`.
pub fn with_size(recipe: &str, n: usize) -> String {
    replace_once(recipe, "board_size!(8)", &format!("board_size!({n})"))
}

/// The first example under the heading "Recipe", without its hidden lines.
fn recipe_in(source: &str) -> String {
    let (_, section) = source.split_once("/// # Recipe").unwrap();
    let example = section.split("/// ```").nth(1).unwrap();
    example
        .lines()
        .filter_map(|line| line.trim().strip_prefix("/// "))
        .filter(|line| !line.starts_with("# "))
        .flat_map(|line| [line, "\n"])
        .collect()
}
