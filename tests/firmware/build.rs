//! Copies the two recipes out of the library's docs, so that the firmware runs and
//! measures what a user would paste.

use std::path::PathBuf;
use std::{env, fs};

#[path = "../support/recipes.rs"]
mod recipes;

fn main() {
    // The docs are compiled into this script, so a change to them reruns it too.
    println!("cargo::rerun-if-changed=build.rs");
    let boards = recipes::boards();

    // `include!` cannot bring in a crate's attribute, so the program has its own.
    let (attribute, boards) = boards.split_once('\n').unwrap();
    assert!(
        attribute.contains("feature") && include_str!("src/bin/recipes.rs").contains(attribute),
        "the recipe must start with the attribute that lets src/bin/recipes.rs use `asm!`"
    );
    assert!(
        include_str!("src/bin/probes.rs").contains(recipes::check_of_the_queens()),
        "a probe must measure the check of the queens as the docs print it"
    );

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out_dir.join("boards.rs"), boards).unwrap();
    let distinct = recipes::distinct_beside_the_boards();
    fs::write(out_dir.join("distinct.rs"), distinct).unwrap();
}
