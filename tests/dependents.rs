//! The library, as other crates see it.

mod support;

use support::scratch::{Scratch, LIBRARY};

#[test]
fn every_item_builds_without_a_warning_in_every_edition() {
    let dependent = Scratch::empty("editions");
    dependent.write("src/lib.rs", include_str!("dependent/src/lib.rs"));
    for edition in ["2018", "2021", "2024"] {
        let manifest = include_str!("dependent/Cargo.toml")
            .replace("2018", edition)
            .replace(r#""../..""#, &format!("{LIBRARY:?}"));
        dependent.write("Cargo.toml", &manifest);
        let stderr = dependent.cargo(&["build"]).unwrap();
        assert!(stderr.contains("Compiling dependent"), "{stderr}");
        assert!(!stderr.contains("warning"), "{stderr}");
    }
}

#[test]
#[ignore = "a minute of const evaluation; CI runs it"]
fn a_const_search_meets_the_long_running_lint_from_14() {
    let dependent = Scratch::dependent("long-running", LIBRARY);
    let check = |n: usize| {
        let source = format!("const _: u32 = nqueens_table::count_by_search({n}).unwrap();");
        dependent.write("src/lib.rs", &source);
        dependent.cargo(&["check"])
    };
    assert!(!check(13).unwrap().contains("warning"));
    // For 18 this also shows, without waiting for the count, that it is accepted.
    for n in [14, 18] {
        assert!(check(n).unwrap_err().contains("long_running_const_eval"));
    }
}
