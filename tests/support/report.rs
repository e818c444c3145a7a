//! What a run of Cargo did, read from its JSON messages.
//!
//! Those messages are Cargo's stable interface. Its progress lines and the
//! folders inside `target` change with its version and the user's settings.

use std::process::Output;

#[must_use]
pub struct Report {
    succeeded: bool,
    /// One JSON object on each line.
    messages: String,
    stderr: String,
}

impl Report {
    pub fn new(output: Output) -> Self {
        Self {
            succeeded: output.status.success(),
            messages: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    /// Asserts that the build succeeded without a warning.
    #[track_caller]
    pub fn assert_clean(&self) {
        let diagnostics = [self.diagnostics("error"), self.diagnostics("warning")].concat();
        assert!(
            self.succeeded && diagnostics.is_empty(),
            "{}{}",
            diagnostics.concat(),
            self.stderr
        );
    }

    /// Asserts that the compiler refused, and returns its errors in order.
    #[track_caller]
    pub fn errors(&self) -> Vec<String> {
        let errors = self.diagnostics("error");
        assert!(
            !self.succeeded && !errors.is_empty(),
            "expected a compile error\n{}",
            self.stderr
        );
        errors
    }

    /// The names of the targets that were compiled, and not found fresh.
    pub fn compiled(&self) -> Vec<String> {
        self.messages("compiler-artifact")
            .filter(|message| !message.contains(r#""fresh":true"#))
            .map(|message| string_after(message, r#""name":"#))
            .collect()
    }

    /// The path of the first file that compiling `target` produced.
    pub fn artifact(&self, target: &str) -> String {
        let mut artifacts = self.messages("compiler-artifact");
        let message = artifacts.find(|message| string_after(message, r#""name":"#) == target);
        string_after(message.unwrap(), r#""filenames":["#)
    }

    /// The `OUT_DIR` of the only build script.
    pub fn out_dir(&self) -> String {
        let message = self.messages("build-script-executed").next().unwrap();
        string_after(message, r#""out_dir":"#)
    }

    fn diagnostics(&self, level: &str) -> Vec<String> {
        self.messages("compiler-message")
            .filter(|message| message.contains(&format!(r#""level":"{level}""#)))
            .map(|message| string_after(message, r#""rendered":"#))
            .collect()
    }

    fn messages(&self, reason: &str) -> impl Iterator<Item = &str> {
        let field = format!(r#""reason":"{reason}""#);
        let lines = self.messages.lines();
        lines.filter(move |message| message.contains(&field))
    }
}

/// Decodes the first JSON string that follows `key`. No parser is needed to
/// find it, because a key's quotes would be escaped inside a string.
fn string_after(json: &str, key: &str) -> String {
    let (_, rest) = json.split_once(&format!("{key}\"")).expect(json);
    let mut characters = rest.chars();
    let mut text = String::new();
    loop {
        text.push(match characters.next().unwrap() {
            '"' => return text,
            '\\' => match characters.next().unwrap() {
                'b' => '\x08',
                'f' => '\x0C',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => {
                    let hex: String = characters.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&hex, 16).unwrap()).unwrap()
                }
                itself => itself,
            },
            plain => plain,
        });
    }
}
