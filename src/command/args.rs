//! Reads the command line.

#![allow(
    clippy::unnecessary_debug_formatting,
    reason = "`{:?}` quotes and escapes what the user typed"
)]

use std::ffi::{OsStr, OsString};

use nqueens_table::BoardSize;

pub const HELP: &str = "\
Counts the ways to place N queens on an N x N board with none attacking another.

Usage: nqueens-table [N] [--solutions] [--format text|json|c]

  N                A board size in 1..=9. Without it, the whole table.
  --solutions      Every board of size N, numbered from 0.
  --format FORMAT  text (the default), json, or c for a C header with all counts.
  -h, --help       This help.
  -V, --version    The version.

Exit status: 0 on success, 1 if the output cannot be written, 2 for bad arguments.
";

const VALID_SIZES: &str = "a whole number in 1..=9";
const VALID_FORMATS: &str = "text, json or c";

#[derive(Clone, Copy)]
pub enum Request {
    Help,
    Version,
    Text(Query),
    Json(Query),
    CHeader,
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

/// An error is one line that says what was given and what is valid.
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
            text => match text.strip_prefix("--format=") {
                Some(name) => format = parse_format(name.as_ref())?,
                None if is_option(text) => {
                    return Err(format!(
                        "unknown option {arg:?}: expected a size in 1..=9, \
                         --solutions, --format, --help or --version"
                    ))
                }
                None if size.is_some() => {
                    return Err(format!(
                        "extra argument {arg:?}: expected one size, {VALID_SIZES}"
                    ))
                }
                None => size = Some(parse_size(&arg)?),
            },
        }
    }
    about.map_or_else(|| combine(size, solutions, &format), Ok)
}

/// `-1` is a bad size, not an unknown option.
fn is_option(text: &str) -> bool {
    text.strip_prefix('-')
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn parse_size(arg: &OsStr) -> Result<BoardSize, String> {
    arg.to_str()
        .and_then(|text| BoardSize::new(text.trim().parse().ok()?))
        .ok_or_else(|| format!("invalid board size {arg:?}: expected {VALID_SIZES}"))
}

fn parse_format(name: &OsStr) -> Result<Format, String> {
    match name.to_str() {
        Some("text") => Ok(Format::Text),
        Some("json") => Ok(Format::Json),
        Some("c") => Ok(Format::C),
        _ => Err(format!("unknown format {name:?}: expected {VALID_FORMATS}")),
    }
}

fn combine(size: Option<BoardSize>, solutions: bool, format: &Format) -> Result<Request, String> {
    let query = || match (size, solutions) {
        (None, false) => Ok(Query::Table),
        (None, true) => Err(format!("--solutions needs a board size: {VALID_SIZES}")),
        (Some(size), false) => Ok(Query::Count(size)),
        (Some(size), true) => Ok(Query::Solutions(size)),
    };
    match (format, size) {
        (Format::Text, _) => query().map(Request::Text),
        (Format::Json, _) => query().map(Request::Json),
        (Format::C, _) if solutions => {
            Err("--format c has no boards: use --solutions with text or json".into())
        }
        (Format::C, Some(size)) => Err(format!(
            "--format c covers all of 1..=9: leave out the size {size}, or use text or json"
        )),
        (Format::C, None) => Ok(Request::CHeader),
    }
}
