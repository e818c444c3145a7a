//! What the compiler refuses, at which stage, and with which words.

mod support;

use std::fs;
use std::io::{self, Write};

use support::scratch::{rustc, Scratch, LIBRARY};

/// The compilers on which CI compares the snapshots. Any other may word its
/// errors differently.
const SNAPSHOT_COMPILERS: [&str; 2] = [
    "rustc 1.95.0 ",
    "rustc 1.97.0-nightly (e50aa6fba 2026-05-19)",
];

/// Adds the snapshots in `folder` to `cases`, or says why it does not.
fn compare_snapshots(cases: &trybuild::TestCases, folder: &str) {
    let version = String::from_utf8(rustc().arg("--version").output().unwrap().stdout).unwrap();
    if SNAPSHOT_COMPILERS
        .iter()
        .any(|known| version.starts_with(known))
    {
        cases.compile_fail(format!("tests/ui/{folder}/*.rs"));
    } else {
        let note = format!(
            "skipped the snapshots in tests/ui/{folder}, which are not for {}; \
             the error codes and messages are still tested\n",
            version.trim()
        );
        // The test harness would hide an `eprintln!`.
        io::stderr().write_all(note.as_bytes()).unwrap();
    }
}

/// On any compiler, each case in `folder` gets one error, which has the valid
/// range and all the `parts`.
fn assert_refused(folder: &str, profile: &str, parts: &[&str]) {
    let dependent = Scratch::dependent(&format!("refusals-{folder}"), LIBRARY);
    let cases: Vec<_> = fs::read_dir(format!("{LIBRARY}/tests/ui/{folder}"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("rs".as_ref()))
        .collect();
    assert!(!cases.is_empty(), "no cases in tests/ui/{folder}");

    for case in cases {
        let source = fs::read_to_string(case).unwrap();
        let range = if source.contains("CountTable") {
            "table size MAX must be in 1..=12"
        } else {
            "board size must be in 1..=9"
        };
        dependent.write("src/main.rs", &source);

        // Lints are capped, as in a dependency: none of these refusals may rest on one.
        let args = ["--profile", profile, "--", "--cap-lints=allow"];
        let errors = dependent.cargo("rustc", &args).errors();
        assert_eq!(errors.len(), 1, "{}", errors.concat());
        for part in parts.iter().chain([&range]) {
            assert!(errors[0].contains(part), "no {part:?} in {}", errors[0]);
        }
    }
}

#[test]
fn refused_by_a_check() {
    assert_refused("check", "check", &["E0080"]);
    // No passing case here: one would make trybuild build instead of check.
    compare_snapshots(&trybuild::TestCases::new(), "check");
}

#[test]
fn another_type_is_refused_by_a_check() {
    assert_refused("mistyped", "check", &["E0277", "write `as usize`"]);
}

#[test]
fn a_literal_that_would_wrap_into_range_is_refused_by_a_lint() {
    let dependent = Scratch::dependent("refusals-literal", LIBRARY);
    let source = "fn main() { let _ = nqueens_table::board_size!(18446744073709551624); }";
    dependent.write("src/main.rs", source);
    let errors = dependent.cargo("check", &[]).errors();
    assert!(errors[0].contains("overflowing_literals"), "{}", errors[0]);
}

#[test]
#[ignore = "rustc reserves 8 GB for the table before it refuses; CI runs it"]
fn a_huge_table_is_refused_by_a_check() {
    assert_refused("huge", "check", &["E0080"]);
    compare_snapshots(&trybuild::TestCases::new(), "huge");
}

#[test]
fn accepted_or_refused_by_a_build() {
    assert_refused("build", "dev", &["E0080"]);
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/pass/*.rs");
    compare_snapshots(&cases, "build");
}
