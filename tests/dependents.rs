//! The library, as other crates see it.

mod support;

use support::scratch::{toml_string, Scratch, LIBRARY};

#[test]
fn every_item_builds_without_a_warning_in_every_edition() {
    let dependent = Scratch::empty("editions");
    dependent.write("src/lib.rs", include_str!("dependent/src/lib.rs"));
    for edition in ["2018", "2021", "2024"] {
        let manifest = include_str!("dependent/Cargo.toml")
            .replace("2018", edition)
            .replace(r#""../..""#, &toml_string(LIBRARY));
        dependent.write("Cargo.toml", &manifest);
        let report = dependent.cargo("build", &[]);
        report.assert_clean();
        assert!(report.compiled().contains(&"dependent".into()), "{edition}");
    }
}

/// The source filters of Nix and Bazel hand over only these files.
#[test]
fn the_rust_files_and_the_manifest_are_enough() {
    let dependent = Scratch::dependent("filtered", "library");
    dependent.copy_library("library");
    dependent.write("library/Cargo.toml", include_str!("../Cargo.toml"));
    dependent.write("library/tests/bench/ratios.rs", "");
    // A member of the workspace would need its dev-dependencies.
    let manifest = dependent.read("Cargo.toml") + "exclude = ['library']\n";
    dependent.write("Cargo.toml", &manifest);
    dependent.write("src/lib.rs", "pub use nqueens_table::count;");
    dependent.cargo("build", &[]).assert_clean();
}

#[test]
fn a_second_build_does_nothing_even_in_a_workspace() {
    let workspace = Scratch::empty("workspace");
    workspace.copy_library("crates/queens");
    workspace.write(
        "Cargo.toml",
        "workspace = { members = ['crates/queens'], resolver = '2' }",
    );
    let compiled = || {
        let report = workspace.cargo("build", &["--lib"]);
        report.assert_clean();
        report.compiled()
    };
    assert!(compiled().contains(&"nqueens_table".into()));

    workspace.write("crates/queens/unrelated.txt", "");
    assert_eq!(compiled(), [""; 0]);
}

#[test]
#[ignore = "a minute of const evaluation; CI runs it"]
fn a_const_search_meets_the_long_running_lint_from_14() {
    let dependent = Scratch::dependent("long-running", LIBRARY);
    let check = |n: usize| {
        let source = format!("const _: u32 = nqueens_table::count_by_search({n}).unwrap();");
        dependent.write("src/lib.rs", &source);
        dependent.cargo("check", &[])
    };
    check(13).assert_clean();
    assert!(check(14).errors()[0].contains("long_running_const_eval"));
}

#[test]
#[ignore = "slow const evaluation; CI runs it"]
fn a_slow_static_that_allows_the_lint_works_from_another_crate() {
    const ALLOW: &str = "#[allow(long_running_const_eval)]";
    const TABLE: &str = "
        const fn slow() -> [u32; 2] {
            let mut i = 0;
            while i < 2_100_000 { i += 1 }
            [i, 7]
        }
        #[allow(long_running_const_eval)]
        static TABLE: [u32; 2] = slow();
        #[inline]
        pub const fn lookup(n: usize) -> Option<u32> {
            if n < 2 { Some(TABLE[n]) } else { None }
        }";
    const CALLER: &str = "
        const _: () = assert!(matches!(dependent::lookup(1), Some(7)));
        fn main() {
            assert_eq!(dependent::lookup(std::hint::black_box(1)), Some(7));
        }";
    // A package's library and its program are two crates. `inline` and `--release`
    // make the second one compile the lookup itself.
    let package = Scratch::dependent("allow-long-running", LIBRARY);
    package.write("src/lib.rs", TABLE);
    package.write("src/main.rs", CALLER);
    package.cargo("run", &["--release"]).assert_clean();

    package.replace("src/lib.rs", ALLOW, "");
    let errors = package.cargo("run", &["--release"]).errors();
    assert!(errors[0].contains("long_running_const_eval"), "{errors:?}");
}
