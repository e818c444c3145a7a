//! The command, run as a process.

mod support;

use std::ffi::OsStr;
use std::process::{Command, Output};

use nqueens_table::BoardSize;
use support::published;

fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_nqueens-table"))
}

fn stdout(args: &[&str]) -> String {
    let output = command().args(args).output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Asserts a failure with `status`, and one plain line that has all the `parts`.
fn assert_fails(output: &Output, status: i32, parts: &[&str]) {
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    let line = std::str::from_utf8(&output.stderr)
        .unwrap()
        .strip_suffix('\n')
        .unwrap();
    assert!(!line.contains(char::is_control), "{line:?}");
    assert!(
        parts.iter().all(|part| line.contains(part)),
        "{line:?} lacks one of {parts:?}"
    );
}

fn assert_refused(args: &[impl AsRef<OsStr>], parts: &[&str]) {
    assert_fails(&command().args(args).output().unwrap(), 2, parts);
}

#[test]
fn no_argument_prints_the_table() {
    let table = "\
n  count  up to symmetry
1      1               1
2      0               0
3      0               0
4      2               1
5     10               2
6      4               1
7     40               6
8     92              12
9    352              46
";
    assert_eq!(stdout(&[]), table);
    assert_eq!(stdout(&["--format", "text"]), table);
}

#[test]
fn a_size_prints_its_bare_count() {
    for n in 1..=9 {
        assert_eq!(
            stdout(&[&n.to_string()]),
            format!("{}\n", published::count(n))
        );
    }
    for eight in ["08", "+8", " 8", "\t8\r\n", " +008 "] {
        assert_eq!(stdout(&[eight]), "92\n");
    }
}

#[test]
fn json_has_an_object_for_each_size() {
    let mut objects = Vec::new();
    for (n, classes) in (1..).zip(published::COUNTS_UP_TO_SYMMETRY) {
        let count = published::count(n);
        let object =
            format!(r#"{{"n": {n}, "count": {count}, "count_up_to_symmetry": {classes}}}"#);
        assert_eq!(
            stdout(&[&n.to_string(), "--format=json"]),
            format!("{object}\n")
        );
        objects.push(object);
    }
    assert_eq!(
        stdout(&["--format", "json"]),
        format!("[{}]\n", objects.join(", "))
    );
}

#[test]
fn the_last_format_wins() {
    assert_eq!(stdout(&["--format=json", "8", "--format", "text"]), "92\n");
}

#[test]
fn solutions_are_drawn_and_numbered() {
    assert_eq!(
        stdout(&["4", "--solutions"]),
        "Solution 0\n.Q..\n...Q\nQ...\n..Q.\n\nSolution 1\n..Q.\nQ...\n...Q\n.Q..\n"
    );
    for size in BoardSize::all() {
        let text = stdout(&["--solutions", &size.to_string()]);
        assert_eq!(text.matches('Q').count(), size.get() * size.count());
        assert_eq!(
            text == format!("There are no solutions for n = {size}.\n"),
            matches!(size.get(), 2 | 3)
        );
    }
}

#[test]
fn solutions_in_json_are_arrays_of_columns() {
    for size in BoardSize::all() {
        let boards: Vec<Vec<_>> = size.solutions().map(|s| s.columns().collect()).collect();
        let json = stdout(&[&size.to_string(), "--solutions", "--format=json"]);
        assert_eq!(json, format!("{boards:?}\n"));
    }
}

/// `tests/firmware/run` compiles the header and runs it.
#[test]
fn the_c_header_has_every_count() {
    let header = stdout(&["--format=c"]);
    for n in 1..=9 {
        let count = published::count(n);
        assert!(header.contains(&format!("\n#define NQUEENS_COUNT_{n} {count}\n")));
        assert!(header.contains(&format!(" NQUEENS_COUNT_{n},\n")));
    }
    assert!(header.contains("its own 18 bytes"));
}

#[test]
fn help_and_version() {
    for args in [
        &["--help"][..],
        &["-h"],
        &["8", "--help"],
        &["--solutions", "--help"],
    ] {
        assert!(stdout(args).contains("Usage: nqueens-table [N]"));
    }
    let version = concat!("nqueens-table ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!([stdout(&["--version"]), stdout(&["-V"])], [version; 2]);
}

#[test]
fn a_bad_size_is_echoed_with_the_range() {
    let numbers = [
        "0",
        "10",
        "-1",
        "-8",
        "264",
        "65544",
        "4294967304",
        "18446744073709551624",
    ];
    let others = [
        "", " ", "eight", "8.0", "0x8", "8 8", "++8", "８", "8\n9", "\x1b[2J",
    ];
    for size in numbers.into_iter().chain(others) {
        assert_refused(&[size], &[&format!("invalid board size {size:?}"), "1..=9"]);
    }
}

#[test]
fn other_mistakes_say_what_was_given_and_what_is_valid() {
    let formats = "text, json or c";
    assert_refused(&["--count"], &[r#"option "--count""#, "1..=9", "--help"]);
    assert_refused(&["8", "-x\n"], &[r#"option "-x\n""#, "--help"]);
    assert_refused(&["8", "9"], &[r#""9""#, "one size", "1..=9"]);
    assert_refused(&["--format"], &["needs a value", formats]);
    assert_refused(&["--format="], &[r#"format """#, formats]);
    assert_refused(&["--format", "x\rml"], &[r#"format "x\rml""#, formats]);
    assert_refused(&["--format=c", "8"], &["--format c", "size 8"]);
    assert_refused(
        &["--format=c", "--solutions"],
        &["--solutions", "needs a board size"],
    );
    assert_refused(&["--solutions"], &["needs a board size", "1..=9"]);
}

#[cfg(unix)]
#[test]
fn bytes_that_are_not_utf_8_are_escaped() {
    use std::os::unix::ffi::OsStrExt;

    assert_refused(&[OsStr::from_bytes(b"8\xFF")], &[r#""8\xFF""#, "1..=9"]);
    assert_refused(&[OsStr::from_bytes(b"--\xFF")], &[r#""--\xFF""#]);
    assert_refused(&[OsStr::from_bytes(b"--format=c\xFF")], &["unknown format"]);
}

#[test]
#[allow(clippy::incompatible_msrv, reason = "the tests need Rust 1.88")]
fn a_closed_pipe_ends_it_quietly() {
    for args in [&["8"][..], &["9", "--solutions"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command().args(args).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn another_write_error_is_reported() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for args in [&["8"][..], &["9", "--solutions"], &["--format=c"]] {
        let output = command().args(args).stdout(full()).output().unwrap();
        assert_fails(&output, 1, &["cannot write the output", "os error 28"]);
    }
    let read_only = std::fs::File::open("/dev/null").unwrap();
    let output = command().stdout(read_only).output().unwrap();
    assert_fails(&output, 1, &["cannot write the output"]);

    // With nowhere to report to, the status still tells.
    for (arg, status) in [("8", 1), ("10", 2)] {
        let exit = command().arg(arg).stdout(full()).stderr(full()).status();
        assert_eq!(exit.unwrap().code(), Some(status));
    }
}

#[test]
fn the_c_header_has_every_count_up_to_symmetry() {
    let header = stdout(&["--format=c"]);
    for (n, classes) in (1..).zip(published::COUNTS_UP_TO_SYMMETRY) {
        let line = format!("\n#define NQUEENS_COUNT_UP_TO_SYMMETRY_{n} {classes}\n");
        assert!(header.contains(&line), "{line}");
    }
}

#[test]
fn solutions_in_c_are_an_array_in_index_order() {
    for size in BoardSize::all() {
        let count = published::count(size.get());
        let header = stdout(&[&size.to_string(), "--solutions", "--format=c"]);
        assert!(header.contains(&format!("\n#ifndef NQUEENS_SOLUTIONS_{size}_H\n")));
        assert!(header.contains(&format!("\n#define NQUEENS_COUNT_{size} {count}\n")));

        let array = format!("static const uint8_t nqueens_solutions_{size}[{count}][{size}]");
        assert_eq!(header.contains(&array), count > 0, "{header}");
        let rows = header.lines().filter(|line| line.starts_with("    {"));
        let expected = size.solutions().map(|board| format!("    {board:?},"));
        assert!(rows.eq(expected.map(|row| row.replace('[', "{").replace(']', "}"))));
    }
}

#[test]
fn two_dashes_end_the_options() {
    assert_eq!(stdout(&["--", "8"]), "92\n");
    assert_eq!(stdout(&["8", "--"]), "92\n");
    assert_eq!(stdout(&["--"]), stdout(&[]));
    assert_eq!(
        stdout(&["--solutions", "--", "4"]),
        stdout(&["4", "--solutions"])
    );
    assert_eq!(stdout(&["--help", "--"]), stdout(&["--help"]));
    assert_eq!(stdout(&["--help", "--", "8"]), stdout(&["--help"]));
    for option in ["--help", "--solutions", "--format=c", "--"] {
        assert_refused(&["--", option], &[&format!("board size {option:?}")]);
        assert_refused(
            &["--", "8", option],
            &[&format!("extra argument {option:?}")],
        );
    }
}

#[test]
fn a_long_argument_is_cut_short() {
    let sixty = "x".repeat(60);
    assert_refused(&[&sixty], &[&format!("\"{sixty}\":")]);
    assert_refused(&[format!("{sixty}x")], &[&format!("\"{sixty}...\":")]);

    let escapes = format!("x{}", "\x1b".repeat(60));
    assert_refused(
        &[&escapes],
        &[&format!("{:?}:", escapes[..10].to_owned() + "...")],
    );

    // Windows allows a command line of 32,767 characters.
    for long in ["x", "\x1b", "８", "\"\\"].map(|unit| unit.repeat(5_000)) {
        let (option, format) = (format!("--{long}"), format!("--format={long}"));
        for args in [&[&*long][..], &["8", &long], &[&option], &[&format]] {
            let output = command().args(args).output().unwrap();
            assert_fails(&output, 2, &["...\"", "expected"]);
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(message.chars().count() < 180, "{message}");
        }
    }
}
