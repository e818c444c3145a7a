//! Copies the two recipes out of the library's docs, so that the firmware runs and
//! measures what a user would paste.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    let boards = recipe("../../src/queries/solution.rs");
    let distinct = recipe("../../src/queries/canonical.rs");

    // `include!` cannot bring in a crate's attribute, so the program has its own.
    let (attribute, boards) = boards.split_once('\n').unwrap();
    assert!(
        attribute.contains("feature") && include_str!("src/bin/recipes.rs").contains(attribute),
        "the recipe must start with the attribute that lets src/bin/recipes.rs use `asm!`"
    );

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out_dir.join("boards.rs"), boards).unwrap();
    fs::write(out_dir.join("distinct.rs"), distinct).unwrap();
}

/// The first example under the heading "Recipe" in `file`, without its hidden lines.
fn recipe(file: &str) -> String {
    println!("cargo::rerun-if-changed={file}");
    let source = fs::read_to_string(file).unwrap();
    let (_, section) = source.split_once("/// # Recipe").expect(file);
    let example = section.split("/// ```").nth(1).expect(file);
    example
        .lines()
        .filter_map(|line| line.trim().strip_prefix("/// "))
        .filter(|line| !line.starts_with("# "))
        .flat_map(|line| [line, "\n"])
        .collect()
}
