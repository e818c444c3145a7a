//! Throwaway crates, for the tests that are about building.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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
             dependencies.nqueens-table.path = {library:?}\n\
             [workspace]\n"
        );
        scratch.write("Cargo.toml", &manifest);
        scratch
    }

    /// Copies the library into `folder`, without its dev-dependencies, which
    /// Cargo would look up in the registry.
    pub fn copy_library(&self, folder: &str) {
        for file in ["build.rs", "README.md", "src"] {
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

    /// Runs Cargo. Either way, the result is what it printed to stderr.
    pub fn cargo(&self, args: &[&str]) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .args(args)
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"))
            .env("CARGO_TERM_COLOR", "never")
            .env("CARGO_NET_OFFLINE", "true")
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        if output.status.success() {
            Ok(stderr)
        } else {
            Err(stderr)
        }
    }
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
