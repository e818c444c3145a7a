//! Copies the two recipes out of the library's docs, so that the firmware runs and
//! measures what a user would paste.

use std::path::PathBuf;
use std::{env, fs};

#[path = "../support/edit.rs"]
mod edit;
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
    for program in [
        include_str!("src/bin/probes.rs"),
        include_str!("src/bin/cycles.rs"),
    ] {
        assert!(
            program.contains(recipes::check_of_the_queens()),
            "probes.rs and cycles.rs must measure the check of the queens as the docs print it"
        );
    }

    // The hint's baseline and the scan's control let the optimiser inline `column`.
    let out_of_line = "#[cfg_attr(target_arch = \"avr\", inline(never))]\n";
    let inlined = edit::replace_once(boards, out_of_line, "");

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let write = |file: &str, text: &str| fs::write(out_dir.join(file), text).unwrap();
    write("boards.rs", boards);
    write("boards_9.rs", &recipes::with_size(boards, 9));
    write("inlined_boards.rs", &inlined);
    write("inlined_boards_9.rs", &recipes::with_size(&inlined, 9));
    write("distinct.rs", &recipes::distinct_beside_the_boards());
}
