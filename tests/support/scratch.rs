//! Throwaway crates, for the tests that are about building.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::edit::replace_once;
use super::report::Report;

pub const LIBRARY: &str = env!("CARGO_MANIFEST_DIR");

/// A folder under `target/tmp`. It is left in place, to look at after a failure.
pub struct Scratch {
    pub root: PathBuf,
}

impl Scratch {
    pub fn empty(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        if root.exists() {
            fs::remove_dir_all(&root).unwrap();
        }
        fs::create_dir_all(&root).unwrap();
        Self { root }
    }

    /// A crate, with no source yet, that depends on the library in `library`.
    pub fn dependent(name: &str, library: &str) -> Self {
        let scratch = Self::empty(name);
        let manifest = format!(
            "package = {{ name = 'dependent', edition = '2021' }}\n\
             dependencies.nqueens-table.path = {}\n\
             [workspace]\n",
            toml_string(library)
        );
        scratch.write("Cargo.toml", &manifest);
        scratch
    }

    /// A copy of the library, in a workspace of its own.
    pub fn library(name: &str) -> Self {
        let scratch = Self::empty(name);
        scratch.copy_library(".");
        let manifest = scratch.read("Cargo.toml") + "[workspace]\n";
        scratch.write("Cargo.toml", &manifest);
        scratch
    }

    /// Copies the library's Rust files into `folder`. Its manifest has no
    /// dev-dependencies, which Cargo would look up in the registry.
    pub fn copy_library(&self, folder: &str) {
        for file in ["build.rs", "src"] {
            copy(
                &Path::new(LIBRARY).join(file),
                &self.root.join(folder).join(file),
            );
        }
        let manifest = "package = { name = 'nqueens-table', edition = '2021' }\n";
        self.write(&format!("{folder}/Cargo.toml"), manifest);
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    /// Replaces `old`, which must occur exactly once in `file`.
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        self.write(file, &replace_once(&self.read(file), old, new));
    }

    /// Runs a subcommand of Cargo, whatever the user has configured for their
    /// own builds.
    pub fn cargo(&self, subcommand: &str, args: &[&str]) -> Report {
        let output = Command::new(env!("CARGO"))
            .args([subcommand, "--offline", "--message-format=json"])
            .args(args)
            .current_dir(&self.root)
            // In a shared folder, one scratch crate would reuse another's artifacts.
            .env("CARGO_TARGET_DIR", self.root.join("target"))
            .env("CARGO_BUILD_BUILD_DIR", self.root.join("target"))
            // The user's flags could add warnings, or hide them.
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .output();
        Report::new(output.unwrap())
    }
}

/// Asserts that `cargo check` fails on a copy of the library in which `right` reads
/// `wrong`, and that its first error has `message`.
pub fn assert_caught(name: &str, file: &str, (right, wrong): (&str, &str), message: &str) {
    let copy = Scratch::library(name);
    copy.replace(file, right, wrong);

    let errors = copy.cargo("check", &["--lib"]).errors();
    assert!(errors[0].contains(message), "{}", errors.concat());
}

/// Quotes `text` for a manifest. Rust's `{:?}` writes escapes that TOML lacks.
pub fn toml_string(text: &str) -> String {
    let escape = |character: char| {
        if character.is_control() || matches!(character, '"' | '\\') {
            format!("\\u{:04X}", u32::from(character))
        } else {
            character.into()
        }
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The compiler that Cargo runs.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap() {
            let name = entry.unwrap().file_name();
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}
