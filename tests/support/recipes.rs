//! The two recipes, as a user copies them out of the library's docs.

/// The recipe under `BoardSize::solution`.
pub fn boards() -> String {
    recipe_in(include_str!("../../src/queries/solution.rs"))
}

/// The recipe under `Solution::canonical`.
pub fn distinct() -> String {
    recipe_in(include_str!("../../src/queries/canonical.rs"))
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
