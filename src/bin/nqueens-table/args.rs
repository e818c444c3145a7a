//! Reads the command line.

use std::ffi::{OsStr, OsString};

use nqueens_table::BoardSize;

pub const HELP: &str = "\
Counts the ways to place N queens on an N x N board with none attacking another.

Usage: nqueens-table [N] [--solutions] [--format text|json|c]

  N                A board size in 1..=9. Without it, the whole table.
  --solutions      Every board of size N, numbered from 0.
  --format FORMAT  text (the default), json, or c for a C header: all the
                   counts, or with N and --solutions the boards.
  -h, --help       This help.
  -V, --version    The version.
  --               Ends the options.

Exit status: 0 on success, 1 if the output cannot be written, 2 for bad arguments.
";

const VALID_SIZES: &str = "a whole number in 1..=9";
const VALID_FORMATS: &str = "text, json or c";

/// How many characters of a bad argument an error shows.
const MAX_ECHO: usize = 60;

#[derive(Clone, Copy)]
pub enum Request {
    Help,
    Version,
    Text(Query),
    Json(Query),
    CCounts,
    CSolutions(BoardSize),
}

#[derive(Clone, Copy)]
pub enum Query {
    Table,
    Count(BoardSize),
    Solutions(BoardSize),
}

enum Format {
    Text,
    Json,
    C,
}

/// Reads the arguments. An error is one line that says what was given and what is valid.
pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut about = None;
    let mut size = None;
    let mut format = Format::Text;
    let mut solutions = false;

    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "-h" | "--help" => about = Some(Request::Help),
            "-V" | "--version" => about = Some(Request::Version),
            "--solutions" => solutions = true,
            "--format" => match args.next() {
                Some(name) => format = parse_format(&name)?,
                None => return Err(format!("--format needs a value: {VALID_FORMATS}")),
            },
            "--" => break,
            text => match text.strip_prefix("--format=") {
                Some(name) => format = parse_format(name.as_ref())?,
                None if is_option(text) => {
                    return Err(format!(
                        "unknown option {}: expected a size in 1..=9, \
                         --solutions, --format, --help or --version",
                        echo(&arg)
                    ))
                }
                None => set_size(&mut size, &arg)?,
            },
        }
    }
    for after_the_options in args {
        set_size(&mut size, &after_the_options)?;
    }
    about.map_or_else(|| combine(size, solutions, &format), Ok)
}

/// A negative number does not count, so that `-1` is reported as a bad size.
fn is_option(text: &str) -> bool {
    text.strip_prefix('-')
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn set_size(size: &mut Option<BoardSize>, arg: &OsStr) -> Result<(), String> {
    if size.is_some() {
        let arg = echo(arg);
        return Err(format!(
            "extra argument {arg}: expected one size, {VALID_SIZES}"
        ));
    }
    let parsed = arg
        .to_str()
        .and_then(|text| text.trim().parse().ok())
        .ok_or_else(|| format!("invalid board size {}: expected {VALID_SIZES}", echo(arg)))?;
    *size = Some(parsed);
    Ok(())
}

fn parse_format(name: &OsStr) -> Result<Format, String> {
    match name.to_str() {
        Some("text") => Ok(Format::Text),
        Some("json") => Ok(Format::Json),
        Some("c") => Ok(Format::C),
        _ => Err(format!(
            "unknown format {}: expected {VALID_FORMATS}",
            echo(name)
        )),
    }
}

fn combine(size: Option<BoardSize>, solutions: bool, format: &Format) -> Result<Request, String> {
    let query = match (size, solutions) {
        (None, false) => Query::Table,
        (Some(size), false) => Query::Count(size),
        (Some(size), true) => Query::Solutions(size),
        (None, true) => return Err(format!("--solutions needs a board size, {VALID_SIZES}")),
    };
    match (format, query) {
        (Format::Text, _) => Ok(Request::Text(query)),
        (Format::Json, _) => Ok(Request::Json(query)),
        (Format::C, Query::Table) => Ok(Request::CCounts),
        (Format::C, Query::Solutions(size)) => Ok(Request::CSolutions(size)),
        (Format::C, Query::Count(size)) => Err(format!(
            "--format c prints the counts for every size: leave out the size {size}, \
             or add --solutions for its boards"
        )),
    }
}

/// Quotes and escapes what the user typed, and cuts it short if it is long.
#[allow(
    clippy::unnecessary_debug_formatting,
    reason = "`{:?}` does the escaping"
)]
fn echo(arg: &OsStr) -> String {
    // The two quotation marks do not count.
    let fits = |quoted: &str| quoted.chars().count() <= MAX_ECHO + 2;
    let quoted = format!("{arg:?}");
    if fits(&quoted) {
        return quoted;
    }
    // Cutting the text before it is escaped keeps every escape whole.
    let mut start: String = arg.to_string_lossy().chars().take(MAX_ECHO).collect();
    while !fits(&format!("{start:?}")) {
        start.pop();
    }
    format!("{:?}", start + "...")
}
