//! What the compiler refuses, at which stage, and with which words.

mod support;

use std::fs;
use std::process::Command;

use support::scratch::{Scratch, LIBRARY};

/// The snapshots have the wording of Rust 1.95 and later. On any compiler,
/// `every_refusal_gives_the_valid_range` covers the same cases.
fn snapshots_apply() -> bool {
    let output = Command::new("rustc").arg("--version").output().unwrap();
    let version = String::from_utf8(output.stdout).unwrap();
    version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 95
}

#[test]
fn refused_by_a_check() {
    // No passing case here: one would make trybuild build instead of check.
    if snapshots_apply() {
        trybuild::TestCases::new().compile_fail("tests/ui/check/*.rs");
    }
}

#[test]
#[ignore = "rustc reserves 8 GB for the table before it refuses; CI runs it"]
fn a_huge_table_is_refused_by_a_check() {
    if snapshots_apply() {
        trybuild::TestCases::new().compile_fail("tests/ui/huge/*.rs");
    }
}

#[test]
fn accepted_or_refused_by_a_build() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/pass/*.rs");
    if snapshots_apply() {
        cases.compile_fail("tests/ui/build/*.rs");
    }
}

#[test]
fn every_refusal_gives_the_valid_range() {
    let dependent = Scratch::dependent("refusals", LIBRARY);
    for (folder, profile, code) in [
        ("check", "check", "error[E0080]"),
        ("mistyped", "check", "error[E0277]"),
        ("build", "dev", "error[E0080]"),
    ] {
        for entry in fs::read_dir(format!("{LIBRARY}/tests/ui/{folder}")).unwrap() {
            let case = entry.unwrap().path();
            if case.extension().unwrap() != "rs" {
                continue;
            }
            let source = fs::read_to_string(&case).unwrap();
            let range = if source.contains("CountTable") {
                "table size MAX must be in 1..=12"
            } else {
                "board size must be in 1..=9"
            };
            dependent.write("src/main.rs", &source);

            // Lints are capped, as in a dependency: no refusal may rest on one.
            let stderr = dependent
                .cargo(&["rustc", "--profile", profile, "--", "--cap-lints=allow"])
                .expect_err(&source);
            assert_eq!(stderr.matches("error[").count(), 1, "{stderr}");
            assert!(stderr.contains(code) && stderr.contains(range), "{stderr}");
        }
    }
}
